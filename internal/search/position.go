package search

import (
	"math/bits"

	"github.com/curling/curling/internal/grid"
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

// run counts the cells of ice between from and the first block, or the goal, in
// direction d.
func (p *position) run(from cell, d int) int {
	x, y := from.x(), from.y()
	switch d {
	case down:
		return bits.TrailingZeros64(p.columns[x] >> y >> 1)
	case left:
		return bits.LeadingZeros64(p.rows[y] << (63 - x) << 1)
	case right:
		return bits.TrailingZeros64(p.rows[y] >> x >> 1)
	}
	return bits.LeadingZeros64(p.columns[x] << (63 - y) << 1)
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
		loadNarrow(p, &g.Rows)
	} else {
		p.loadPortable(g)
	}
	p.flip(p.goal)
}

// The largest board that the vector code takes: three vectors of eight rows.
const narrowWidth, narrowHeight = 32, 24

// narrow reports whether the vector code serves this board.
func (p *position) narrow() bool {
	return vectors && p.width <= narrowWidth && p.height <= narrowHeight
}

// neighbour returns the cell next to c in direction d, if the board has one.
func (p *position) neighbour(c cell, d int) (cell, bool) {
	inside := [directions]bool{down: int(c.y()) < p.height-1, left: c.x() > 0, right: int(c.x()) < p.width-1, up: c.y() > 0}
	return c + steps[d], inside[d]
}
