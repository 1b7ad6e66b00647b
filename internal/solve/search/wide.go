package search

// The layers of the bound in portable Go, for any board. A layer costs a few
// dozen operations a row.

// A wideRow is one row of a layer.
type wideRow struct {
	through [directions]uint64
	rest    uint64 // cells from which one of those throws is legal
	// Cells that, as gaps, can be crossed along their column or their row at this
	// layer's cost. A block in the way in adds one.
	crossColumn, crossRow uint64
}

type wideLayer [64]wideRow

// A wideTable is the layers of one position, and what they are made from.
type wideTable struct {
	height int
	stone  cell
	goal   cell
	lines  lines
	blocks plane
	layers []wideLayer // layer k is at emptyLayers+k-1
}

func (t *wideTable) layer(k int) *wideLayer { return &t.layers[emptyLayers+k-1] }

// prepare takes a position, and returns how many of the built layers still hold.
func (t *wideTable) prepare(p *position, stone cell, l lines, built int) int {
	t.height, t.stone, t.goal, t.lines = p.height, stone, p.goal, l
	t.blocks.flip(p.goal) // as it is in p
	for y, row := range p.rows[:p.height] {
		changed := t.blocks[y] ^ row
		for changed != 0 && built > 0 && t.isNear(t.layer(built), y, changed) {
			built--
		}
		t.blocks[y] = row
	}
	t.blocks.flip(p.goal)
	return built
}

// isNear reports whether a layer has any of some cells of row y, or a neighbour of one.
func (t *wideTable) isNear(l *wideLayer, y int, cells uint64) bool {
	reached := func(y int) uint64 {
		r := &l[min(max(y, 0), t.height-1)&63].through
		return r[down] | r[left] | r[right] | r[up]
	}
	own := reached(y)
	return (own<<1|own|own>>1|reached(y-1)|reached(y+1))&cells != 0
}

func (t *wideTable) within(k int, c cell) (throws uint) {
	for d, cells := range &t.layer(k)[c.y()].through {
		throws |= uint(cells>>c.x()&1) << d
	}
	return throws
}

// grow makes up to most layers after layer k, and returns how many it made.
func (t *wideTable) grow(k, most int, into []packedLayer) (made, why int) {
	t.layers, most = withRoom(t.layers, k, most)
	for ; made < most && why == layersSpent; made++ {
		k++
		t.throwsFromAbove(k)
		changed := t.throwsFromBelow(k)
		if into != nil {
			into[made].pack(t.layer(k)[:t.height])
		}
		if t.layer(k)[t.stone.y()].rest>>t.stone.x()&1 != 0 {
			why = stoneReached
		} else if !changed {
			why = layersStill
		}
	}
	return made, why
}

// goalIn returns the goal's cell if it is in row y.
func (t *wideTable) goalIn(y int) uint64 { return uint64(bit(uint(y) == t.goal.y())) << t.goal.x() }

// throwsFromAbove goes down the rows of layer k, and fills in the throws to the
// left, to the right and up. An end is the goal, or a block that has a cheap
// enough way to go on; a throw has the cells that slide to one.
func (t *wideTable) throwsFromAbove(k int) {
	next, last, earlier := t.layer(k), t.layer(k-1), t.layer(k-3)
	var sliding uint64
	for y := range t.height {
		row, before, sideways := &next[y&63], &last[y&63], &earlier[y&63]
		blocks, goal := t.blocks[y&63], t.goalIn(y)
		ice := ^(blocks | goal)
		usable := -(t.lines.rows >> (y & 63) & 1) // all cells or none

		ends := (blocks&(before.rest>>1|before.through[left]|sideways.crossColumn) | goal) & usable
		row.through[left] = (ice + ends<<1) ^ ice // the carry runs along the ice

		ends = (blocks&(before.rest<<1|before.through[right]|sideways.crossColumn) | goal) & usable
		row.through[right] = before.through[right]
		if ends>>1&^before.through[right] != 0 {
			row.through[right] = spreadLeft(ends>>1, ice>>1)
		}

		row.through[up] = sliding
		restBelow := last[(y+1)&63].rest // that of the last row is never used
		ends = (blocks&(restBelow|before.through[up]|sideways.crossRow) | goal) & t.lines.columns
		sliding = ends | sliding&ice
	}
}

// throwsFromBelow goes up the rows of layer k, and fills in the throws down and
// all that follows from the four. It reports whether the next layers may differ.
func (t *wideTable) throwsFromBelow(k int) bool {
	next, last, earlier, oldest := t.layer(k), t.layer(k-1), t.layer(k-3), t.layer(k-emptyLayers)
	var sliding, changed, blocksBelow uint64
	for y := t.height - 1; y >= 0; y-- {
		row, before, old := &next[y&63], &last[y&63], &oldest[y&63].through
		blocks, goal := t.blocks[y&63], t.goalIn(y)
		var blocksAbove, restAbove uint64
		if y > 0 {
			blocksAbove, restAbove = t.blocks[(y-1)&63], last[(y-1)&63].rest
		}
		d, l, r, u := sliding, row.through[left], row.through[right], row.through[up]
		row.through[down] = d
		ends := (blocks&(restAbove|before.through[down]|earlier[y&63].crossRow) | goal) & t.lines.columns
		sliding = ends | sliding&^(blocks|goal)

		blocksLeft, blocksRight := blocks<<1, blocks>>1
		row.rest = d&^blocksBelow | l&^blocksLeft | r&^blocksRight | u&^blocksAbove
		row.crossColumn = d&^blocksAbove | u&^blocksBelow | before.through[down] | before.through[up]
		row.crossRow = l&^blocksRight | r&^blocksLeft | before.through[left] | before.through[right]
		changed |= (d ^ old[down]) | (l ^ old[left]) | (r ^ old[right]) | (u ^ old[up])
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
