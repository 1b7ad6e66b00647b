package curling

import (
	"errors"
	"fmt"

	"github.com/curling/curling/internal/grid"
)

// MaxSize is the greatest width and height of a board.
const MaxSize = grid.MaxSize

// A Point is a cell: X columns from the left and Y rows from the top, from 0.
type Point struct{ X, Y int }

// A Board is a position: the blocks, the goal, and the start, where the stone
// lies. It is a value that never changes, and == compares two of them.
//
// The zero Board has no cells. Functions that need a real one return an error.
type Board struct{ grid grid.Grid }

var errZeroBoard = errors.New("the board has no cells")

// NewBoard builds a board. The start and the goal must be two cells of it, and
// the blocks any others.
func NewBoard(width, height int, start, goal Point, blocks ...Point) (Board, error) {
	g := grid.Grid{Width: width, Height: height, Start: grid.Point(start), Goal: grid.Point(goal)}
	switch {
	case width < 1 || height < 1 || width > MaxSize || height > MaxSize:
		return Board{}, fmt.Errorf("the size %d×%d is not between 1×1 and %d×%[3]d", width, height, MaxSize)
	case !g.Contains(g.Start):
		return Board{}, fmt.Errorf("the start %v is off the board", start)
	case !g.Contains(g.Goal):
		return Board{}, fmt.Errorf("the goal %v is off the board", goal)
	case start == goal:
		return Board{}, fmt.Errorf("the start and the goal are both on %v", start)
	}
	for _, block := range blocks {
		switch p := grid.Point(block); {
		case !g.Contains(p):
			return Board{}, fmt.Errorf("the block %v is off the board", block)
		case block == start || block == goal:
			return Board{}, fmt.Errorf("the block %v is on the start or the goal", block)
		case !g.Block(p):
			g.Flip(p)
		}
	}
	return Board{g}, nil
}

// Width returns the number of columns.
func (b Board) Width() int { return b.grid.Width }

// Height returns the number of rows.
func (b Board) Height() int { return b.grid.Height }

// Start returns the cell where the stone lies.
func (b Board) Start() Point { return Point(b.grid.Start) }

// Goal returns the cell that the stone must enter.
func (b Board) Goal() Point { return Point(b.grid.Goal) }

// Block reports whether a block stands on p. None stands off the board.
func (b Board) Block(p Point) bool {
	return b.grid.Contains(grid.Point(p)) && b.grid.Block(grid.Point(p))
}

// Blocks returns the cells that have a block, in reading order.
func (b Board) Blocks() []Point {
	blocks := make([]Point, 0, b.grid.Blocks())
	for p := range b.grid.EachBlock {
		blocks = append(blocks, Point(p))
	}
	return blocks
}

// String returns the board in the [Picture] format.
func (b Board) String() string { return string(b.grid.AppendPicture(nil)) }
