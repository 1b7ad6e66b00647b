// Package draw makes pictures of a board and a route, as text and as SVG.
package draw

import (
	"errors"
	"fmt"

	"github.com/curling/curling"
)

// A Scene is a board with some throws made on it.
type Scene struct {
	Caption   string
	Board     curling.Board
	Throws    []curling.Throw
	Illegal   *curling.RouteError // the throw after those, if it was illegal
	Undecided bool                // the search for a route was stopped
}

// Played returns the scene of a route, with a caption that says how it went.
func Played(b curling.Board, route curling.Route) Scene {
	_, throws, err := b.Replay(route)
	s := Scene{Board: b, Throws: throws}
	s.Illegal, _ = errors.AsType[*curling.RouteError](err)
	switch {
	case s.Illegal != nil:
		s.Caption = s.Illegal.Error()
	case s.Won():
		s.Caption = fmt.Sprintf("%s, %s", Throws(len(throws)), route)
	default:
		s.Caption = fmt.Sprintf("the goal is not reached after %s", Throws(len(throws)))
	}
	return s
}

// Replayed is Played under a limit, if that is not 0: a throw past it is illegal.
func Replayed(b curling.Board, route curling.Route, limit int) Scene {
	s := Played(b, route)
	if limit > 0 && len(s.Throws) > limit {
		s.Illegal = &curling.RouteError{Throw: limit + 1, Direction: s.Throws[limit].Direction, Err: fmt.Errorf("the limit is %s", Throws(limit))}
		s.Throws, s.Caption = s.Throws[:limit], s.Illegal.Error()
	}
	return s
}

// Solved returns the scene of a search's result under the given limit.
func Solved(b curling.Board, r curling.Result, limit int) Scene {
	switch {
	case r.Status == curling.Solved:
		return Played(b, r.Route)
	case r.Status == curling.Unknown:
		return Scene{Board: b, Undecided: true, Caption: "undecided, at least " + Throws(r.LowerBound)}
	case limit > 0:
		return Scene{Board: b, Caption: "no route within " + Throws(limit)}
	}
	return Scene{Board: b, Caption: "no route"}
}

// Won reports whether the last throw enters the goal.
func (s *Scene) Won() bool { return len(s.Throws) > 0 && s.Throws[len(s.Throws)-1].Won }

// stone returns where the throws leave the stone.
func (s *Scene) stone() curling.Point {
	if len(s.Throws) == 0 {
		return s.Board.Start()
	}
	return s.Throws[len(s.Throws)-1].To
}

// Throws words a number of throws.
func Throws(n int) string {
	if n == 1 {
		return "1 throw"
	}
	return fmt.Sprintf("%d throws", n)
}

// A look is how a direction is drawn.
type look struct {
	name, arrow string
	dx, dy      int
}

var looks = map[curling.Direction]look{
	curling.Down: {"down", "v", 0, 1}, curling.Left: {"left", "<", -1, 0},
	curling.Right: {"right", ">", 1, 0}, curling.Up: {"up", "^", 0, -1},
}
