package search

import "github.com/curling/curling/internal/board/grid"

// A flood overestimates what the stone can ever do. It lets every block that
// can be hit at all be both there and gone from then on, so it needs no order of
// throws, and it grows a whole row at a time until nothing changes:
//
//	. . . . G     The stone can rest on S and on each o, and nowhere
//	. # . . .     else. None is in line with G, so there is no route.
//	# o S o #
//
// Every real throw starts on a cell in rest, crosses only cells that are not in
// walls, and ends on a block in hit. That follows throw by throw from the start.
type flood struct {
	rest  plane
	walls plane // the goal, and blocks that nothing can break
	hit   [directions]plane
	work  int64 // rows swept
}

// fill floods the board from the stone, without ever hitting a block in kept, or
// making a banned hit. The goal is among the stops but not among the blocks.
func (f *flood) fill(p *position, blocks, kept *plane, banned *[directions]plane, stone cell) {
	h, board := p.height, ^uint64(0)>>(64-p.width)
	copy(f.walls[:], p.rows[:h])
	clear(f.rest[:h])
	f.rest.flip(stone)
	f.hit[down][0], f.hit[up][h-1] = 0, 0

	f.work = 0
	for grown := uint64(1); grown != 0; {
		grown = 0
		f.work += int64(h)
		// strike records that the sliding cells of row y are next to enter it.
		strike := func(d, y int, sliding uint64) uint64 {
			hit := sliding & blocks[y] &^ kept[y] &^ banned[d][y]
			grown |= hit & f.walls[y]
			f.hit[d][y] = hit
			f.walls[y] &^= hit
			return hit
		}
		stop := func(y int, cells uint64) {
			grown |= cells &^ f.rest[y]
			f.rest[y] |= cells
		}
		var sliding uint64
		for y := range h {
			if y > 0 {
				stop(y-1, strike(down, y, sliding))
				sliding = (sliding | f.rest[y-1]) &^ f.walls[y]
			}
			open := board &^ f.walls[y]
			stop(y, strike(right, y, spreadRight(f.rest[y]<<1&open, open)<<1)>>1)
			stop(y, strike(left, y, spreadLeft(f.rest[y]>>1&open, open)>>1)<<1)
		}
		sliding = 0
		for y := h - 2; y >= 0; y-- {
			stop(y+1, strike(up, y, sliding))
			sliding = (sliding | f.rest[y+1]) &^ f.walls[y]
		}
	}
}

// spreadLeft extends each cell of from toward bit 0, as far as open goes.
func spreadLeft(from, open uint64) uint64 {
	from |= open & (from >> 1)
	open &= open >> 1
	from |= open & (from >> 2)
	open &= open >> 2
	from |= open & (from >> 4)
	open &= open >> 4
	for step := uint(8); open != 0 && step < 64; step *= 2 { // long runs of ice are rare
		from |= open & (from >> step)
		open &= open >> step
	}
	return from
}

// spreadRight extends each cell of from, all of them open, away from bit 0.
func spreadRight(from, open uint64) uint64 { return ((open + from) ^ open | from) & open }

// FloodedCells returns, a word to a row, the cells where a flood lets the stone rest. It
// can rest on no other.
func FloodedCells(g *grid.Grid) [grid.MaxSize]uint64 {
	var p position
	var f flood
	p.load(g)
	f.fill(&p, (*plane)(&g.Rows), new(plane), new([directions]plane), cellAt(g.Start))
	return f.rest
}
