package trace

import (
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/judge/explain/picture"
)

// An answer that is too low comes from a route that breaks a rule. A win makes no call, so the
// route is inferred: a chain of calls, one shorter than the answer, that ends in line with the goal.

// believedRoute returns such a route with its first illegal throw, or nil.
func (s *style) believedRoute(board grid.Grid, outermost []*Call, answer int, followsRightRoute bool) *Departure {
	if len(outermost) == 0 || s.cellOf(outermost[0]) != board.Start {
		return nil
	}
	walk := s.walk(board, outermost)
	moves := walk.moves
	s.noteIllegalMoves(moves)
	for _, m := range moves {
		if !s.goesOnAfter[m.fault] || len(m.route) >= answer-1 {
			continue
		}
		if d := s.routeThrough(board, m, answer); d != nil {
			return d
		}
	}

	// No call on the route is illegal, so its last throw is.
	ends := []move{{Call: outermost[0], now: board}}
	for _, m := range moves {
		if m.fault == legal {
			ends = append(ends, move{Call: m.Call, route: append(slices.Clip(m.route), m.throw), now: m.after()})
		}
	}
	for _, end := range ends {
		if len(end.route) != answer-1 {
			continue
		}
		if d := s.illegalWin(board, end, walk.broken, followsRightRoute); d != nil {
			return d
		}
	}
	return nil
}

// routeThrough returns the route that goes through an illegal move, if one reaches the goal.
func (s *style) routeThrough(board grid.Grid, m move, answer int) *Departure {
	d, cell, ok := s.stepOf(&board, m.now.Start, m.Call)
	if !ok {
		return nil
	}
	rest, found := s.chainToGoal(&board, m.Call, cell, answer-len(m.route)-1)
	if !found {
		return nil
	}
	departure := s.blame(board, m, s.illegalDeed(m))
	deed := strings.ToLower(departure.Sentence[:1]) + departure.Sentence[1:]
	s.showRoute(departure, board, m, string(d)+rest, s.cellOf(m.Call), deed)
	return departure
}

// stepOf returns the direction of a call from a cell, and where the program then has the stone.
func (s *style) stepOf(board *grid.Grid, from grid.Point, c *Call) (rules.Direction, grid.Point, bool) {
	to := s.cellOf(c)
	if d, inLine := directionOf(from, to); inLine {
		if s.passesBlock {
			to = d.Opposite().Next(to)
		}
		return d, to, true
	}
	// A call that stays put has hit a block that the stone touches: likeliest, one on the way to the goal.
	toGoal, _ := directionOf(from, board.Goal)
	for _, d := range append([]rules.Direction{toGoal}, rules.Directions[:]...) {
		if next := d.Next(from); to == from && next != from && board.Contains(next) && board.Block(next) {
			return d, to, true
		}
	}
	return 0, to, false
}

// chainToGoal returns the letters of so many more throws, of which all but the last are calls.
func (s *style) chainToGoal(board *grid.Grid, c *Call, cell grid.Point, throws int) (string, bool) {
	if throws == 1 {
		d, inLine := directionOf(cell, board.Goal)
		return string(d), inLine && !s.callsToward(c, cell, d, board.Goal)
	}
	for _, inner := range c.Inner {
		d, next, ok := s.stepOf(board, cell, inner)
		if !ok {
			continue
		}
		if rest, found := s.chainToGoal(board, inner, next, throws-1); found {
			return string(d) + rest, true
		}
	}
	return "", false
}

// callsToward reports whether the throw from a cell in a direction led to a call, and so did not win.
func (s *style) callsToward(c *Call, cell grid.Point, d rules.Direction, goal grid.Point) bool {
	return slices.ContainsFunc(s.leaving(c.Inner, cell), func(inner *Call) bool {
		way, _ := directionOf(cell, s.cellOf(inner))
		return way == d && s.cellOf(inner) != goal
	})
}

// illegalWin returns the route that ends with a throw at the goal after the given legal ones, if
// there is a sign that the program made it. Without one, the answer may merely be miscounted.
func (s *style) illegalWin(board grid.Grid, end move, broken cells, followsRightRoute bool) *Departure {
	d, inLine := directionOf(end.now.Start, board.Goal)
	if !inLine || s.callsToward(end.Call, end.now.Start, d, board.Goal) {
		return nil
	}
	standing, allBroken := 0, s.goesOnAfter[notPutBack]
	for p := range (rules.Throw{Direction: d, From: end.now.Start, To: board.Goal}).Cells {
		if end.now.Block(p) {
			standing++
			allBroken = allBroken && broken[p]
		}
	}
	departure := &Departure{}
	deed := fmt.Sprintf("it takes the stone from %s to the goal, ", s.name(end.now.Start))
	switch {
	case standing == 0 && len(end.route) >= grid.ContestLimit:
		deed = fmt.Sprintf("it is over the limit of %d.", grid.ContestLimit)
	case standing > 0 && allBroken:
		deed += string(notPutBack) + "."
		departure.NotPutBack = true
	case standing > 0 && len(end.Inner) == 0 && !followsRightRoute:
		deed += string(throughBlock) + "."
	default:
		return nil
	}
	s.showRoute(departure, board, end, string(d), board.Goal, deed)
	return departure
}

// showRoute words and draws the legal throws before a move, and then the move, with which the rest begins.
func (s *style) showRoute(d *Departure, board grid.Grid, m move, rest string, to grid.Point, deed string) {
	route := ""
	for _, t := range m.route {
		route += string(t.Direction)
	}
	illegal := len(route) + 1
	route += rest
	const sentence = "Judging by its calls, your search believed in the route %s. Throw %d is illegal: %s"
	d.Sentence = fmt.Sprintf(sentence, route, illegal, deed)
	caption := fmt.Sprint(illegal, " ", rules.Direction(rest[0]).Name(), "?")
	frames := picture.Route(board, m.route).Frames
	frames = append(frames, picture.Frame{Caption: caption, Now: m.now, Mark: "!", Marked: to})
	d.Picture = s.draw(board, "where the illegal throw puts it", frames...)
	d.ShowsRoute = true
}
