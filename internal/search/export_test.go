package search

import (
	"context"

	"github.com/curling/curling/internal/grid"
)

// Deep runs the deep engine alone, with a memo of the given size.
func (s *Solver) Deep(g *grid.Grid, r Request, memoBytes int) *Answer {
	s.position.load(g)
	s.nodes, s.wanted = 0, max(1, r.Routes)
	s.deep.prepare(context.Background(), (*plane)(&g.Rows), g.Height, reachableLimit(g, r.Limit), memoBytes)
	return s.deepen(cellAt(g.Start), 1)
}

func (s *Solver) MemoBytes() int { return len(s.deep.memo.pages) * pageBytes }

// Bound returns the lower bound at the start, or -1 if it is infinite.
func (s *Solver) Bound(g *grid.Grid) int {
	s.position.load(g)
	s.bound.reset(&s.position, cellAt(g.Start))
	if throws := s.bound.throws(never - 1); throws < never {
		return throws
	}
	return -1
}

// Proves runs the backward proof alone.
func (s *Solver) Proves(g *grid.Grid, floods int64) bool {
	s.position.load(g)
	return s.proof.holds(context.Background(), &s.position, cellAt(g.Start), floods)
}

// Flood returns where a flood lets the stone rest.
func (s *Solver) Flood(g *grid.Grid) [64]uint64 {
	var f flood
	s.position.load(g)
	f.fill(&s.position, (*plane)(&g.Rows), new(plane), cellAt(g.Start))
	return f.rest
}
