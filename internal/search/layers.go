package search

// The layers of the bound in portable Go, for any board. A layer costs a few
// dozen operations a row.

// planes is a layer as it is made: for each row, a word for each direction.
type planes [64][directions]uint64

// wideInput is what the layers of one position are made from.
type wideInput struct {
	height  int
	stone   cell
	rows    uint64 // the rows that a throw can run along
	columns uint64 // the same for columns
	blocks  plane
	goal    plane
	rest    plane     // cells that have a throw in the newest layer
	recent  [4]planes // layer k is at k%4
}

func (in *wideInput) prepare(p *position, stone cell, rows, columns uint64) {
	in.height, in.stone, in.rows, in.columns = p.height, stone, rows, columns
	copy(in.blocks[:], p.rows[:p.height])
	clear(in.goal[:p.height])
	clear(in.rest[:p.height])
	for i := range in.recent {
		clear(in.recent[i][:p.height])
	}
	in.blocks.flip(p.goal)
	in.goal.flip(p.goal)
}

// grow makes up to most layers after layer k, and returns how many it made.
func (in *wideInput) grow(into []layer, k, most int) (built, why int) {
	for ; built < most && why == layersSpent; built++ {
		k++
		next := &in.recent[k&3]
		changed := in.layer(next, &in.recent[(k-1)&3], &in.recent[(k-2)&3], &in.recent[(k-3)&3])
		if into != nil {
			interleave(&into[built], next[:in.height])
		}
		if in.rest.has(in.stone) {
			why = stoneReached
		} else if !changed {
			why = layersStill
		}
	}
	return built, why
}

// interleave transposes each row's four words by their 16-bit quarters.
func interleave(l *layer, rows [][directions]uint64) {
	const even, low = 0x0000ffff0000ffff, 0xffffffff
	for y := range rows {
		r, to := &rows[y], (*[4]uint64)(l[y&63*4:])
		a, b := r[0]&even|r[1]&even<<16, r[0]>>16&even|r[1]&^even
		c, d := r[2]&even|r[3]&even<<16, r[2]>>16&even|r[3]&^even
		to[0], to[1], to[2], to[3] = a&low|c<<32, b&low|d<<32, a>>32|c&^low, b>>32|d&^low
	}
}

// layer fills next from the layers one, two and three before it, and reports
// whether it differs from the last of those.
func (in *wideInput) layer(next, one, two, three *planes) bool {
	var sliding, restAbove uint64
	for y := range in.height { // throws up spread down the board
		n, a, b, c := &next[y&63], &one[y&63], &two[y&63], &three[y&63]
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
		n, c := &next[y&63], &three[y&63]
		blocks := in.blocks[y&63]
		n[down], sliding = sliding, n[down]|sliding&^(blocks|in.goal[y&63])
		var blocksAbove uint64
		if y > 0 {
			blocksAbove = in.blocks[(y-1)&63]
		}
		in.rest[y&63] = n[down]&^blocksBelow | n[left]&^(blocks<<1) | n[right]&^(blocks>>1) | n[up]&^blocksAbove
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
