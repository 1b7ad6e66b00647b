// Package rate says how much of a puzzle a board is, given its shortest route.
package rate

import (
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A Shape counts kinds of throw along a route.
type Shape struct {
	Throws int
	// Forks are the throws, but for the last, where another throw wins or lets the
	// stone make three more without leaving the board.
	Forks int
	// Repeats go the same way as the throw before.
	Repeats int
	// Returns enter a gap that was made two or more throws earlier.
	Returns int
}

const forkDepth = 3

// ShapeOf measures a winning route.
func ShapeOf(g grid.Grid, route []rules.Throw) Shape {
	s := Shape{Throws: len(route)}
	oldGaps := grid.Grid{Width: g.Width, Height: g.Height}
	for i, t := range route {
		if i >= 2 {
			oldGaps.Flip(route[i-2].Gap)
		}
		if enters(t, &oldGaps) {
			s.Returns++
		}
		if i > 0 && t.Direction == route[i-1].Direction {
			s.Repeats++
		}
		if !t.Won && isFork(&g, t) {
			s.Forks++
		}
		t.Make(&g)
	}
	return s
}

func isFork(g *grid.Grid, right rules.Throw) bool { return lasts(g, 1+forkDepth, right.Direction) }

func enters(t rules.Throw, cells *grid.Grid) bool {
	for p := range t.Cells {
		if cells.Block(p) {
			return true
		}
	}
	return false
}

// lasts reports whether the stone can win or stay on the board for so many
// throws, of which the first does not go the barred way.
func lasts(g *grid.Grid, throws int, barred rules.Direction) bool {
	for _, d := range rules.Directions {
		if d == barred {
			continue
		}
		t, err := rules.Slide(g, d)
		if err != nil {
			continue
		}
		t.Make(g)
		enough := t.Won || throws == 1 || lasts(g, throws-1, 0)
		t.Unmake(g)
		if enough {
			return true
		}
	}
	return false
}

// A puzzle has forks at three quarters of all throws but the last, repeats at a
// quarter at most, and from six throws up a return.
func (s Shape) leastForks() int   { return (3*(s.Throws-1) + 3) / 4 }
func (s Shape) mostRepeats() int  { return s.Throws / 4 }
func (s Shape) leastReturns() int { return min(s.Throws/6, 1) }

// MissingForks counts those that a puzzle would have beyond these.
func (s Shape) MissingForks() int { return max(0, s.leastForks()-s.Forks) }

// Flaws counts the throws by which a route falls short of a puzzle's.
func (s Shape) Flaws() int {
	return s.MissingForks() + max(0, s.Repeats-s.mostRepeats()) + max(0, s.leastReturns()-s.Returns)
}
