package clue

import (
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// The slips that are tried, and the clues that they give. Of several that fit, the
// first is taken, so the more general come first.

func slips() []slip {
	all := slices.Concat(wholeSearchSlips(), boundSlips(), tableSlips())
	for _, only := range []string{"", "DU", "LR", "D", "L", "R", "U"} {
		for _, s := range throwSlips() {
			s.only, s.asIf = only, throwOf(only)+" "+s.asIf
			all = append(all, s)
		}
	}
	return all
}

// when returns a change to the throws that end in a given way.
func when(end int, change func(*throw)) func(*throw) {
	return func(t *throw) {
		if t.end == end {
			change(t)
		}
	}
}

func throwSlips() []slip {
	const stop, goal, count = "the cell that the search goes on from", "where the goal is tested for", "what is added to the count"
	nextToGoal := func(end int) func(*throw) {
		return when(won, func(t *throw) {
			if t.cells == 1 {
				t.end = end
			}
		})
	}
	return slices.Concat([]slip{
		{asIf: "were never made", look: "the loop over the directions, or that direction's entry or branch", throw: func(t *throw) { t.end = offBoard }},
		{asIf: "stopped on the block, and not before it", look: stop, throw: when(hit, func(t *throw) { t.to = t.gap })},
		{asIf: "stopped one cell beyond the block", look: stop, throw: when(hit, func(t *throw) { t.to = t.way.Next(t.gap) })},
		{asIf: "stopped two cells before the block", look: stop, throw: when(hit, func(t *throw) { t.to = opposite(t.way).Next(t.to) })},
		{asIf: "left the stone where it was", look: stop, throw: when(hit, func(t *throw) { t.to = t.from })},
		{asIf: "could break a block that the stone touches", look: "the test for a touching block", throw: when(barred, func(t *throw) { t.end = hit })},
		{asIf: "had to move the stone two cells", look: "the test for a touching block", throw: when(hit, func(t *throw) {
			if t.cells == 1 {
				t.end = barred
			}
		})},
		{asIf: "ended the route when it hits a block", look: "the test for a block, and the call after it", throw: when(hit, func(t *throw) { t.end = barred })},
		{asIf: "did not remove the block that it hits", look: "the line that removes it", throw: when(hit, func(t *throw) { t.stays = true })},
		{asIf: "were stopped by the edge", look: "what happens when the stone leaves the board", throw: when(offBoard, func(t *throw) {
			if t.cells > 0 {
				t.end, t.gap = hit, nowhere
			}
		})},
		{asIf: "could not win", look: goal, throw: when(won, func(t *throw) { t.end = offBoard })},
		{asIf: "slid over the goal", look: goal, throw: when(won, func(t *throw) { t.end = overGoal })},
		{asIf: "missed a goal next to the stone", look: "the test on the first cell, which must bar only a block", throw: nextToGoal(barred)},
		{asIf: "missed a goal next to the stone", look: "the first cell of a slide, which may be the goal", throw: nextToGoal(overGoal)},
		{asIf: "counted twice when it wins", look: count, throw: when(won, func(t *throw) { t.cost = 2 })},
		{asIf: "did not count when it wins", look: count, throw: when(won, func(t *throw) { t.cost = 0 })},
	}, eitherLimit([]slip{
		{asIf: "counted twice when it hits a block", look: count, throw: when(hit, func(t *throw) { t.cost = 2 })},
		{asIf: "did not count when it hits a block", look: count, throw: when(hit, func(t *throw) { t.cost = 0 })},
		{asIf: "counted once for each cell that it passes", look: count + ": the answer is throws, not cells", throw: func(t *throw) { t.cost = t.cells }},
	}), inEveryOrder([]slip{
		{asIf: "that leaves the board ended the loop over the directions", look: "a return or a break that should be a continue",
			throw: when(offBoard, func(t *throw) { t.abandons = true })},
		{asIf: "that leaves the board ended the loop over the directions", look: "a return or a break that should be a continue",
			throw: when(offBoard, func(t *throw) { t.abandons = t.cells > 0 })},
		{asIf: "that leaves the board at once ended the loop over the directions", look: "a return or a break that should be a continue",
			throw: when(offBoard, func(t *throw) { t.abandons = t.cells == 0 })},
		{asIf: "that a touching block bars ended the loop over the directions", look: "a return or a break that should be a continue",
			throw: when(barred, func(t *throw) { t.abandons = true })},
		{asIf: "that cannot begin ended the loop over the directions", look: "a return or a break that should be a continue",
			throw: func(t *throw) { t.abandons = t.cells == 0 }},
		{asIf: "that hits a block ended the loop over the directions", look: "a return or a break after the recursive call",
			throw: when(hit, func(t *throw) { t.abandons = true })},
		{asIf: "never put its block back", look: "the line after the recursive call", throw: when(hit, func(t *throw) { t.neverBack = true })},
		{asIf: "never put its block back", look: "the line after the recursive call", throw: when(hit, func(t *throw) { t.neverBack = true }), prunes: true},
	}))
}

func opposite(d rules.Direction) rules.Direction {
	return rules.Directions[len(rules.Directions)-1-slices.Index(rules.Directions[:], d)]
}

func eitherLimit(slips []slip) []slip {
	for _, s := range slips {
		s.byCost = true
		slips = append(slips, s)
	}
	return slips
}

func inEveryOrder(slips []slip) (all []slip) {
	for _, s := range slips {
		for _, s.order = range rules.Orders() {
			all = append(all, s)
		}
	}
	return all
}

func wholeSearchSlips() (all []slip) {
	for limit := 1; limit <= 14; limit++ {
		all = append(all, slip{asIf: fmt.Sprintf("the limit were %d, and not 10", limit), look: "where the search is cut off, and the first value of the best answer", limit: limit})
	}
	// With the start off the board, or on a block or the goal, programs differ.
	moveStart := func(to func(grid.Point) grid.Point) func(*grid.Grid) bool {
		return func(g *grid.Grid) bool {
			g.Start = to(g.Start)
			return g.Contains(g.Start) && !g.Block(g.Start) && g.Start != g.Goal
		}
	}
	const start = "where the start is stored, and the first call of the search"
	return append(all,
		slip{asIf: "the start's x and y were swapped", look: start, board: moveStart(func(p grid.Point) grid.Point { return grid.Point{X: p.Y, Y: p.X} })},
		slip{asIf: "the start's row were used for its column too", look: start, board: moveStart(func(p grid.Point) grid.Point { return grid.Point{X: p.Y, Y: p.Y} })},
		slip{asIf: "the start were always in the top row", look: start, board: moveStart(func(p grid.Point) grid.Point { return grid.Point{X: p.X} })},
		slip{asIf: "the start were always in the left column", look: start, board: moveStart(func(p grid.Point) grid.Point { return grid.Point{Y: p.Y} })},
		slip{asIf: "the start's column were used for its row too", look: start, board: moveStart(func(p grid.Point) grid.Point { return grid.Point{X: p.X, Y: p.X} })},
	)
}

func boundSlips() (all []slip) {
	for _, edge := range []struct {
		line, test string
		toward     rules.Direction
		off        func(*grid.Grid, grid.Point) bool
	}{
		{"top row", "> 0 for >= 0", rules.Up, func(_ *grid.Grid, p grid.Point) bool { return p.Y == 0 }},
		{"left column", "> 0 for >= 0", rules.Left, func(_ *grid.Grid, p grid.Point) bool { return p.X == 0 }},
		{"bottom row", "< for <=", rules.Down, func(g *grid.Grid, p grid.Point) bool { return p.Y == g.Height-1 }},
		{"right column", "< for <=", rules.Right, func(g *grid.Grid, p grid.Point) bool { return p.X == g.Width-1 }},
		{"top row and the left column", "> 0 for >= 0", 0, func(_ *grid.Grid, p grid.Point) bool { return p.X == 0 || p.Y == 0 }},
		{"bottom row and the right column", "< for <=", 0, func(g *grid.Grid, p grid.Point) bool { return p.X == g.Width-1 || p.Y == g.Height-1 }},
	} {
		s := slip{asIf: "the " + edge.line + " were off the board", look: "that bound, for a slip such as " + edge.test,
			cell: func(g *grid.Grid, p grid.Point) (grid.Point, bool) { return p, g.Contains(p) && !edge.off(g, p) }}
		all = append(all, s)
		if edge.toward != 0 {
			s.only, s.asIf = string(edge.toward), s.asIf+" for throws "+wayOf(edge.toward)
			all = append(all, s)
		}
	}
	for _, wraps := range []struct {
		edge string
		x, y bool
	}{{"top or the left", true, true}, {"left", true, false}, {"top", false, true}} {
		all = append(all, slip{
			asIf: "a stone that leaves by the " + wraps.edge + " came back on the other side",
			look: "the test for an index below 0: in Python a negative index wraps around",
			cell: func(g *grid.Grid, p grid.Point) (grid.Point, bool) {
				if wraps.x && p.X < 0 {
					p.X += g.Width
				}
				if wraps.y && p.Y < 0 {
					p.Y += g.Height
				}
				return p, g.Contains(p)
			},
		})
	}
	return all
}

// tableSlips have a wrong entry in the table of directions. One that is the same as
// another direction's, or is no step at all, comes to a throw that is never made.
func tableSlips() (all []slip) {
	const table = "that direction's entry in the table of directions"
	for _, way := range rules.Directions {
		for _, aside := range rules.Directions {
			if aside == opposite(way) {
				continue
			}
			how := "went diagonally, " + aside.Name() + " as well"
			if aside == way {
				how = "skipped every other cell"
			}
			all = append(all, slip{asIf: "a throw " + wayOf(way) + " " + how, look: table, only: string(way),
				step: func(d rules.Direction, p grid.Point) grid.Point { return aside.Next(d.Next(p)) }})
		}
	}
	return all
}
