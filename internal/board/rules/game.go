package rules

import (
	"errors"
	"fmt"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/words"
)

// A Game is a board and the throws made on it. It is the one home of the limit.
type Game struct {
	Board    grid.Grid // before any throw
	Position grid.Grid // after them
	Limit    int       // 0 for none
	Throws   []Throw   // the legal ones
	Fall     *Throw    // the throw after those, if it left the board
}

// NewGame begins a game.
func NewGame(g *grid.Grid, limit int) *Game { return &Game{Board: *g, Position: *g, Limit: limit} }

// Why a game allows no more throws, beside ErrAfterGoal.
var (
	ErrLimit = errors.New("no throws are left")
	ErrLost  = errors.New("the stone has already left the board")
)

// A limitError is ErrLimit with the limit in its words.
type limitError int

func (e limitError) Error() string        { return "the limit is " + words.Count(int(e), "throw") }
func (e limitError) Is(target error) bool { return target == ErrLimit }

// Won reports whether the last throw entered the goal.
func (g *Game) Won() bool { return len(g.Throws) > 0 && g.Throws[len(g.Throws)-1].Won }

// Stone returns the last cell that the stone rested on or, after a win, the goal.
func (g *Game) Stone() grid.Point {
	if g.Won() {
		return g.Board.Goal
	}
	return g.Position.Start
}

// Over returns why no throw can be made any more, or nil.
func (g *Game) Over() error {
	switch {
	case g.Won():
		return ErrAfterGoal
	case g.Fall != nil:
		return ErrLost
	case g.Limit > 0 && len(g.Throws) >= g.Limit:
		return limitError(g.Limit)
	}
	return nil
}

// Throw makes a throw. ErrOffBoard loses the game, and other errors change nothing.
func (g *Game) Throw(d Direction) error {
	if err := g.Over(); err != nil {
		return err
	}
	t, err := Slide(&g.Position, d)
	if err == nil {
		t.Make(&g.Position)
		g.Throws = append(g.Throws, t)
	} else if errors.Is(err, ErrOffBoard) {
		g.Fall = new(t)
	}
	return err
}

// Undo takes back the last throw, and reports whether there was one.
func (g *Game) Undo() bool {
	last := len(g.Throws) - 1
	switch {
	case g.Fall != nil:
		g.Fall = nil
	case last >= 0:
		g.Throws[last].Unmake(&g.Position)
		g.Throws = g.Throws[:last]
	default:
		return false
	}
	return true
}

// Route returns the letters of the throws, with any that left the board.
func (g *Game) Route() string {
	if g.Fall != nil {
		return Letters(g.Throws) + string(g.Fall.Direction)
	}
	return Letters(g.Throws)
}

// Letters returns the route that the throws make.
func Letters(throws []Throw) string {
	letters := make([]byte, len(throws))
	for i, t := range throws {
		letters[i] = byte(t.Direction)
	}
	return string(letters)
}

// A RouteError says which throw was illegal, and why.
type RouteError struct {
	Throw     int // of the game, counted from 1
	Direction Direction
	Err       error
}

func (e *RouteError) Error() string {
	return fmt.Sprintf("throw %d (%q) is illegal: %v", e.Throw, rune(e.Direction), e.Err)
}

// Play makes a route's throws, up to the first that is illegal.
func (g *Game) Play(route string) *RouteError {
	for _, letter := range route {
		number := len(g.Throws) + 1
		if g.Fall != nil {
			number++
		}
		if err := g.Throw(DirectionOf(letter)); err != nil {
			return &RouteError{Throw: number, Direction: DirectionOf(letter), Err: err}
		}
	}
	return nil
}

// Replay returns the throws of a route that is known to be legal.
func Replay(g *grid.Grid, route string) []Throw {
	game := NewGame(g, 0)
	if illegal := game.Play(route); illegal != nil {
		panic(illegal)
	}
	return game.Throws
}
