package search

import (
	"context"
	"math/bits"

	"github.com/curling/curling/internal/grid"
)

// The deep engine: iterative deepening with a memo, and with the bound built
// anew for each position. A node costs several times more than in the quick
// engine, so it takes only the boards which that one gives up. Its memory is
// capped; its time is not.
//
// A fresh bound knows which blocks are gone, which the first one cannot:
//
//	S . . b .     Only b can stop the stone in G's row, when it is hit
//	. . . . G     from below. Once a throw to the right has broken it,
//	. . . . #     the new bound is infinite, and so is the note that
//	# . . . .     the memo keeps on the position.
//
// A position whose throws all lead to such notes gets one too. When the start
// does, no depth would help, and that proves that there is no route.

// When a search below a position has failed, the proof gets a try at it, with an
// effort in proportion to that search's. Doing so at every fourth depth left the
// fewest random boards undecided.
const proofEvery, nodesPerFlood = 4, 32

type deep struct {
	ctx    context.Context
	memo   memo
	limit  int
	first  plane      // the blocks of the first position
	before [64]uint16 // how many of them stand in the rows above each row
	key    []uint64   // a bit for each of them, set once it is a gap
	hash   uint64     // of key

	length  int  // of the route last found
	stopped bool // ctx has ended
}

// prepare readies the engine for the loaded board.
func (e *deep) prepare(ctx context.Context, g *plane, height, limit, memory int) {
	e.ctx, e.limit, e.first, e.hash, e.stopped = ctx, limit, *g, 0, false
	blocks := 0
	for y, row := range g[:height] {
		e.before[y] = uint16(blocks)
		blocks += bits.OnesCount64(row)
	}
	e.key = append(e.key[:0], make([]uint64, (blocks+63)/64)...)
	e.memo.reset(len(e.key), memory)
}

// flip breaks the block on c, or puts it back.
func (s *Solver) flip(c cell) {
	e := &s.deep
	i := int(e.before[c.y()]) + bits.OnesCount64(e.first[c.y()]&(1<<c.x()-1))
	e.key[i/64] ^= 1 << (i % 64)
	e.hash ^= grid.Scramble(int(c))
	s.position.flip(c)
}

// deepen goes on from low, a depth below which there is no route.
//
// Where the stone has few choices, each depth costs little more than the last,
// and a route may be hundreds of depths away. So the stride grows while the work
// does not. A route found beyond low need not be shortest: it only lowers high,
// and the search then closes in from above, which the memo makes cheap.
func (s *Solver) deepen(stone cell, low int) *Answer {
	e, wanted := &s.deep, s.wanted
	high, stride, lastWork := never, 1, int64(0)
	for low <= e.limit {
		depth, before := max(low, min(low+stride-1, high-1, e.limit)), s.nodes
		if s.wanted = wanted; depth > low {
			s.wanted = 1
		}
		s.begin(depth)
		next := s.explore(stone, 0)
		work := s.nodes - before
		switch {
		case s.routes > 0 && depth == low:
			return s.answer(e.stopped)
		case e.stopped:
			s.begin(low)
			return s.answer(true)
		case s.routes > 0:
			high, stride = e.length, never
		case high == never && work < lastWork*3/2:
			low, stride = next, 2*stride
		case high == never && work > lastWork*4:
			low, stride = next, max(1, stride/2)
		default:
			low = next
		}
		lastWork = work
	}
	return s.noRoute()
}

// explore looks for routes of up to s.depth throws, made of which are in s.path
// already, and returns a bound on the throws that are needed from here.
func (s *Solver) explore(stone cell, made int) int {
	e := &s.deep
	if s.nodes++; s.nodes%32 == 0 && e.ctx.Err() != nil {
		e.stopped = true
		return 0
	}
	spare, tag := s.depth-made, tagOf(e.hash, stone)
	n, known := e.memo.get(tag, e.key)
	if !known {
		s.bound.reset(&s.position, stone)
		n.throws = s.bound.throws(e.limit - made)
	}
	if n.routes > 0 && s.routes > 0 {
		s.found(n.routes)
		return n.throws
	}
	if n.throws <= spare {
		routes, nodes := s.routes, s.nodes
		throws := s.branch(stone, made)
		if e.stopped || s.routes >= s.wanted {
			return 0
		}
		n = note{throws: throws, routes: s.routes - routes}
		if n.routes == 0 && throws < never && made%proofEvery == 0 &&
			s.proof.holds(e.ctx, &s.position, stone, (s.nodes-nodes)/nodesPerFlood) {
			n.throws = never
		}
	} else if known {
		return n.throws
	}
	e.memo.put(tag, e.key, made, n)
	return n.throws
}

// branch explores each throw, and returns the least of their bounds.
func (s *Solver) branch(stone cell, made int) int {
	least, runs := never, s.position.runs(stone)
	for d := 0; d < directions && !s.deep.stopped && s.routes < s.wanted; d++ {
		run := runs.toward(d)
		if run == offBoard {
			continue
		}
		stop := stone + run*steps[d]
		hit := stop + steps[d]
		s.path[made] = Letters[d]
		if hit == s.position.goal {
			s.found(1)
			least, s.deep.length = 1, made+1
		} else if run > 0 {
			s.flip(hit)
			least = min(least, 1+s.explore(stop, made+1))
			s.flip(hit)
		}
	}
	return least
}
