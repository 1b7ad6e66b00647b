// Package grid holds a board as bit masks, the form that the reader, the
// search and the generator share. It knows nothing of the rules.
package grid

import "math/bits"

// MaxSize is the greatest width and height: a row is one machine word.
const MaxSize = 64

// The contest's own limits.
const (
	ContestMinWidth = 2
	ContestMaxSize  = 20
	ContestBoards   = 100
	ContestLimit    = 10
)

// A Point is a cell's column and row, counted from 0 at the top left.
type Point struct{ X, Y int }

// Distance returns how many rows and columns, added up, lie between two cells.
func (p Point) Distance(q Point) int { return max(p.X-q.X, q.X-p.X) + max(p.Y-q.Y, q.Y-p.Y) }

// A Grid is a board. Bit x of Rows[y] is set where a block stands. Bits outside
// the board, on the start and on the goal are clear, so == compares boards.
type Grid struct {
	Width, Height int
	Start, Goal   Point
	Rows          [MaxSize]uint64
}

// Contains reports whether p lies on the board.
func (g *Grid) Contains(p Point) bool {
	return p.X >= 0 && p.X < g.Width && p.Y >= 0 && p.Y < g.Height
}

// Block reports whether a block stands on p, which must lie on the board.
func (g *Grid) Block(p Point) bool { return g.Rows[p.Y]>>p.X&1 != 0 }

// Flip turns ice at p into a block, or a block into ice.
func (g *Grid) Flip(p Point) { g.Rows[p.Y] ^= 1 << p.X }

// Blocks counts the blocks.
func (g *Grid) Blocks() int {
	n := 0
	for _, row := range g.Rows[:g.Height] {
		n += bits.OnesCount64(row)
	}
	return n
}

// EachBlock yields the blocks in reading order.
func (g *Grid) EachBlock(yield func(Point) bool) {
	for y, row := range g.Rows[:g.Height] {
		for ; row != 0; row &= row - 1 {
			if !yield(Point{bits.TrailingZeros64(row), y}) {
				return
			}
		}
	}
}

// Cell returns the contest's number for p: 0 ice, 1 block, 2 start, 3 goal.
func (g *Grid) Cell(p Point) int {
	switch {
	case p == g.Start:
		return 2
	case p == g.Goal:
		return 3
	case g.Block(p):
		return 1
	}
	return 0
}

// Map returns a board of the given size with each block, the start and the goal
// moved to where move says. Blocks that land outside it are dropped.
func (g *Grid) Map(width, height int, move func(Point) Point) Grid {
	to := Grid{Width: width, Height: height, Start: move(g.Start), Goal: move(g.Goal)}
	for block := range g.EachBlock {
		if p := move(block); to.Contains(p) {
			to.Flip(p)
		}
	}
	return to
}

// Mirror returns the board with left and right exchanged.
func (g *Grid) Mirror() Grid {
	return g.Map(g.Width, g.Height, func(p Point) Point { return Point{g.Width - 1 - p.X, p.Y} })
}

// Transpose returns the board with rows and columns exchanged.
func (g *Grid) Transpose() Grid {
	return g.Map(g.Height, g.Width, func(p Point) Point { return Point{p.Y, p.X} })
}

// Placed returns the board on a larger one of ice, with its top left cell at corner.
func (g *Grid) Placed(width, height int, corner Point) Grid {
	return g.Map(width, height, func(p Point) Point { return Point{p.X + corner.X, p.Y + corner.Y} })
}

// Images returns the board's eight reflections and rotations, itself first.
func (g *Grid) Images() (images [8]Grid) {
	images[0] = *g
	for i := 1; i < len(images); i++ {
		if images[i] = images[i-1].Mirror(); i%2 == 0 {
			images[i] = images[i-1].Transpose()
		}
	}
	return images
}

// FlipIfFree is Flip, except that it leaves the start and the goal alone.
func (g *Grid) FlipIfFree(p Point) {
	if p != g.Start && p != g.Goal {
		g.Flip(p)
	}
}
