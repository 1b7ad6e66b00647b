package search

import "math/bits"

// The quick engine: iterative deepening under the bound of the first position.
// It allocates nothing and spends a few dozen instructions on a node. It runs
// on every board that the tiny one leaves, and gives up after a set number of nodes.

// quickDepth is the longest route that it looks for, which caps its layers at 0.5 MiB.
const quickDepth = 200

// quick decides the loaded board if it can before s.giveUpAt.
func (s *Solver) quick(stone cell, limit int) *Answer {
	b := &s.bound
	b.reset(&s.position, stone)
	at, reached := b.spotOf(stone), false
	for !reached && !b.still && b.built < min(limit, quickDepth) {
		reached = b.grow(min(limit, quickDepth), at, true)
	}
	if b.still {
		return s.noRoute()
	}
	for depth := b.built + bit(!reached); depth <= limit; depth++ {
		s.begin(depth)
		if depth > quickDepth {
			return s.answer(true)
		}
		if b.built < depth {
			b.grow(depth, at, false)
		}
		s.nodes++
		s.descend(stone, b.layer(depth, at).within(at), 0, 0)
		if s.routes > 0 || s.nodes > s.giveUpAt {
			return s.answer(s.nodes > s.giveUpAt)
		}
	}
	return s.noRoute()
}

// descend tries the given throws in routes of s.depth throws, made of which are
// in s.path already. Gaps before s.gaps[oldest] are of no more use. It reports
// whether the search is over.
func (s *Solver) descend(stone cell, throws uint, made, oldest int) bool {
	runs, spare := s.position.runs(stone), s.depth-made-1
	for ; throws != 0; throws &= throws - 1 {
		d := bits.TrailingZeros(throws) & 3
		stop, hit := runs.slide(stone, d)
		s.path[made] = Letters[d]
		if hit == s.position.goal && runs.toward(d) != offBoard {
			return s.found(1) // no other throw from here can be as short
		}
		if !runs.moves(d) || spare == 0 {
			continue
		}
		s.nodes++
		s.gaps[made] = gap{hit, s.bound.spotOf(hit)}
		next, dead := s.bound.throwsInTime(stop, s.gaps[oldest:made+1], spare)
		if next == 0 {
			continue
		}
		s.position.flip(hit)
		over := s.nodes > s.giveUpAt || s.descend(stop, next, made+1, oldest+dead)
		s.position.flip(hit)
		if over {
			return true
		}
	}
	return false
}
