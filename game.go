package curling

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/curling/curling/internal/board/rules"
)

// A Game is a board being played: the throws so far, under a limit. Get one from
// [NewGame], or from JSON. It serves one goroutine at a time.
type Game struct{ game rules.Game }

// NewGame begins a game that allows limit throws, or any number if that is 0.
func NewGame(b Board, limit int) (*Game, error) {
	switch {
	case b.grid.Width == 0:
		return nil, errZeroBoard
	case limit < 0:
		return nil, fmt.Errorf("the limit %d is negative", limit)
	}
	return &Game{*rules.NewGame(&b.grid, limit)}, nil
}

// Why a game allows no more throws, beside [ErrAfterGoal].
var (
	ErrLimit = rules.ErrLimit // all the throws of the limit are made
	ErrLost  = rules.ErrLost  // the stone has left the board
)

// Board returns the board as it was before any throw.
func (g *Game) Board() Board { return Board{g.game.Board} }

// Position returns the board as it is now, with its start where the stone last
// rested. A throw that wins or loses leaves it as it was.
func (g *Game) Position() Board { return Board{g.game.Position} }

// Throws returns the throws so far, but for one that left the board.
func (g *Game) Throws() []Throw { return throwsOf(g.game.Throws) }

// Route returns the letters of all throws so far.
func (g *Game) Route() Route { return Route(g.game.Route()) }

// Won reports whether the stone has entered the goal.
func (g *Game) Won() bool { return g.game.Won() }

// Lost reports whether the game is over without a win: the stone has left the board, the
// limit allows no more throws, or each throw is barred or would leave the board. So a game
// that is neither won nor lost has a [Game.Legal] throw.
func (g *Game) Lost() bool { return !g.Won() && len(g.Legal()) == 0 }

// Exit returns, if the stone has left the board, the last cell that it was on and
// the way that it went.
func (g *Game) Exit() (edge Point, d Direction, left bool) {
	if fall := g.game.Fall; fall != nil {
		return Point(fall.To), Direction(fall.Direction), true
	}
	return Point{}, 0, false
}

// ThrowsLeft returns how many more throws the limit allows, if there is a limit.
func (g *Game) ThrowsLeft() (throws int, limited bool) {
	if g.game.Limit == 0 {
		return 0, false
	}
	return g.game.Limit - len(g.Route()), true
}

// Legal returns the throws that win or stop on the board. A game that is over has none.
func (g *Game) Legal() (legal []Direction) {
	for _, d := range rules.Directions {
		if _, err := rules.Slide(&g.game.Position, d); err == nil && g.game.Over() == nil {
			legal = append(legal, Direction(d))
		}
	}
	return legal
}

// Throw makes a throw. One that leaves the board is made too: it loses the game,
// and returns [ErrOffBoard]. After any other error the game is as it was.
func (g *Game) Throw(d Direction) (Throw, error) {
	if g.game.Board.Width == 0 {
		return Throw{}, errZeroBoard
	}
	if err := g.game.Throw(rules.Direction(d)); err != nil {
		return Throw{}, err
	}
	return throwOf(g.game.Throws[len(g.game.Throws)-1]), nil
}

// Play makes a route's throws in turn. It stops at the first for which
// [Game.Throw] returns an error, and returns that in a [*RouteError].
func (g *Game) Play(route Route) error {
	if g.game.Board.Width == 0 {
		return errZeroBoard
	}
	return routeError(g.game.Play(string(route)))
}

// Undo takes back the last throw, and reports whether there was one.
func (g *Game) Undo() bool { return g.game.Undo() }

// Solve is [Solve] for the rest of the game, within the throws that are left.
// It ignores options.Limit. A game that is won needs 0 throws more, and one that
// is lost has no route.
func (g *Game) Solve(ctx context.Context, options Options) (Result, error) {
	switch {
	case g.Won():
		return Result{Status: Solved, Routes: min(1, options.CountRoutes), RoutesExact: options.CountRoutes > 1}, nil
	case g.Lost():
		return Result{Status: NoRoute, Throws: -1}, nil
	}
	options.Limit, _ = g.ThrowsLeft()
	return Solve(ctx, g.Position(), options)
}

type savedGame struct {
	Board Board `json:"board"`
	Limit int   `json:"limit"`
	Route Route `json:"route"`
}

// MarshalJSON saves the game as its board, its limit and its route.
func (g Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedGame{g.Board(), g.game.Limit, g.Route()})
}

// UnmarshalJSON undoes [Game.MarshalJSON]. After an error the game is as it was.
func (g *Game) UnmarshalJSON(text []byte) error {
	var saved savedGame
	if err := json.Unmarshal(text, &saved); err != nil {
		return err
	}
	if saved == (savedGame{}) {
		*g = Game{}
		return nil
	}
	game, err := NewGame(saved.Board, saved.Limit)
	if err != nil {
		return err
	}
	err = game.Play(saved.Route)
	if err != nil && (!errors.Is(err, ErrOffBoard) || len(game.Route()) != len(saved.Route)) {
		return err
	}
	*g = *game
	return nil
}
