package search

import (
	"cmp"
	"math"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// Deep runs the deep engine alone, with a memo of the given size.
func (s *Solver) Deep(g *grid.Grid, r Request, memoBytes int) *Answer {
	s.position.load(g)
	s.nodes, s.giveUpAt, s.wanted = 0, cmp.Or(r.Nodes, math.MaxInt64), max(1, r.Routes)
	s.prepareDeep(nil, g, r.Limit, 2*memoBytes)
	return s.deepen(cellAt(g.Start), 1)
}

// DeepWithProofs runs the deep engine as if it had long been at work, so that it calls on
// the proof at once. It reports whether the proof at the start is what ended it.
func (s *Solver) DeepWithProofs(g *grid.Grid, r Request) (*Answer, bool) {
	const nodesToPoll = 3
	s.position.load(g)
	s.nodes, s.giveUpAt, s.wanted = 1<<15-nodesToPoll, math.MaxInt64, max(1, r.Routes)
	s.prepareDeep(nil, g, r.Limit, 2<<20)
	return s.deepen(cellAt(g.Start), 1), s.effort.hopeless
}

// DeepWithGraph runs the deep engine with the graph from the first node on, refined by so much work.
// It also returns the graph's bound at the start, which is -1 if it is infinite.
func (s *Solver) DeepWithGraph(g *grid.Grid, r Request, work int64) (*Answer, int) {
	s.position.load(g)
	s.nodes, s.giveUpAt, s.wanted = 0, math.MaxInt64, max(1, r.Routes)
	s.prepareDeep(nil, g, r.Limit, cmp.Or(r.Memory, 2<<20))
	bound := s.refiner.refine(&s.effort.first, s.effort.start, &s.proof.banned, s.deep.limit, work)
	if bound == never {
		bound = -1
	}
	s.effort.refineAt = 0 // so that it soon pauses, too
	return s.deepen(cellAt(g.Start), 1), bound
}

// GraphBytes is the memory that the graphs hold.
func (s *Solver) GraphBytes() int {
	r := &s.refiner
	return 8*(cap(r.vertices)+cap(r.edges)+cap(r.spare.vertices)+cap(r.spare.edges)) +
		4*(cap(r.numbers)+cap(r.queue)+cap(r.sources))
}

func (s *Solver) MemoBytes() int {
	return (len(s.deep.memo.entries) + len(s.deep.memo.index) + len(s.deep.memo.spare)) * pageBytes
}

// Bound returns the lower bound at the start, or -1 if it is infinite.
func (s *Solver) Bound(g *grid.Grid) int {
	s.position.load(g)
	s.bound.reset(&s.position, cellAt(g.Start))
	for !s.bound.still {
		if s.bound.grow(never, s.bound.spotOf(cellAt(g.Start)), true) {
			return s.bound.built
		}
	}
	return -1
}

// Proves runs the backward proof alone, after learning bans with as much effort.
func (s *Solver) Proves(g *grid.Grid, floods int64) bool {
	s.position.load(g)
	s.proof.banned, s.proof.cost = [directions]plane{}, 0
	floods *= 4 * int64(g.Height)
	s.proof.learnBans(nil, &s.position, cellAt(g.Start), floods)
	return s.proof.holds(nil, &s.position, cellAt(g.Start), floods)
}

// Banned reports whether the last call of Proves has ruled out a hit.
func (s *Solver) Banned(block grid.Point, letter rune) bool {
	return s.proof.banned[strings.IndexRune(Letters, letter)].has(cellAt(block))
}

// KeptLayersHold follows a route, and reports whether the bound that is carried
// from position to position always equals a new one. It counts the layers kept.
func (s *Solver) KeptLayersHold(g *grid.Grid, throws []rules.Throw, kept *int) bool {
	const depth = 14
	var fresh bound
	s.position.load(g)
	s.bound.reset(&s.position, cellAt(g.Start))
	for _, t := range throws {
		if t.Won {
			break
		}
		s.position.flip(cellAt(t.Gap))
		word, bit := s.bound.blockAt(cellAt(t.Gap))
		*word ^= bit
		s.bound.moveTo(&s.position, cellAt(t.To))
		fresh.reset(&s.position, cellAt(t.To))
		*kept += s.bound.built
		for _, b := range []*bound{&s.bound, &fresh} {
			for b.built < depth {
				b.grow(depth, spot{}, false)
			}
		}
		for i := range g.Width * g.Height * depth {
			c, k := cellAt(grid.Point{X: i / depth % g.Width, Y: i / depth / g.Width}), 1+i%depth
			if at := fresh.spotOf(c); s.bound.layer(k, at).within(at) != fresh.layer(k, at).within(at) {
				return false
			}
		}
	}
	return true
}

// RefineUntil builds and refines the graph with no search, until the stop. It returns the
// graph's bound at the start, and its size.
func (s *Solver) RefineUntil(g *grid.Grid, stop Stop, work int64) (bound, nodes int) {
	s.position.load(g)
	s.nodes, s.giveUpAt, s.wanted = 0, math.MaxInt64, 1
	s.prepareDeep(stop, g, 0, 16<<20)
	bound = s.refiner.refine(&s.effort.first, s.effort.start, &s.proof.banned, s.deep.limit, work)
	return bound, s.refiner.nodes()
}

// GoOn searches with the graph and the bans that RefineUntil has left.
func (s *Solver) GoOn(g *grid.Grid) *Answer {
	s.deep.stop, s.refiner.stop = nil, nil
	return s.deepen(cellAt(g.Start), 1)
}
