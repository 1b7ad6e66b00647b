package search

import "math/bits"

// The quick engine: iterative deepening under the bound of the first position.
// It allocates nothing and spends a few dozen instructions on a node. It runs
// first on every board, and gives up after a set number of nodes.

const allDirections = 1<<directions - 1

// quick decides the loaded board if it can within the given number of nodes.
func (s *Solver) quick(stone cell, limit int, nodes int64) Answer {
	if s.stuck(stone) {
		return Answer{Status: NoRoute}
	}
	s.bound.reset(&s.position, stone)
	s.giveUpAt = nodes
	for depth := s.bound.throws(limit); depth <= limit; depth++ {
		for s.bound.built < depth {
			s.bound.grow(depth)
		}
		s.begin(depth)
		s.descend(stone, 0, 0)
		if s.routes > 0 || s.nodes > s.giveUpAt {
			return s.answer(s.nodes > s.giveUpAt)
		}
	}
	return Answer{Status: NoRoute, Nodes: s.nodes}
}

// stuck reports whether every throw is barred or leaves the board.
func (s *Solver) stuck(stone cell) bool {
	for d := range directions {
		if run := s.position.run(stone, d); run != offBoard && (run > 0 || stone+steps[d] == s.position.goal) {
			return false
		}
	}
	return true
}

// descend looks for routes of s.depth throws, made of which are in s.path
// already. Gaps older than s.gaps[oldest] are known to be of no more use. It
// reports whether the search is over.
func (s *Solver) descend(stone cell, made, oldest int) bool {
	if s.nodes++; s.nodes > s.giveUpAt {
		return true
	}
	spare := s.depth - made
	for oldest < made && !s.bound.anyWithin(s.gaps[oldest], spare) {
		oldest++
	}
	throws := s.bound.within(stone, spare) | s.throughGaps(stone, s.gaps[oldest:made], spare)
	for ; throws != 0; throws &= throws - 1 {
		d := bits.TrailingZeros(throws) & 3
		run := s.position.run(stone, d)
		if run == offBoard {
			continue
		}
		stop := stone + cell(run)*steps[d]
		hit := stop + steps[d]
		s.path[made] = Letters[d]
		if hit == s.position.goal {
			if s.found(1) {
				return true
			}
		} else if run > 0 && spare > 1 {
			s.gaps[made] = hit
			s.position.flip(hit)
			over := s.descend(stop, made+1, oldest)
			s.position.flip(hit)
			if over {
				return true
			}
		}
	}
	return false
}

// throughGaps returns the throws that may finish within spare by way of a gap,
// which the bound's table takes for a block. To cross gap x to the right, the
// stone needs this many throws first:
//
//	1 1 2 2
//	0 0 x 1
//	1 1 2 2
func (s *Solver) throughGaps(stone cell, gaps []cell, spare int) (throws uint) {
	x, y := stone.x(), stone.y()
	for _, gap := range gaps {
		if !s.bound.anyWithin(gap, spare) {
			continue
		}
		gx, gy := gap.x(), gap.y()
		inLine := bit(x == gx)*(1<<down|1<<up) | bit(y == gy)*(1<<left|1<<right)
		behind := bit(y < gy)<<down | bit(x > gx)<<left | bit(x < gx)<<right | bit(y > gy)<<up
		if s.bound.anyWithin(gap, spare-2) || s.bound.within(gap, spare-1)&(inLine|behind) != 0 {
			return allDirections
		}
		throws |= s.bound.within(gap, spare) & inLine & behind
	}
	return throws
}

func bit(set bool) uint {
	if set {
		return 1
	}
	return 0
}
