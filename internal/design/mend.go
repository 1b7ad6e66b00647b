package design

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"sync/atomic"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
)

// Mending is a beam search over flips of cells. Each step flips one more, and keeps the
// boards that come nearest to the request. The first step tries every cell, so one flip
// is found if one will do, and two are then the fewest.

// A variant is the board with some cells flipped, each with its twin.
type variant struct {
	flips  []grid.Point
	hash   uint64 // of the flips
	throws int
	miss   float64 // 0 if it meets the request
}

type mender struct {
	designers []*designer
	stop      search.Stop
	original  level
	nodes     atomic.Int64
}

// Mend returns the board with as few cells flipped as it can find that meets the
// request, and false if it was stopped first. The board is then as far as tidying had got.
func Mend(stop search.Stop, g grid.Grid, r Request) (grid.Grid, bool) {
	// Once there is a result, wider beams look for a better one within this effort.
	const firstWidth, widest, mostFlips, polishNodes = 6, 2000, 60, 8_000_000
	r.mending = true
	m := &mender{designers: newDesigners(r), stop: stop}
	for _, d := range m.designers {
		d.symmetry = r.Symmetry.nearestTo(&g)
	}
	d := m.designers[0]
	symmetric := d.symmetry.imposed(g)
	m.original = d.solve(stop, &symmetric, 0, 0)
	if stop() {
		return g, false
	}
	mended := m.original
	if !r.OnlyTidies() && r.missOf(&mended) > 0 {
		var best *variant
		for width := firstWidth; best == nil && !stop(); width = min(4*width, widest) {
			best = m.search(width, mostFlips, math.MaxInt64)
		}
		if best == nil {
			return g, false
		}
		m.undoNeedless(best)
		if len(best.flips) > 2 {
			best = cmp.Or(m.search(g.Width*g.Height, len(best.flips)-1, m.nodes.Load()+polishNodes), best)
		}
		mended = d.solve(nil, m.board(best.flips), best.throws, 0)
	}
	finished := d.tidy(stop, &mended)
	return mended.board, finished
}

// OnlyTidies reports whether blocks are only to be removed, even if the board has no route.
func (r *Request) OnlyTidies() bool { return r.Tidy && !r.Unique && !r.Puzzle && r.Throws == 0 }

// missOf says how far a board is from the request, roughly in throws.
func (r *Request) missOf(l *level) float64 {
	const noRoute, rival, perFlaw = 1000, 1.5, 0.8
	if l.throws == 0 {
		return noRoute
	}
	miss := r.offDifficulty(l)
	if r.Throws > 0 {
		miss += float64(max(0, r.Throws-l.throws, l.throws-max(r.Throws, r.MostThrows)))
	}
	if (r.Unique || r.Puzzle) && !l.unique {
		miss += rival
	}
	if r.Puzzle {
		miss += perFlaw * float64(rate.ShapeOf(l.board, l.route).Flaws())
	}
	return miss
}

func (m *mender) board(flips []grid.Point) *grid.Grid {
	g := m.original.board
	for _, p := range flips {
		m.designers[0].symmetry.flip(&g, p)
	}
	return &g
}

// rate solves a variant. One that takes far more nodes than the original is passed over.
func (m *mender) rate(d *designer, v *variant) {
	const spareThrows, leastNodes = 3, 100_000
	limit := 0
	if d.Throws > 0 {
		limit = max(d.Throws, d.MostThrows, m.original.throws) + spareThrows
	}
	g := m.board(v.flips)
	l := d.solve(m.stop, g, limit, leastNodes+4*m.original.nodes)
	v.throws, v.miss = l.throws, d.missOf(&l)
	if l.throws == 0 { // then the more room the stone has, the better
		v.miss -= float64((&grid.Grid{Height: g.Height, Rows: search.FloodedCells(g)}).Blocks()) / float64(g.Width*g.Height)
	}
	m.nodes.Add(l.nodes + 20)
}

// search returns the variant with the fewest flips that it finds, and of those the one
// whose route is nearest in length to the original's. It returns nil for none.
func (m *mender) search(width, mostFlips int, mostNodes int64) *variant {
	beam, rng := []variant{{}}, m.designers[0].rng
	for range mostFlips {
		next := m.children(beam, rng)
		for batch := range slices.Chunk(next, 256) {
			if m.stop() || m.nodes.Load() > mostNodes {
				return nil
			}
			var taken atomic.Int64
			together(m.designers, func(d *designer) {
				for i := taken.Add(1); int(i) <= len(batch); i = taken.Add(1) {
					m.rate(d, &batch[i-1])
				}
			})
		}
		slices.SortStableFunc(next, func(a, b variant) int {
			return cmp.Or(cmp.Compare(a.miss, b.miss), cmp.Compare(distance(a.throws, m.original.throws), distance(b.throws, m.original.throws)))
		})
		if len(next) > 0 && next[0].miss == 0 {
			return &next[0]
		}
		beam = next[:min(len(next), width)]
	}
	return nil
}

// children returns the distinct variants with one more flip, in random order.
func (m *mender) children(beam []variant, rng *rand.Rand) (next []variant) {
	const most = 250_000 // which bounds the memory
	g, seen := &m.original.board, map[uint64]bool{}
	symmetry := m.designers[0].symmetry
	for _, parent := range beam {
		for i := 0; i < g.Width*g.Height && len(next) < most; i++ {
			p, hash := grid.Point{X: i % g.Width, Y: i / g.Width}, parent.hash^grid.Scramble(i)
			if symmetry.canFlip(g, p) && symmetry.leads(g, p) && !seen[hash] && !slices.Contains(parent.flips, p) {
				seen[hash], next = true, append(next, variant{flips: append(slices.Clip(parent.flips), p), hash: hash})
			}
		}
	}
	rng.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
	return next
}

// undoNeedless takes back each flip that the request can do without.
func (m *mender) undoNeedless(v *variant) {
	for i := len(v.flips) - 1; i >= 0; i-- {
		fewer := variant{flips: slices.Delete(slices.Clone(v.flips), i, i+1)}
		if m.rate(m.designers[0], &fewer); fewer.miss == 0 {
			*v = fewer
		}
	}
}
