package curling

import (
	"errors"
	"fmt"

	"github.com/curling/curling/internal/board/grid"
)

// MaxSize is the greatest width and height of a board.
const MaxSize = grid.MaxSize

// A Point is a cell: X columns from the left and Y rows from the top, from 0.
type Point struct {
	X int `json:"x"`
	Y int `json:"y"`
}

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

// WithBlock returns the board with a block on p, or with ice there. The start and
// the goal cannot have a block.
func (b Board) WithBlock(p Point, block bool) (Board, error) {
	switch {
	case !b.grid.Contains(grid.Point(p)):
		return b, fmt.Errorf("the cell %v is off the board", p)
	case block && (p == b.Start() || p == b.Goal()):
		return b, fmt.Errorf("the block %v is on the start or the goal", p)
	case block != b.Block(p):
		b.grid.Flip(grid.Point(p))
	}
	return b, nil
}

// WithStart returns the board with its start moved to p, in place of any block there.
func (b Board) WithStart(p Point) (Board, error) { return b.withEnds(p, p, b.Goal()) }

// WithGoal returns the board with its goal moved to p, in place of any block there.
func (b Board) WithGoal(p Point) (Board, error) { return b.withEnds(p, b.Start(), p) }

func (b Board) withEnds(cleared, start, goal Point) (Board, error) {
	next, err := b.WithBlock(cleared, false)
	switch {
	case err != nil:
		return b, err
	case start == goal:
		return b, fmt.Errorf("the start and the goal are both on %v", start)
	}
	next.grid.Start, next.grid.Goal = grid.Point(start), grid.Point(goal)
	return next, nil
}

// MarshalText returns the board in the [Picture] format, so that JSON and its
// like keep a board as a string. The zero Board is the empty one.
func (b Board) MarshalText() ([]byte, error) { return b.grid.AppendPicture([]byte{}), nil }

// UnmarshalText undoes [Board.MarshalText], and takes all that [ParseBoard] does.
func (b *Board) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*b = Board{}
		return nil
	}
	parsed, err := ParseBoard(string(text))
	if err == nil {
		*b = parsed
	}
	return err
}
