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
// whether the search is over. Only a last throw can win, since no route is shorter.
func (s *Solver) descend(stone cell, throws uint, made, oldest int) bool {
	p, spare := &s.position, s.depth-made-1
	if spare == 0 {
		return s.lastThrow(stone)
	}
	runs := p.runs(stone)
	for throws &= runs.moving(); throws != 0; throws &= throws - 1 {
		d := bits.TrailingZeros(throws) & 3
		stop, hit := runs.slide(stone, d)
		s.nodes++
		next, dead := uint(bit(stop.x() == p.goal.x())|bit(stop.y() == p.goal.y())), false
		if spare > 1 {
			s.gaps[made] = s.bound.gapAt(hit, spare)
			next, dead = throwsToGaps(stop, s.gaps[oldest:made+1])
			at := s.bound.spotOf(stop)
			next |= s.bound.layer(spare, at).within(at)
		}
		if next == 0 {
			continue
		}
		s.path[made] = Letters[d]
		p.flip(hit)
		over := s.nodes > s.giveUpAt || s.descend(stop, next, made+1, oldest+bit(dead))
		p.flip(hit)
		if over {
			return true
		}
	}
	return false
}

// lastThrow is descend for a stone in line with the goal, and one throw left.
func (s *Solver) lastThrow(stone cell) bool {
	goal := s.position.goal
	d := bit(goal.y() == stone.y())*(left+bit(goal > stone)) + bit(goal.y() < stone.y())*up
	if _, hit := s.position.runs(stone).slide(stone, d); hit != goal {
		return false
	}
	s.path[s.depth-1] = Letters[d]
	return s.found(1)
}
