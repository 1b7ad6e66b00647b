// Package grow builds boards throw by throw, which reaches routes of hundreds of throws.
package grow

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// Growing a board, by beam search.
//
// A sprout is a board whose cells stay undecided until some throw looks at them,
// together with its front: every position that so many throws can reach. One more
// throw decides the cells that it meets, at random. A cell that is first met on
// throw n can be made the goal, and then the answer is exactly n:
//
//	? ? ? ? ?      ? # ? ? ?      ? # # ? ?
//	? S ? ? ?  ->  # S . # ?  ->  # S . # G     G is first met on throw 2.
//	? ? ? ? ?      ? # ? ? ?      ? # # ? ?
//
// The beam keeps the sprouts that have used the fewest cells and have the
// smallest fronts, since those have the most throws still to come.

const (
	openRounds = 3
	children   = 5       // of each sprout
	beamWords  = 1 << 20 // caps the beam's memory, whatever its width
)

// A Request says what to grow.
type Request struct {
	Width, Height int
	Throws        int  // 0 for as many as can be reached
	Unique        bool // there is to be one shortest route
	Decorate      bool // cells that no throw meets get blocks too
}

// A plan is the settings of one run.
type plan struct {
	width, maxFront     int
	cellCost, frontCost float64
	density             float64 // the least share of blocks among the cells that a throw decides
}

// planFor doubles the effort with each round. Dense, thrifty boards go furthest,
// but their routes hammer along in a spiral. So for a set answer the first
// rounds try open boards, whose routes turn.
func (r Request) planFor(round int, rng *rand.Rand) plan {
	p := plan{width: 12 << min(round, 10), maxFront: 60 << min(round, 5), cellCost: 1, density: 0.35}
	p.frontCost = float64(min(r.Width*r.Height, 600)) / 60 * (0.2 + rng.Float64())
	if round < openRounds && r.Throws > 0 {
		p.width, p.maxFront, p.cellCost, p.density = 60, 300, 0.05+0.2*float64(round), 0.05*float64(round)
	}
	return p
}

// Grow returns a board with the wanted answer if it reaches one, and otherwise
// the longest that it did reach. The solver has not seen it yet. Each round takes more effort.
func (g *Grower) Grow(stop search.Stop, r Request, rng *rand.Rand, round int) (best grid.Grid, longest int) {
	p := r.planFor(round, rng)
	g.reset(r.Width, r.Height, rng, r.Unique)
	beam := make([]*sprout, min(p.width, 500))
	for i := range beam {
		beam[i] = g.seed()
	}
	for throws := 1; len(beam) > 0 && (r.Throws == 0 || throws <= r.Throws); throws++ {
		var next []*sprout
		distinct, words := map[uint64]bool{}, 0
		for _, parent := range beam {
			if stop() {
				return best, longest
			}
			for range children {
				child, goal := g.child(parent, &p)
				if goal != 0 && throws > longest {
					best, longest = g.board(child, goal, r.Decorate), throws
				}
				decidedAny := child.used > parent.used
				if front := len(child.front) / g.positionWords; front == 0 || front > p.maxFront || child.used == r.Width*r.Height || distinct[child.key] {
					g.recycle(child)
				} else {
					child.cost = p.cellCost*float64(child.used) + p.frontCost*math.Log2(float64(front)) + 1.5*rng.Float64()
					g.keepFront(child)
					distinct[child.key], next, words = true, append(next, child), words+child.words()
				}
				if !decidedAny { // no cell was decided, so all children are identical
					break
				}
			}
			g.recycle(parent)
			if words > 2*beamWords { // what is dropped now could not stay in the beam
				next, words = g.cheapest(next, p.width), beamWords
			}
		}
		beam = g.cheapest(next, p.width)
	}
	return best, longest
}

func (s *sprout) words() int { return len(s.front) + len(s.cells)/8 }

func (g *Grower) cheapest(sprouts []*sprout, most int) []*sprout {
	slices.SortFunc(sprouts, func(a, b *sprout) int { return cmp.Compare(a.cost, b.cost) })
	n := 0
	for words := 0; n < min(most, len(sprouts)) && words < beamWords; n++ {
		words += sprouts[n].words()
	}
	g.recycle(sprouts[n:]...)
	return sprouts[:n]
}

// board finishes a sprout. No throw before the last has seen its undecided
// cells, so they are free: ice, or if decorate is set, like the rest.
func (g *Grower) board(s *sprout, goal int, decorate bool) grid.Grid {
	point := func(at int) grid.Point { return grid.Point{X: at%g.stride - 1, Y: at/g.stride - 1} }
	b := grid.Grid{Width: g.stride - 1, Height: g.height, Start: point(s.start), Goal: point(goal)}
	for at, cell := range s.cells {
		if cell == block || cell == undecided && decorate && g.rng.IntN(2) == 0 {
			b.FlipIfFree(point(at))
		}
	}
	return b
}
