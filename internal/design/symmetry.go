package design

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A Symmetry is a pattern in the blocks. Each cell has a twin, which may be itself, and the
// two are always flipped together. So the twins of the start and the goal are ice.
type Symmetry int

// The symmetries.
const (
	NoSymmetry Symmetry = iota
	Mirror
	HalfTurn
	AnySymmetry // only in a request
)

// nth settles AnySymmetry for the nth of a series.
func (s Symmetry) nth(n uint64) Symmetry {
	if s == AnySymmetry {
		return Mirror + Symmetry(n%2)
	}
	return s
}

func (s Symmetry) twin(g *grid.Grid, p grid.Point) grid.Point {
	if s != NoSymmetry {
		p.X = g.Width - 1 - p.X
	}
	if s == HalfTurn {
		p.Y = g.Height - 1 - p.Y
	}
	return p
}

func isEnd(g *grid.Grid, p grid.Point) bool { return p == g.Start || p == g.Goal }

// canFlip reports whether a cell is on the board, and neither it nor its twin is the start or the goal.
func (s Symmetry) canFlip(g *grid.Grid, p grid.Point) bool {
	return g.Contains(p) && !isEnd(g, p) && !isEnd(g, s.twin(g, p))
}

// flip flips a cell and its twin.
func (s Symmetry) flip(g *grid.Grid, p grid.Point) {
	g.Flip(p)
	if twin := s.twin(g, p); twin != p {
		g.Flip(twin)
	}
}

// leads reports whether a cell stands for its pair, by coming first in reading order.
func (s Symmetry) leads(g *grid.Grid, p grid.Point) bool {
	twin := s.twin(g, p)
	return p.Y < twin.Y || p.Y == twin.Y && p.X <= twin.X
}

// affects reports whether a throw of the route crosses or hits a cell or its twin.
func (s Symmetry) affects(g *grid.Grid, p grid.Point, route []rules.Throw) bool {
	twin := s.twin(g, p)
	return dependsOn(route, p) || twin != p && dependsOn(route, twin)
}

func dependsOn(route []rules.Throw, p grid.Point) bool {
	return slices.ContainsFunc(route, func(t rules.Throw) bool { return t.Passes(p) || !t.Won && p == t.Gap })
}

// isKept reports whether a cell or its twin must stay as it is.
func (s Symmetry) isKept(g *grid.Grid, p grid.Point, kept map[grid.Point]bool) bool {
	return kept[p] || kept[s.twin(g, p)]
}

// imposed returns the board with each leading cell copied to its twin, or both ice where one must be.
func (s Symmetry) imposed(g grid.Grid) grid.Grid {
	symmetric, _ := s.imposedAround(g, nil)
	return symmetric
}

// imposedAround is imposed without a change to the kept cells, and reports whether that is possible.
func (s Symmetry) imposedAround(g grid.Grid, kept map[grid.Point]bool) (grid.Grid, bool) {
	before := g
	for block := range before.EachBlock {
		twin := s.twin(&g, block)
		mustStayIce := isEnd(&g, twin) || kept[twin]
		switch {
		case before.Block(twin):
		case mustStayIce && kept[block]:
			return before, false
		case !mustStayIce && (kept[block] || s.leads(&g, block)):
			g.Flip(twin)
		default:
			g.Flip(block)
		}
	}
	return g, true
}

// choices returns the symmetries that meet a request for this one.
func (s Symmetry) choices() []Symmetry {
	if s == AnySymmetry {
		return []Symmetry{Mirror, HalfTurn}
	}
	return []Symmetry{s}
}

// Holds reports whether a board has the symmetry.
func (s Symmetry) Holds(g *grid.Grid) bool {
	return slices.ContainsFunc(s.choices(), func(choice Symmetry) bool { return choice.imposed(*g) == *g })
}
