package search

// The layers of the bound in portable Go, for any board. A layer keeps the
// planes of one row side by side. It costs a few dozen operations a row.

var wideRowBit = func() (at [64]uint16) {
	for y := range at {
		at[y] = uint16(y * layerPlanes * 64)
	}
	return at
}()

// wideInput is what the layers of one position are made from.
type wideInput struct {
	height  int
	stone   cell
	rows    uint64 // the rows that a throw can run along
	columns uint64 // the same for columns
	blocks  plane
	goal    plane
	rest    plane // cells that have a throw in the newest layer
}

func (in *wideInput) prepare(p *position, stone cell, rows, columns uint64) {
	in.height, in.stone, in.rows, in.columns = p.height, stone, rows, columns
	copy(in.blocks[:], p.rows[:p.height])
	clear(in.goal[:p.height])
	clear(in.rest[:p.height])
	in.blocks.flip(p.goal)
	in.goal.flip(p.goal)
}

// grow adds up to most layers to the three that words begins with.
func (in *wideInput) grow(words []uint64, most int) (built, why int) {
	size := in.height * layerPlanes
	for built < most {
		w := words[built*size:]
		changed := in.layer(w[3*size:4*size], w[2*size:3*size], w[size:2*size], w[:size])
		built++
		if in.rest.has(in.stone) {
			return built, stoneReached
		}
		if !changed {
			return built, layersStill
		}
	}
	return built, layersSpent
}

type layerRow = [layerPlanes]uint64

func rowOf(layer []uint64, y int) *layerRow { return (*layerRow)(layer[y*layerPlanes:]) }

// layer fills next from the layers one, two and three before it, and reports
// whether it differs from the last of those.
func (in *wideInput) layer(next, one, two, three []uint64) bool {
	var sliding, restAbove uint64
	for y := range in.height { // throws up spread down the board
		n, a, b, c := rowOf(next, y), rowOf(one, y), rowOf(two, y), rowOf(three, y)
		blocks, goal, rest := in.blocks[y&63], in.goal[y&63], in.rest[y&63]
		ice := ^(blocks | goal)
		var restBelow uint64
		if y+1 < in.height {
			restBelow = in.rest[(y+1)&63]
		}
		along := -(in.rows >> (y & 63) & 1)
		upDown, leftRight := c[up]|c[down], c[left]|c[right]

		ends := (blocks&(rest>>1|a[left]|b[right]|upDown) | goal) & along
		n[left] = (ice + ends<<1) ^ ice
		ends = (blocks&(rest<<1|a[right]|b[left]|upDown) | goal) & along
		if n[right] = a[right]; ends>>1&^a[right] != 0 {
			n[right] = spreadLeft(ends>>1, ice>>1)
		}
		n[up] = sliding
		sliding = (blocks&(restBelow|a[up]|b[down]|leftRight)|goal)&in.columns | sliding&ice
		n[down] = (blocks&(restAbove|a[down]|b[up]|leftRight) | goal) & in.columns // the ends, for now
		restAbove = rest
	}
	var changed, blocksBelow uint64
	sliding = 0
	for y := in.height - 1; y >= 0; y-- { // throws down spread up the board
		n, c := rowOf(next, y), rowOf(three, y)
		blocks := in.blocks[y&63]
		n[down], sliding = sliding, n[down]|sliding&^(blocks|in.goal[y&63])
		var blocksAbove uint64
		if y > 0 {
			blocksAbove = in.blocks[(y-1)&63]
		}
		in.rest[y&63] = n[down]&^blocksBelow | n[left]&^(blocks<<1) | n[right]&^(blocks>>1) | n[up]&^blocksAbove
		n[anyDirection] = n[down] | n[left] | n[right] | n[up]
		changed |= (n[down] ^ c[down]) | (n[left] ^ c[left]) | (n[right] ^ c[right]) | (n[up] ^ c[up])
		blocksBelow = blocks
	}
	return changed != 0
}

// spreadLeft extends each cell of from toward bit 0, as far as open goes.
func spreadLeft(from, open uint64) uint64 {
	from |= open & (from >> 1)
	open &= open >> 1
	from |= open & (from >> 2)
	open &= open >> 2
	from |= open & (from >> 4)
	open &= open >> 4
	from |= open & (from >> 8)
	open &= open >> 8
	from |= open & (from >> 16)
	open &= open >> 16
	return from | open&(from>>32)
}

// spreadRight extends each cell of from, all of them open, away from bit 0.
func spreadRight(from, open uint64) uint64 { return ((open + from) ^ open | from) & open }
