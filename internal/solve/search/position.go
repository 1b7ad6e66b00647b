package search

import (
	"iter"
	"math/bits"
	"slices"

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

// runs has a byte for each direction: the number of cells of ice between the
// stone and the first block or the goal, or 64 if nothing stops the throw.
type runs uint32

func (r runs) toward(d int) cell { return cell(uint8(r >> (d & 3 * 8))) }

// slide returns where a throw that stays on the board stops, and what it hits.
func (r runs) slide(stone cell, d int) (stop, hit cell) {
	stop = stone + r.toward(d)*steps[d&3]
	return stop, stop + steps[d&3]
}

// moving returns, as a bit for each, the throws that get under way and stay on the board.
func (r runs) moving() uint {
	const lowSix, seventh, gather = 0x3f3f3f3f, 0x40404040, 1<<22 | 1<<15 | 1<<8 | 1<<1
	bytes := (r&lowSix + lowSix) & seventh // of those that are neither 0 nor 64
	return uint(bytes * gather >> 28)
}

// legal returns the throws that move or win.
func (r runs) legal(stone, goal cell) uint {
	throws := r.moving()
	if apart := goal - stone; apart*apart == 1 || apart*apart == grid.MaxSize*grid.MaxSize {
		d := slices.Index(steps[:], apart)
		throws |= uint(bit(r.toward(d) == 0)) << d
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
	const half = grid.MaxSize / 2
	for x := 0; x < g.Width; x += half {
		for y := 0; y < g.Height; y += half {
			p.transposeQuarter(x, y)
		}
	}
}

// transposeQuarter copies 32×32 cells from the rows to the columns. With rows i and
// i+16 in one word, it swaps ever smaller squares across the diagonal.
func (p *position) transposeQuarter(x, y int) {
	var rows [32]uint32
	for i, row := range p.rows[y:min(y+32, p.height)] {
		rows[i&31] = uint32(row >> (x & 63))
	}
	var words [16]uint64
	for i := range words {
		word := uint64(rows[i]) | uint64(rows[i+16])<<32
		differ := (word>>16 ^ word) & 0xffff0000
		words[i] = word ^ differ ^ differ<<16
	}
	swap := func(a, b *uint64, side uint, lowHalves uint64) {
		differ := (*a>>side ^ *b) & lowHalves
		*a, *b = *a^differ<<side, *b^differ
	}
	for i := range 4 {
		a, b, c, d := words[i], words[i+4], words[i+8], words[i+12]
		swap(&a, &c, 8, 0x00ff00ff00ff00ff)
		swap(&b, &d, 8, 0x00ff00ff00ff00ff)
		swap(&a, &b, 4, 0x0f0f0f0f0f0f0f0f)
		swap(&c, &d, 4, 0x0f0f0f0f0f0f0f0f)
		words[i], words[i+4], words[i+8], words[i+12] = a, b, c, d
	}
	columns := (*[32]uint64)(p.columns[x:])
	if y == 0 {
		*columns = [32]uint64{}
	}
	for i := 0; i < 16; i += 4 {
		a, b, c, d := words[i&12], words[i&12+1], words[i&12+2], words[i&12+3]
		swap(&a, &c, 2, 0x3333333333333333)
		swap(&b, &d, 2, 0x3333333333333333)
		swap(&a, &b, 1, 0x5555555555555555)
		swap(&c, &d, 1, 0x5555555555555555)
		for j, word := range [4]uint64{a, b, c, d} {
			columns[(i+j)&15] |= uint64(uint32(word)) << (y & 63)
			columns[(i+j)&15+16] |= word >> 32 << (y & 63)
		}
	}
}

func (p *position) load(g *grid.Grid) {
	p.width, p.height, p.goal = g.Width, g.Height, cellAt(g.Goal)
	if vectors && g.Width <= 32 && g.Height <= 24 {
		loadVector(p, &g.Rows, g.Width, g.Height)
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
