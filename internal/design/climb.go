package design

import (
	"math"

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
	nodesPerThrow           int64 // a board that takes more is passed over
}

const (
	climbHeat        = 0.18 // a change that loses one is kept one time in 250
	perNodesDoubling = 1.2
	freeNodes        = 50
	longestLeap      = 4 // throws that one change may add
)

// step tries one change, and reports whether it is kept. The bar that it must
// reach is drawn first, so that many changes are turned down without the solver.
func (c *climb) step(stop search.Stop) bool {
	bar := c.height - climbHeat*c.rng.ExpFloat64()
	g := c.draft.board
	changed, routeHolds := c.change(&g)
	if !changed {
		return false
	}
	if routeHolds { // the old route still wins, so the answer cannot grow
		hope := draftOf(level{board: g, route: c.draft.route, nodes: c.draft.nodes / 2})
		if c.heightOf(&hope) < bar {
			return false
		}
	}
	limit := min(c.mostThrows, c.draft.throws+longestLeap)
	solved := c.solve(stop, &g, limit, c.nodesPerThrow*int64(limit))
	if !solved.unique || solved.throws < c.leastThrows {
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

// change flips a cell anywhere, flips one beside a stop, or moves an end.
func (c *climb) change(g *grid.Grid) (changed, routeHolds bool) {
	const anywhere, besideAStop = 0.25, 0.3
	route, p := c.draft.route, g.RandomPoint(c.rng)
	switch kind := c.rng.Float64(); {
	case kind < anywhere:
	case kind < anywhere+besideAStop:
		p = c.near(route[c.rng.IntN(len(route))].To, 1)
	default:
		return c.moveAnEnd(g), false
	}
	if !g.Contains(p) || p == g.Start || p == g.Goal {
		return false, false
	}
	g.Flip(p)
	return true, !dependsOn(route, p)
}

func dependsOn(route []rules.Throw, p grid.Point) bool {
	for _, t := range route {
		if t.Passes(p) || !t.Won && p == t.Gap {
			return true
		}
	}
	return false
}
