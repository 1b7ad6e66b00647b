package curling

import (
	"errors"
	"fmt"
	"strings"

	"github.com/curling/curling/internal/board/rules"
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

// Directions returns all four, in that order.
func Directions() [4]Direction { return [4]Direction{Down, Left, Right, Up} }

// String returns the direction's letter.
func (d Direction) String() string { return string(rune(d)) }

// MarshalText returns the direction's letter, so that JSON has "D". The zero Direction has none.
func (d Direction) MarshalText() ([]byte, error) {
	if d == 0 {
		return []byte{}, nil
	}
	return []byte(d.String()), nil
}

// UnmarshalText undoes [Direction.MarshalText], and takes a letter in either case.
func (d *Direction) UnmarshalText(text []byte) error {
	if len(text) == 0 {
		*d = 0
		return nil
	}
	for _, direction := range Directions() {
		if strings.EqualFold(string(text), direction.String()) {
			*d = direction
			return nil
		}
	}
	return fmt.Errorf("%.20q is no direction: %w", text, ErrDirection)
}

// A Route is a series of throws, written as their letters, such as "DRU". Whatever
// takes a route takes lower case too.
type Route string

// Directions returns the direction of each letter.
func (r Route) Directions() []Direction {
	var directions []Direction
	for _, letter := range r {
		directions = append(directions, Direction(rules.DirectionOf(letter)))
	}
	return directions
}

// A Throw is what one legal throw did.
type Throw struct {
	Direction Direction `json:"direction"`
	From      Point     `json:"from"` // where the stone lay
	To        Point     `json:"to"`   // where it stopped
	Won       bool      `json:"won"`  // To is the goal
	Gap       Point     `json:"gap"`  // unless Won, the cell of the block that vanished
}

func throwOf(t rules.Throw) Throw {
	return Throw{Direction: Direction(t.Direction), From: Point(t.From), To: Point(t.To), Won: t.Won, Gap: Point(t.Gap)}
}

func throwsOf(made []rules.Throw) (throws []Throw) {
	for _, t := range made {
		throws = append(throws, throwOf(t))
	}
	return throws
}

// Why a throw is illegal.
var (
	ErrBlocked   = rules.ErrBlocked   // the stone touches a block on that side
	ErrOffBoard  = rules.ErrOffBoard  // the stone leaves the board
	ErrAfterGoal = rules.ErrAfterGoal // the stone has already reached the goal
	ErrDirection = rules.ErrDirection // it is not D, L, R or U
)

// Throw makes one throw. It returns the next position, whose start is where the
// stone stopped. A win has no next position, so then, as after an illegal throw,
// it returns b itself.
func (b Board) Throw(d Direction) (Board, Throw, error) {
	t, err := rules.Slide(&b.grid, rules.Direction(d))
	if b.grid.Width == 0 && !errors.Is(err, ErrDirection) {
		err = errZeroBoard
	}
	if err != nil {
		return b, Throw{}, err
	}
	t.Make(&b.grid)
	return b, throwOf(t), nil
}

// A RouteError says which throw of a route was illegal, and why.
type RouteError struct {
	Throw     int // counted from 1
	Direction Direction
	Err       error // ErrBlocked, ErrOffBoard, ErrAfterGoal or ErrDirection; in a Game also ErrLimit or ErrLost
}

func (e *RouteError) Error() string {
	return (&rules.RouteError{Throw: e.Throw, Direction: rules.Direction(e.Direction), Err: e.Err}).Error()
}

func routeError(e *rules.RouteError) error {
	if e == nil {
		return nil
	}
	return &RouteError{Throw: e.Throw, Direction: Direction(e.Direction), Err: e.Err}
}

// Unwrap returns the reason, for [errors.Is].
func (e *RouteError) Unwrap() error { return e.Err }

// Replay makes a route's throws in turn, and returns the last position and the
// throws that were made. The route wins if the last of them does. At an illegal
// throw it stops, and returns a [*RouteError] as well.
func (b Board) Replay(route Route) (Board, []Throw, error) {
	game, err := NewGame(b, 0)
	if err != nil {
		return b, nil, err
	}
	err = game.Play(route)
	return game.Position(), game.Throws(), err
}
