package curling

import (
	"errors"
	"fmt"

	"github.com/curling/curling/internal/grid"
)

// A Direction is the way that a throw goes. Its value is its letter in a route.
type Direction rune

// The directions, in the order that breaks ties between shortest routes.
const (
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
	Up    Direction = 'U'
)

// String returns the direction's letter.
func (d Direction) String() string { return string(rune(d)) }

var steps = map[Direction]Point{Down: {0, 1}, Left: {-1, 0}, Right: {1, 0}, Up: {0, -1}}

// A Route is a series of throws, written as their letters, such as "DRU".
type Route string

// A Throw is what one legal throw did.
type Throw struct {
	Direction Direction
	From, To  Point // where the stone lay, and where it stopped
	Won       bool  // To is the goal
	Gap       Point // unless Won, the cell of the block that vanished
}

// Why a throw is illegal.
var (
	ErrBlocked   = errors.New("the stone touches a block on that side")
	ErrOffBoard  = errors.New("the stone leaves the board")
	ErrAfterGoal = errors.New("the stone has already reached the goal")
	ErrDirection = errors.New("a throw is D, L, R or U")
)

// Throw makes one throw. It returns the next position, whose start is where the
// stone stopped. A win has no next position, so then, as after an illegal throw,
// it returns b itself.
func (b Board) Throw(d Direction) (Board, Throw, error) {
	step, known := steps[d]
	if !known {
		return b, Throw{}, ErrDirection
	}
	if b.grid.Width == 0 {
		return b, Throw{}, errZeroBoard
	}
	stone := b.grid.Start
	for {
		next := grid.Point{X: stone.X + step.X, Y: stone.Y + step.Y}
		switch {
		case !b.grid.Contains(next):
			return b, Throw{}, ErrOffBoard
		case next == b.grid.Goal:
			return b, Throw{Direction: d, From: b.Start(), To: b.Goal(), Won: true}, nil
		case !b.grid.Block(next):
			stone = next
		case stone == b.grid.Start:
			return b, Throw{}, ErrBlocked
		default:
			throw := Throw{Direction: d, From: b.Start(), To: Point(stone), Gap: Point(next)}
			b.grid.Start = stone
			b.grid.Flip(next)
			return b, throw, nil
		}
	}
}

// A RouteError says which throw of a route was illegal, and why.
type RouteError struct {
	Throw     int // counted from 1
	Direction Direction
	Err       error // ErrBlocked, ErrOffBoard, ErrAfterGoal or ErrDirection
}

func (e *RouteError) Error() string {
	return fmt.Sprintf("throw %d (%q) is illegal: %v", e.Throw, rune(e.Direction), e.Err)
}

// Unwrap returns the reason, for [errors.Is].
func (e *RouteError) Unwrap() error { return e.Err }

// Replay makes a route's throws in turn, and returns the last position and the
// throws that were made. The route wins if the last of them does. At an illegal
// throw it stops, and returns a [*RouteError] as well.
func (b Board) Replay(route Route) (Board, []Throw, error) {
	if b.grid.Width == 0 {
		return b, nil, errZeroBoard
	}
	var throws []Throw
	for _, letter := range route {
		next, throw, err := b.Throw(Direction(letter))
		if len(throws) > 0 && throws[len(throws)-1].Won {
			err = ErrAfterGoal
		}
		if err != nil {
			return b, throws, &RouteError{Throw: len(throws) + 1, Direction: Direction(letter), Err: err}
		}
		b, throws = next, append(throws, throw)
	}
	return b, throws, nil
}
