package design

import (
	"iter"
	"math"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
)

// A draft is a board with one shortest route, and the shape of that.
type draft struct {
	level
	shape  rate.Shape
	spread spread
	flaws  int // by which it falls short of a puzzle, or of using its board
}

func (d *designer) draftOf(l level) draft {
	shape, spread := rate.ShapeOf(l.board, l.route), d.spreadOf(&l)
	return draft{level: l, shape: shape, spread: spread, flaws: shape.Flaws() + spread.flaws}
}

// A climb anneals a draft toward a high value, which is counted in throws.
//
// Left alone, it would make boards ever more tangled, and spend all its time in
// the solver. So a draft also pays for the nodes that it takes.
type climb struct {
	*designer
	draft                   draft
	height                  float64 // the draft's value, less what it pays
	summit                  float64 // the greatest height that goOnIfRising has seen
	value                   func(*draft) float64
	leastThrows, mostThrows int
	stepsLeft               int
	nodesPerThrow           int64 // a board that takes more is passed over
}

const (
	climbHeat        = 0.18 // a change that loses one is kept one time in 250
	perNodesDoubling = 1.5
	perEndOnBorder   = -3.0
	freeNodes        = 50 // added to every count, so that small ones do not matter
	mostNodesGrowth  = 3  // a board that takes so many times the draft's nodes is passed over
	longestLeap      = 4  // throws that one change may add

	extensions      = 0.3  // the share of changes that add a throw on purpose
	extensionLeeway = 2    // how much value such a change may lose
	endMoves        = 0.45 // the share of the others that move the start or the goal
	tangledNodes    = 300  // beyond which such a move is nearly never kept
	flipsAnywhere   = 0.45 // the share of flips that are not beside a stop

	// Once a tangled draft has its length, a flip that breaks the route is kept one time in some hundreds.
	breakingFlipsTried = 0.2
)

func (d *designer) climbFrom(l level, value func(*draft) float64, mostThrows int, nodesPerThrow int64) *climb {
	c := &climb{
		designer:      d,
		draft:         d.draftOf(l),
		summit:        math.Inf(-1),
		value:         value,
		mostThrows:    mostThrows,
		stepsLeft:     math.MaxInt,
		nodesPerThrow: nodesPerThrow,
	}
	c.height = c.heightOf(&c.draft)
	return c
}

// drafts yields the first draft, and then each one that a step keeps, until no steps are left.
func (c *climb) drafts(stop search.Stop) iter.Seq[*draft] {
	return func(yield func(*draft) bool) {
		if !yield(&c.draft) {
			return
		}
		for c.stepsLeft > 0 && !stop() {
			c.stepsLeft--
			kept := c.step(stop)
			if kept && !yield(&c.draft) {
				return
			}
		}
	}
}

// goOnIfRising gives the climb a new allowance of steps when it is higher than ever. One that
// stalls is soon given up, since a fresh start is more often lucky than a long wait.
func (c *climb) goOnIfRising() {
	const patience = 4
	if c.height > c.summit {
		c.summit, c.stepsLeft = c.height, patience*(patience+c.mostThrows*c.draft.throws)
	}
}

// step tries one change, and reports whether it is kept. The bar that it must
// reach is drawn first, so that many changes are turned down without the solver.
func (c *climb) step(stop search.Stop) bool {
	bar := c.height - climbHeat*c.rng.ExpFloat64()
	g := c.draft.board
	switch {
	case c.draft.throws < c.mostThrows && c.rng.Float64() < extensions:
		return c.keepIfAbove(bar-extensionLeeway, c.extended(stop))
	case c.rng.Float64() < endMoves && c.draft.nodes < tangledNodes:
		return c.moveAnEnd(&g) && c.keepIfAbove(bar, c.solveNear(stop, &g))
	default:
		return c.keepIfAbove(bar, c.flipped(stop, bar))
	}
}

// flipped returns the draft with a random cell flipped, or a level that is not unique.
func (c *climb) flipped(stop search.Stop, bar float64) level {
	g, route := c.draft.board, c.draft.route
	p := c.cellToFlip()
	if !c.symmetry.canFlip(&g, p) {
		return level{}
	}
	c.symmetry.flip(&g, p)
	if c.symmetry.affects(&g, p, route) {
		isSettled := c.leastThrows > 0 && c.draft.nodes > tangledNodes
		if isSettled && c.rng.Float64() > breakingFlipsTried {
			return level{}
		}
		return c.solveNear(stop, &g)
	}
	// The old route still wins, so its height is known, as long as no other is as short.
	hoped := c.draftOf(level{board: g, throws: len(route), route: route, nodes: c.draft.nodes})
	switch height := c.heightOf(&hoped); {
	case height > c.height:
		return c.withoutShortCuts(stop, g, route)
	case height < bar:
		return level{}
	}
	unrivalled, _ := c.lookForRival(stop, &g, route)
	return unrivalled
}

// mostNodes is what a board that is like the draft may take before it is passed over.
func (c *climb) mostNodes(throws int) int64 {
	return min(c.nodesPerThrow*int64(throws), mostNodesGrowth*(freeNodes+c.draft.nodes))
}

// solveNear solves a board that is like the draft.
func (c *climb) solveNear(stop search.Stop, g *grid.Grid) level {
	limit := min(c.mostThrows, c.draft.throws+longestLeap)
	return c.solve(stop, g, limit, c.mostNodes(limit))
}

// lookForRival returns the level, if a route that wins is its only shortest one,
// or else another route that is no longer. It returns neither if it gives up.
func (c *climb) lookForRival(stop search.Stop, g *grid.Grid, route []rules.Throw) (unrivalled level, rival string) {
	mostNodes := c.mostNodes(len(route)) * 2 / 3 // a pass takes a little over half the nodes of deepening
	request := search.Request{Memory: searchMemory, Nodes: mostNodes, Stop: stop}
	a := c.solver.Rival(g, rules.Letters(route), request)
	if a.Status != search.NoRoute {
		return level{}, string(a.Route)
	}
	// Drafts are compared by the nodes of a whole solve: those of deepening, and the quick engine's before it.
	deepening := 2 * a.Nodes
	nodes := deepening + min(deepening, request.QuickNodes())
	return level{board: *g, throws: len(route), unique: true, route: route, nodes: nodes}, ""
}

func (c *climb) keepIfAbove(bar float64, solved level) bool {
	if !solved.unique || solved.throws < c.leastThrows {
		return false
	}
	next := c.draftOf(solved)
	height := c.heightOf(&next)
	if height < bar {
		return false
	}
	c.draft, c.height = next, height
	return true
}

func (c *climb) heightOf(p *draft) float64 {
	forBorder := perEndOnBorder * float64(p.spread.endsOnBorder)
	forNodes := perNodesDoubling * math.Log2(float64(freeNodes+p.nodes))
	return c.value(p) + forBorder - forNodes
}

// cellToFlip returns a cell anywhere, or beside a stop, where it may be off the board.
func (c *climb) cellToFlip() grid.Point {
	if c.rng.Float64() < flipsAnywhere {
		return c.draft.board.RandomPoint(c.rng)
	}
	return c.near(c.draft.route[c.rng.IntN(len(c.draft.route))].To, 1)
}
