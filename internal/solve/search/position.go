package search

import (
	"iter"
	"math/bits"

	"github.com/curling/curling/internal/board/grid"
)

// Directions are in alphabetical order, so the first route that a depth-first
// search meets is the alphabetically first.
const (
	down = iota
	left
	right
	up
	directions
)

const allDirections = 1<<directions - 1

func opposite(d int) int { return up - d }

// across returns one of the two directions at right angles to d.
func across(d int) int { return d ^ 1 }

// Letters has the letter of each direction.
const Letters = "DLRU"

// A cell is y*64 + x.
type cell int

var steps = [directions]cell{down: grid.MaxSize, left: -1, right: 1, up: -grid.MaxSize}

func cellAt(p grid.Point) cell { return cell(p.Y*grid.MaxSize + p.X) }
func (c cell) x() uint         { return uint(c) & 63 }
func (c cell) y() uint         { return uint(c) >> 6 & 63 }

// A plane is a set of cells, one word to a row.
type plane [grid.MaxSize]uint64

func (p *plane) has(c cell) bool { return p[c.y()]>>c.x()&1 != 0 }
func (p *plane) flip(c cell)     { p[c.y()] ^= 1 << c.x() }

// cells yields those in the first so many rows.
func (p *plane) cells(height int) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for y, row := range p[:height] {
			for ; row != 0; row &= row - 1 {
				if !yield(cell(y*grid.MaxSize + bits.TrailingZeros64(row))) {
					return
				}
			}
		}
	}
}

// A position is the board as the search has left it. Whatever ends a slide, a
// block or the goal, is set both in rows and in their transpose, columns.
// Words beyond the board's size hold anything.
type position struct {
	rows, columns plane
	width, height int
	goal          cell
}

// offBoard is the run of a throw that nothing stops.
const offBoard = 64

// runs has a byte for each direction: the number of cells of ice between the
// stone and the first block or the goal.
type runs uint32

func (r runs) toward(d int) cell { return cell(uint8(r >> (d & 3 * 8))) }

// slide returns where a throw that stays on the board stops, and what it hits.
func (r runs) slide(stone cell, d int) (stop, hit cell) {
	stop = stone + r.toward(d)*steps[d&3]
	return stop, stop + steps[d&3]
}

// wins reports whether a throw enters the goal.
func (r runs) wins(stone, goal cell, d int) bool {
	_, hit := r.slide(stone, d)
	return hit == goal && r.toward(d) != offBoard
}

// moves reports whether a throw gets under way and stays on the board.
func (r runs) moves(d int) bool { return r.toward(d)%offBoard != 0 }

// legal returns, as a bit for each, the throws that move or win.
func (r runs) legal(stone, goal cell) (throws uint) {
	for d := range directions {
		throws |= uint(bit(r.moves(d))|bit(r.wins(stone, goal, d))) << d
	}
	return throws
}

// runs measures all four ways, which costs less than one mispredicted branch.
func (p *position) runs(stone cell) runs {
	x, y := stone.x(), stone.y()
	row, column := p.rows[y], p.columns[x]
	return runs(bits.TrailingZeros64(column>>y>>1)<<(8*down) | bits.LeadingZeros64(row<<(63-x)<<1)<<(8*left) |
		bits.TrailingZeros64(row>>x>>1)<<(8*right) | bits.LeadingZeros64(column<<(63-y)<<1)<<(8*up))
}

// flip breaks the block on c, or puts it back.
func (p *position) flip(c cell) {
	p.rows[c.y()] ^= 1 << c.x()
	p.columns[c.x()] ^= 1 << c.y()
}

func (p *position) loadPortable(g *grid.Grid) {
	copy(p.rows[:], g.Rows[:g.Height])
	clear(p.columns[:g.Width])
	for y, row := range g.Rows[:g.Height] {
		for ; row != 0; row &= row - 1 {
			p.columns[bits.TrailingZeros64(row)&63] |= 1 << (y & 63)
		}
	}
}

func (p *position) load(g *grid.Grid) {
	p.width, p.height, p.goal = g.Width, g.Height, cellAt(g.Goal)
	if p.narrow() {
		loadNarrow(p, &g.Rows, g.Width, g.Height)
	} else {
		p.loadPortable(g)
	}
	p.flip(p.goal)
}

// neighbour returns the cell next to c in direction d, if the board has one.
func (p *position) neighbour(c cell, d int) (cell, bool) {
	inside := [directions]bool{down: int(c.y()) < p.height-1, left: c.x() > 0, right: int(c.x()) < p.width-1, up: c.y() > 0}
	return c + steps[d], inside[d]
}
