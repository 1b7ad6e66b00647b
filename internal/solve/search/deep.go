package search

import (
	"math/bits"
	"unsafe"

	"github.com/curling/curling/internal/board/grid"
)

// The deep engine: iterative deepening with a memo, and with a bound of its own
// for each position. A node costs several times more than in the quick engine,
// so it takes only the boards which that one gives up. Its memory is capped; its
// time is not.
//
// A position's own bound knows which blocks are gone, which the first one cannot:
//
//	S . . b .     Only b can stop the stone in G's row, when it is hit
//	. . . . G     from below. Once a throw to the right has broken it,
//	. . . . #     the new bound is infinite, and so is the note that
//	# . . . .     the memo keeps on the position.
//
// A note has a bound for each throw, which rises as searches below it fail. So a
// new depth goes only down the throws that it newly allows. When all the start's
// throws are infinite no depth would help, which proves that there is no route.

type deep struct {
	stop      Stop
	memo      memo
	limit     int
	maxLayers int
	first     plane      // the blocks of the first position
	before    [64]uint16 // how many of them stand in the rows above each row
	key       []uint32   // the stone's cell, and a bit for each of them, set once it is a gap
	hash      uint64     // of the gaps
	stopped   bool       // the request was stopped, or its nodes are spent
}

// prepare readies the engine for a board. The layers get up to a quarter of the
// memory, and the memo the rest.
func (e *deep) prepare(stop Stop, g *grid.Grid, limit, memory int) {
	const layerBytes = 2 * int(unsafe.Sizeof(wideLayer{})) // with room to grow
	e.stop, e.limit, e.first, e.hash, e.stopped = stop, limit, g.Rows, 0, false
	e.maxLayers = max(quickDepth, min(limit, memory/4/layerBytes)) // the first are in fixedMemory
	blocks := 0
	for y, row := range g.Rows[:g.Height] {
		e.before[y] = uint16(blocks)
		blocks += bits.OnesCount64(row)
	}
	e.key = append(e.key[:0], make([]uint32, 1+(blocks+31)/32)...)
	e.memo.reset(memory - (e.maxLayers-quickDepth)*layerBytes)
}

// flip breaks the block on c, or puts it back.
func (s *Solver) flip(c cell) {
	e := &s.deep
	i := uint(e.before[c.y()]) + uint(bits.OnesCount64(e.first[c.y()]&(1<<c.x()-1)))
	e.key[1+i/32] ^= 1 << (i % 32)
	e.hash ^= grid.Scramble(int(c))
	s.position.flip(c)
}

// deepen goes on from a depth below which there is no route.
func (s *Solver) deepen(stone cell, depth int) *Answer {
	s.bound.reset(&s.position, stone)
	s.proof.banned = [directions]plane{}
	var start uint32
	for depth <= s.deep.limit {
		s.begin(depth)
		depth = s.explore(stone, 0, &start)
		if s.routes > 0 || s.deep.stopped {
			return s.answer(s.deep.stopped)
		}
	}
	return s.noRoute()
}

// explore looks for routes of s.depth throws, made of which are in s.path
// already, and returns a bound on the throws that are needed from here. It keeps
// the link to this position in to.
func (s *Solver) explore(stone cell, made int, to *uint32) int {
	const nodesPerPoll = 64
	e := &s.deep
	s.nodes++
	if s.nodes > s.giveUpAt || s.nodes%nodesPerPoll == 0 && e.stop.Now() {
		e.stopped = true
		return 0
	}
	spare, runs := s.depth-made, s.position.runs(stone)
	var unkept note // serves if the memo is full
	n := &unkept
	if *to == 0 {
		*to = uint32(s.meet(stone, runs, made, n))
	}
	if *to != 0 {
		n = e.memo.note(link(*to))
	}
	if routes, counted := n.routes(); counted {
		s.found(routes)
		return spare
	}

	routesBefore, nodesBefore := s.routes, s.nodes
	for d := range directions {
		if int(n.throws()[d]) > spare {
			continue
		}
		stop, hit := runs.slide(stone, d)
		s.path[made] = Letters[d]
		if hit == s.position.goal {
			s.found(1)
		} else {
			s.flip(hit)
			n.throws()[d] = uint32(min(never, 1+s.explore(stop, made+1, &n.next()[d])))
			s.flip(hit)
		}
		if e.stopped || s.routes == s.wanted {
			return 0
		}
	}
	if s.routes > routesBefore {
		n.setRoutes(s.routes - routesBefore)
		return spare
	}
	if n.least() < never && s.isProvedHopeless(stone, made, s.nodes-nodesBefore) {
		*n.throws() = hopeless
	}
	return n.least()
}

var hopeless = [directions]uint32{never, never, never, never}

// meet returns the link to the present position. If that is new it gets a first
// note, which is also left in fresh.
func (s *Solver) meet(stone cell, runs runs, made int, fresh *note) link {
	e := &s.deep
	e.key[0] = uint32(stone)
	hash := uint32(e.hash ^ grid.Scramble(never+int(stone)))
	if known := e.memo.find(hash, e.key); known != 0 {
		return known
	}
	*fresh.throws() = s.estimate(stone, runs, min(e.limit-made, e.maxLayers))
	return e.memo.add(hash, e.key, fresh)
}

// estimate returns a bound for each throw of the present position. It looks at
// layers up to most, and at only a few after the first that has any throw.
func (s *Solver) estimate(stone cell, runs runs, most int) [directions]uint32 {
	const lookAhead = 2
	b, throws := &s.bound, hopeless
	open := runs.legal(stone, s.position.goal)
	if bits.OnesCount(open) < 2 { // with no choice, the next position's bound will do
		for d := range directions {
			if open>>d&1 != 0 {
				throws[d] = 1
			}
		}
		return throws
	}
	b.moveTo(&s.position, stone)
	for b.built > 0 && b.within(b.built, stone)&open != 0 {
		b.built-- // a kept layer has the stone already: find the first
	}
	for open != 0 && b.built < most && !b.still {
		if !b.grow(most, nil) {
			continue
		}
		most = min(most, b.built+lookAhead)
		for reached := b.within(b.built, stone) & open; reached != 0; reached &= reached - 1 {
			d := bits.TrailingZeros(reached) & 3
			throws[d] = uint32(b.built)
			open &^= 1 << d
		}
	}
	for ; open != 0 && !b.still; open &= open - 1 {
		throws[bits.TrailingZeros(open)&3] = uint32(b.built + 1)
	}
	return throws
}

// isProvedHopeless gives the proof a try at a position below which the search has
// just failed, with an effort in proportion to that search's. A flood costs about
// as much as four nodes, so the proofs at all depths, and the bans, add a tenth
// or so to the time of a board that does have a route.
func (s *Solver) isProvedHopeless(stone cell, made int, nodes int64) bool {
	const everyDepth, nodesPerFlood, nodesPerBanFlood = 4, 200, 60
	if made == 0 {
		s.proof.learnBans(s.deep.stop, &s.position, stone, nodes/nodesPerBanFlood)
	}
	return made%everyDepth == 0 && nodes >= nodesPerFlood && s.proof.holds(s.deep.stop, &s.position, stone, nodes/nodesPerFlood)
}
