package design

import (
	"math"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
)

// A draft is a board with one shortest route, and the shape of that.
type draft struct {
	level
	shape rate.Shape
}

func draftOf(l level) draft { return draft{l, rate.ShapeOf(l.board, l.route)} }

// A climb anneals a draft toward a high value, which is counted in throws.
//
// Left alone, it would make boards ever more tangled, and spend all its time in
// the solver. So a draft also pays for the nodes that it takes.
type climb struct {
	*designer
	draft                   draft
	height                  float64 // the draft's value, less what it pays
	value                   func(*draft) float64
	leastThrows, mostThrows int
	allows                  func(*level) bool // if set, it must hold for every draft
	nodesPerThrow           int64             // a board that takes more is passed over
}

const (
	climbHeat        = 0.18 // a change that loses one is kept one time in 250
	perNodesDoubling = 1.2
	endMoves         = 0.45 // the share of changes that move the start or the goal
	tangledNodes     = 300  // beyond which such a move is nearly never kept
	mostNodesGrowth  = 3    // a board that takes so many times the draft's nodes is passed over
	freeNodes        = 50
	longestLeap      = 4 // throws that one change may add
)

// step tries one change, and reports whether it is kept. The bar that it must
// reach is drawn first, so that many changes are turned down without the solver.
func (c *climb) step(stop search.Stop) bool {
	bar := c.height - climbHeat*c.rng.ExpFloat64()
	g, route := c.draft.board, c.draft.route
	limit := min(c.mostThrows, c.draft.throws+longestLeap)
	switch {
	case c.rng.Float64() < endMoves && c.draft.nodes < tangledNodes:
		if !c.moveAnEnd(&g) {
			return false
		}
	default:
		p := c.cellToFlip()
		if !g.Contains(p) || p == g.Start || p == g.Goal {
			return false
		}
		g.Flip(p)
		if firstDependingOn(route, p) < 0 { // the old route still wins, so the answer cannot grow
			if !c.mayReach(bar, &g, route) {
				return false
			}
			limit = len(route)
		}
	}
	solved := c.solve(stop, &g, limit, min(c.nodesPerThrow*int64(limit), mostNodesGrowth*(freeNodes+c.draft.nodes)))
	if !solved.unique || solved.throws < c.leastThrows || c.allows != nil && !c.allows(&solved) {
		return false
	}
	next := draftOf(solved)
	height := c.heightOf(&next)
	if height < bar {
		return false
	}
	c.draft, c.height = next, height
	return true
}

func (c *climb) heightOf(p *draft) float64 {
	return c.value(p) - perNodesDoubling*math.Log2(float64(freeNodes+p.nodes))
}

// mayReach reports whether a board would reach the bar if the given route were its
// shortest, and it were quicker to solve than the draft.
func (c *climb) mayReach(bar float64, g *grid.Grid, route []rules.Throw) bool {
	hope := draftOf(level{board: *g, route: route, nodes: c.draft.nodes / 2})
	return c.heightOf(&hope) >= bar
}

// cellToFlip returns a cell anywhere, or beside a stop, where it may be off the board.
func (c *climb) cellToFlip() grid.Point {
	const anywhere = 0.45
	if c.rng.Float64() < anywhere {
		return c.draft.board.RandomPoint(c.rng)
	}
	return c.near(c.draft.route[c.rng.IntN(len(c.draft.route))].To, 1)
}

// firstDependingOn returns the index of the first throw that crosses or hits p, or -1.
func firstDependingOn(route []rules.Throw, p grid.Point) int {
	return slices.IndexFunc(route, func(t rules.Throw) bool { return t.Passes(p) || !t.Won && p == t.Gap })
}
