package design

import (
	"cmp"
	"slices"
	"sync/atomic"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// The beam search of a mender.

const mostChildren = 250_000 // of one step, which bounds the memory

// search returns a mend with the fewest flips that it finds, or nil. Of several it takes the one
// with the fewest cells, and then the one whose route is nearest in length to the original's.
func (m *mender) search(width, mostCells int, mostNodes int64) *variant {
	const mostFlips = 60
	beam := []variant{{}}
	for range mostFlips {
		next := m.children(beam, mostCells)
		if len(next) == 0 || !m.rateAll(next, mostNodes) {
			return nil
		}
		slices.SortStableFunc(next, func(a, b variant) int {
			return cmp.Or(
				cmp.Compare(a.miss, b.miss),
				cmp.Compare(a.cells, b.cells),
				cmp.Compare(distance(a.throws, m.original.throws), distance(b.throws, m.original.throws)),
			)
		})
		if next[0].miss == 0 {
			return &next[0]
		}
		if len(next) > width || len(next) == mostChildren {
			m.passedBy.Store(true)
		}
		beam = next[:min(len(next), width)]
	}
	m.passedBy.Store(true)
	return nil
}

// children returns the distinct variants with one more flip, in random order.
func (m *mender) children(beam []variant, mostCells int) (next []variant) {
	seen := map[uint64]bool{}
	for _, parent := range beam {
		for i, p := range m.free {
			hash := parent.hash ^ grid.Scramble(i)
			if len(next) == mostChildren || seen[hash] || slices.Contains(parent.flips, p) {
				continue
			}
			seen[hash] = true
			flips := append(slices.Clip(parent.flips), p)
			if cells := m.cellsChanged(flips); cells <= mostCells {
				next = append(next, variant{flips: flips, hash: hash, cells: cells})
			}
		}
	}
	m.designers[0].rng.Shuffle(len(next), func(i, j int) { next[i], next[j] = next[j], next[i] })
	return next
}

// rateAll reports false if it is stopped, or the nodes are spent.
func (m *mender) rateAll(variants []variant, mostNodes int64) bool {
	for batch := range slices.Chunk(variants, 256) {
		if m.stop() || m.nodes.Load() > mostNodes {
			return false
		}
		var taken atomic.Int64
		together(m.designers, func(d *designer) {
			for i := taken.Add(1); int(i) <= len(batch); i = taken.Add(1) {
				m.rate(d, &batch[i-1])
			}
		})
	}
	return true
}

// rate solves a variant. One that takes far more nodes than the original is passed over.
func (m *mender) rate(d *designer, v *variant) {
	const spareThrows, leastNodes, nodesForTheRest = 3, 100_000, 20
	limit := 0
	if d.Throws > 0 {
		limit = max(d.Throws, d.MostThrows, m.original.throws) + spareThrows
	}
	g, mostNodes := m.board(v.flips), leastNodes+4*m.original.nodes
	l := d.solve(m.stop, g, limit, mostNodes)
	if l.nodes > mostNodes {
		m.passedBy.Store(true)
	}
	v.throws, v.miss = l.throws, d.missOf(&l)
	if l.throws == 0 { // then the more room the stone has, the better
		room := grid.Grid{Height: g.Height, Rows: search.FloodedCells(g)}
		v.miss -= float64(room.Blocks()) / float64(g.Width*g.Height)
	}
	m.nodes.Add(l.nodes + nodesForTheRest)
}
