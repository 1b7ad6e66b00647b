package main

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/suite/check"
	"github.com/curling/curling/internal/suite/mistake"
)

// A model gives a wrong program's answer to a board.
type model func(*grid.Grid) int

// A recipe says which boards make a check.
type recipe struct {
	size     int      // the longest side
	mistakes []string // of the catalogue
	models   []model  // of faults that the catalogue lacks
	// suits is a condition on a board and its answer, and counts one on a wrong answer. Either may be nil.
	suits  func(g *grid.Grid, right int) bool
	counts func(got, right int) bool
	// boards, if set, makes the check's boards by itself.
	boards func(*rand.Rand) []grid.Grid
}

var recipes = map[string]recipe{
	"one-throw": {
		size:   5,
		models: []model{without(rules.Down), without(rules.Left), without(rules.Right), without(rules.Up)},
		suits:  func(g *grid.Grid, right int) bool { return right == 1 && g.Width == g.Height },
	},
	"size": {
		size:     6,
		mistakes: []string{"swapped-size"},
		suits:    func(_ *grid.Grid, right int) bool { return right == 1 },
	},
	"goal": {
		size:     5,
		mistakes: []string{"stop-on-goal"},
		suits:    func(_ *grid.Grid, right int) bool { return right == 1 },
	},
	"no-route": {size: 5, mistakes: []string{"no-minus-one"}},
	check.Edge: {
		size:     4,
		mistakes: []string{"edge-stops-stone", "index-minus-one"},
		models:   []model{crashesAtTheEdge},
		suits:    func(g *grid.Grid, right int) bool { return right < 0 && showsItsSide(g) },
	},
	"touching": {size: 4, mistakes: []string{"touching-block"}, suits: hasNoRoute},
	"stop": {
		size:   6,
		models: []model{stopsOnTheBlock},
		suits:  func(_ *grid.Grid, right int) bool { return right > 1 },
	},
	"border": {
		size:   5,
		models: []model{lacksLine(rules.Down), lacksLine(rules.Left), lacksLine(rules.Right), lacksLine(rules.Up)},
	},
	"vanish":       {size: 5, mistakes: []string{"blocks-never-vanish"}},
	"same-way":     {size: 5, mistakes: []string{"never-same-way"}},
	check.OwnBoard: {size: 7, mistakes: []string{mistake.NotPutBack, "shared-board"}, counts: isTooLow},
	"shortest":     {size: 6, mistakes: []string{"first-route"}},
	"comes-back": {
		size: 7,
		mistakes: []string{
			"start-not-ice", "never-straight-back", mistake.VisitedCells, "visited-directions", mistake.MemoByCell,
		},
		counts: func(got, right int) bool { return !isTooLow(got, right) },
	},
	"hammering":     {size: 8, mistakes: []string{"hammering"}},
	"ten-throws":    {size: 8, mistakes: []string{"limit-9"}},
	"eleven-throws": {size: 8, mistakes: []string{"limit-11"}},
	"thin":          {boards: thinBoards},
	"large":         {boards: largeBoards},
	check.Series:    {boards: series},
}

func hasNoRoute(_ *grid.Grid, right int) bool { return right < 0 }

// showsItsSide reports whether an index of -1 fails a board only if the throw that matters goes left or up.
func showsItsSide(g *grid.Grid) bool {
	moment, _ := check.Named(check.Edge).Moment(g)
	isWrong := func(p mistake.Program) bool { return modelOf(p)(g) != -1 }
	isLeftOrUp := moment.Direction == rules.Left || moment.Direction == rules.Up
	return isLeftOrUp || !slices.ContainsFunc(mistake.Named("index-minus-one").Programs, isWrong)
}

func isTooLow(got, right int) bool { return got > 0 && (right < 0 || got < right) }

// searchWith is a search with no pruning, in which change may alter a throw, and says whether it is made.
func searchWith(change func(g *grid.Grid, t *rules.Throw, err error) bool) model {
	const none = grid.ContestLimit + 1
	var fewest func(g grid.Grid, made int) int
	fewest = func(g grid.Grid, made int) int {
		best := none
		for _, d := range rules.Directions {
			t, err := rules.Slide(&g, d)
			switch after := g; {
			case made == grid.ContestLimit || !change(&g, &t, err) || err != nil:
			case t.Won:
				best = made + 1
			default:
				t.Make(&after)
				best = min(best, fewest(after, made+1))
			}
		}
		return best
	}
	return func(g *grid.Grid) int {
		if best := fewest(*g, 0); best != none {
			return best
		}
		return -1
	}
}

func without(d rules.Direction) model {
	return searchWith(func(_ *grid.Grid, t *rules.Throw, _ error) bool { return t.Direction != d })
}

var stopsOnTheBlock = searchWith(func(_ *grid.Grid, t *rules.Throw, _ error) bool {
	t.To = t.Gap
	return true
})

// lacksLine takes the outer row or column on one side to lie beyond the board.
func lacksLine(side rules.Direction) model {
	return searchWith(func(g *grid.Grid, t *rules.Throw, _ error) bool {
		isOuter := func(p grid.Point) bool { return !g.Contains(side.Next(p)) }
		return !isOuter(t.From) && !isOuter(t.To) && (t.Won || !isOuter(t.Gap))
	})
}

// crashesAtTheEdge answers 0 if any throw leaves the board.
func crashesAtTheEdge(g *grid.Grid) int {
	crashes := false
	answer := searchWith(func(_ *grid.Grid, _ *rules.Throw, err error) bool {
		crashes = crashes || errors.Is(err, rules.ErrOffBoard)
		return !crashes
	})(g)
	if crashes {
		return 0
	}
	return answer
}

func thinBoards(*rand.Rand) (boards []grid.Grid) {
	for sketch := range strings.FieldsSeq("SG GS S.G G.S S#G S.#G G#.S S.##G") {
		boards = append(boards, grid.FromSketch(sketch))
	}
	return boards
}

// largeBoards have routes in their last row and column, and in their first.
func largeBoards(*rand.Rand) (boards []grid.Grid) {
	for _, size := range [][2]int{{10, 2}, {2, 10}, {12, 12}, {20, 2}, {2, 20}, {20, 3}, {3, 20}, {20, 20}} {
		g := grid.Grid{Width: size[0], Height: size[1]}
		last := grid.Point{X: g.Width - 1, Y: g.Height - 1}
		for _, start := range []grid.Point{{X: last.X}, {Y: last.Y}} {
			g.Start, g.Goal = start, last
			boards = append(boards, g)
		}
		g.Start, g.Goal = last, grid.Point{} // with no route
		boards = append(boards, g)
	}
	return boards
}

// series is a full file, with the boards that show what is left over from one to the next.
func series(rng *rand.Rand) (boards []grid.Grid) {
	for _, name := range []string{"best-not-reset", "left-over-cells"} {
		known := mistake.Named(name)
		boards = append(boards, slices.Concat(known.Witnesses()...)...)
	}
	for len(boards) < grid.ContestBoards {
		if g := grid.RandomContest(rng, 7, 0.1, 0.5); isLight(&g) {
			boards = append(boards, g)
		}
	}
	return boards[:grid.ContestBoards]
}
