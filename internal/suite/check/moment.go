package check

import (
	"errors"
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
)

// A Moment is the one throw that matters on a board.
type Moment struct {
	Before    []rules.Throw // that lead to it
	Direction rules.Direction
	Sentence  string
}

// Moment returns the throw that matters on one of the check's boards, if one does.
func (c *Check) Moment(g *grid.Grid) (Moment, bool) {
	if c.moment == nil {
		return Moment{}, false
	}
	route := new(search.Solver).Solve(g, search.Request{Limit: grid.ContestLimit}).Route
	return c.moment(g, rules.Replay(g, string(route)))
}

// HasMoments reports whether some throw is expected to matter.
func (c *Check) HasMoments() bool { return c.moment != nil }

// onRoute returns the first throw of the shortest route that passes a test, which gets the throws before it too.
func onRoute(route []rules.Throw, matters func(rules.Throw, []rules.Throw) bool, predicate string) (Moment, bool) {
	for i, t := range route {
		if matters(t, route[:i]) {
			sentence := fmt.Sprintf("Throw %d, %s, %s.", i+1, t.Direction.Name(), predicate)
			return Moment{Before: route[:i], Direction: t.Direction, Sentence: sentence}, true
		}
	}
	return Moment{}, false
}

func lastThrow(_ *grid.Grid, route []rules.Throw) (Moment, bool) {
	return onRoute(route, func(t rules.Throw, _ []rules.Throw) bool { return t.Won }, "enters the goal, and wins")
}

func firstThrow(_ *grid.Grid, route []rules.Throw) (Moment, bool) {
	stops := func(t rules.Throw, _ []rules.Throw) bool { return !t.Won }
	return onRoute(route, stops, "begins that route: it stops in the cell before the block")
}

func inBorder(g *grid.Grid, route []rules.Throw) (Moment, bool) {
	isOuter := func(p grid.Point) bool { return p.X == 0 || p.Y == 0 || p.X == g.Width-1 || p.Y == g.Height-1 }
	reaches := func(t rules.Throw, _ []rules.Throw) bool { return isOuter(t.To) || !t.Won && isOuter(t.Gap) }
	return onRoute(route, reaches, "needs a cell in an outer row or column")
}

func crossingAGap(_ *grid.Grid, route []rules.Throw) (Moment, bool) {
	crosses := func(t rules.Throw, before []rules.Throw) bool {
		return slices.ContainsFunc(before, func(earlier rules.Throw) bool { return t.Passes(earlier.Gap) })
	}
	return onRoute(route, crosses, "enters the cell of a block that is gone")
}

func sameWayAgain(_ *grid.Grid, route []rules.Throw) (Moment, bool) {
	repeats := func(t rules.Throw, before []rules.Throw) bool {
		return len(before) > 0 && before[len(before)-1].Direction == t.Direction
	}
	return onRoute(route, repeats, "goes the same way as the throw before it")
}

// comingBack prefers a throw that stops where the stone has lain to one that only passes there.
func comingBack(_ *grid.Grid, route []rules.Throw) (Moment, bool) {
	stopsThere := func(t rules.Throw, before []rules.Throw) bool {
		return slices.ContainsFunc(before, func(earlier rules.Throw) bool { return earlier.From == t.To })
	}
	if m, found := onRoute(route, stopsThere, "stops where the stone has lain before, with other blocks gone"); found {
		return m, true
	}
	passesThere := func(t rules.Throw, before []rules.Throw) bool {
		return slices.ContainsFunc(before, func(earlier rules.Throw) bool { return t.Passes(earlier.From) })
	}
	return onRoute(route, passesThere, "passes a cell where the stone has lain before")
}

func leavingTheLine(g *grid.Grid, route []rules.Throw) (Moment, bool) {
	turnsAway := func(t rules.Throw, _ []rules.Throw) bool {
		isInLine := t.From.X == g.Goal.X || t.From.Y == g.Goal.Y
		return isInLine && t.Direction.Next(t.From).Distance(g.Goal) > t.From.Distance(g.Goal)
	}
	return onRoute(route, turnsAway, "turns away from the goal, although the stone is in line with it")
}

// offRoute returns the throws, on any route, that pass a test, the earliest first. The test gets the
// position, and what rules.Slide says of the throw. In the sentence, %s stands for the direction.
func offRoute(g *grid.Grid, matters func(grid.Grid, rules.Throw, error) bool, sentence string) (found []Moment) {
	type position struct {
		now    grid.Grid
		before []rules.Throw
	}
	for queue := []position{{now: *g}}; len(queue) > 0 && len(queue[0].before) < grid.ContestLimit; queue = queue[1:] {
		for _, d := range rules.Directions {
			at := queue[0]
			t, err := rules.Slide(&at.now, d)
			if matters(at.now, t, err) {
				found = append(found, Moment{Before: at.before, Direction: d, Sentence: fmt.Sprintf(sentence, d.Name())})
			}
			if err == nil && !t.Won {
				t.Make(&at.now)
				queue = append(queue, position{now: at.now, before: append(slices.Clip(at.before), t)})
			}
		}
	}
	return found
}

// inOneDirection returns the first of some throws, unless they differ in direction. Then a
// program may fail for any of them.
func inOneDirection(found []Moment) (Moment, bool) {
	if len(found) == 0 || slices.ContainsFunc(found, func(m Moment) bool { return m.Direction != found[0].Direction }) {
		return Moment{}, false
	}
	return found[0], true
}

// throwsFor returns more than the limit for a board with no route within it.
func throwsFor(g grid.Grid) int {
	if a := new(search.Solver).Solve(&g, search.Request{Limit: grid.ContestLimit}); a.Status == search.Solved {
		return a.Throws
	}
	return grid.ContestLimit + 1
}

func hasRoute(g grid.Grid) bool { return throwsFor(g) <= grid.ContestLimit }

// leaving finds a throw off the board that would help if the edge stopped the stone,
// or if it came in at the other side.
func leaving(g *grid.Grid, _ []rules.Throw) (Moment, bool) {
	wouldHelp := func(now grid.Grid, t rules.Throw, err error) bool {
		if !errors.Is(err, rules.ErrOffBoard) {
			return false
		}
		now.Start = t.To
		return hasRoute(now) || helpsFromTheOtherSide(now, t.Direction)
	}
	return inOneDirection(offRoute(g, wouldHelp, "Here a throw %s leaves the board, so that route is lost."))
}

func helpsFromTheOtherSide(now grid.Grid, d rules.Direction) bool {
	beyond := d.Next(now.Start)
	now.Start = grid.Point{X: (beyond.X + now.Width) % now.Width, Y: (beyond.Y + now.Height) % now.Height}
	if now.Start == now.Goal {
		return true
	}
	t, err := rules.Slide(&now, d)
	if err != nil || now.Block(now.Start) {
		return false
	}
	t.Make(&now)
	return t.Won || hasRoute(now)
}

func touching(g *grid.Grid, _ []rules.Throw) (Moment, bool) {
	wouldHelp := func(now grid.Grid, t rules.Throw, err error) bool {
		if !errors.Is(err, rules.ErrBlocked) {
			return false
		}
		now.Flip(t.Direction.Next(t.From))
		return hasRoute(now)
	}
	return inOneDirection(offRoute(g, wouldHelp, "Here the stone touches a block, so it cannot be thrown %s."))
}

func breakingInVain(g *grid.Grid, _ []rules.Throw) (Moment, bool) {
	fewest := throwsFor(*g)
	wouldHelpOthers := func(_ grid.Grid, t rules.Throw, err error) bool {
		if err != nil || t.Won {
			return false
		}
		without := *g
		without.Flip(t.Gap)
		return throwsFor(without) < fewest
	}
	found := offRoute(g, wouldHelpOthers, "Here a throw %s breaks a block. Every route without that throw still meets it.")
	return inOneDirection(found[:min(1, len(found))])
}
