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
	ignored   string // the route that Rival knows already
	maxLayers int
	numbers   *[grid.MaxSize * grid.MaxSize]uint16 // of the first position's blocks, by cell
	key       []uint32                             // the stone's cell, and a bit for each of them, set once it is a gap
	hash      uint64                               // of the gaps
	at        node                                 // where the present position is in the relaxed graph
	stopped   bool                                 // the search is returning to deepen
	paused    bool                                 // but only for the graph's turn
}

// prepareDeep readies the deep engine and the graph for a board. Each gets half of the memory.
func (s *Solver) prepareDeep(stop Stop, g *grid.Grid, limit, memory int) {
	s.deep.prepare(stop, g, reachableLimit(g, limit), memory/2)
	s.refiner.prepare(stop, memory/2)
	s.beginProofs(cellAt(g.Start))
}

// prepare gives the layers up to a quarter of the memory, and the memo the rest.
func (e *deep) prepare(stop Stop, g *grid.Grid, limit, memory int) {
	if e.numbers == nil {
		e.numbers = new([grid.MaxSize * grid.MaxSize]uint16)
	}
	const layerBytes = 2 * mostGroups * int(unsafe.Sizeof(layer{})) // with room to grow
	e.stop, e.limit = stop, limit
	e.hash, e.stopped, e.ignored = 0, false, ""
	e.maxLayers = max(quickDepth, min(limit, memory/4/layerBytes)) // the first are in fixedMemory
	blocks := 0
	for p := range g.EachBlock {
		e.numbers[cellAt(p)] = uint16(blocks)
		blocks++
	}
	e.key = append(e.key[:0], make([]uint32, 1+(blocks+31)/32)...)
	e.memo.reset(memory - (e.maxLayers-quickDepth)*layerBytes)
}

// deepen goes on from a depth below which there is no route.
func (s *Solver) deepen(stone cell, depth int) *Answer {
	s.bound.reset(&s.position, stone)
	e := &s.deep
	var start uint32
	for depth <= e.limit {
		s.begin(depth)
		e.at = s.refiner.root()
		needed := s.explore(stone, 0, &start)
		switch {
		case s.effort.hopeless:
			return s.noRoute()
		case e.paused:
			e.stopped, e.paused = false, false
			depth = max(depth, s.refineGraph())
		case s.routes > 0 || e.stopped:
			return s.answer(e.stopped)
		default:
			depth = max(depth+1, needed)
		}
	}
	return s.noRoute()
}

// mustBreakOff reports whether the search must return to deepen, for good or for a pause.
func (s *Solver) mustBreakOff() bool {
	if s.deep.stop.Now() || s.isStartHopeless() {
		return true
	}
	s.deep.paused = s.isTimeToRefine()
	return s.deep.paused
}

// explore looks for routes of s.depth throws, made of which are in s.path
// already, and returns a bound on the throws that are needed from here. It keeps
// the link to this position in to.
func (s *Solver) explore(stone cell, made int, to *uint32) int {
	const nodesPerPoll = 64
	e := &s.deep
	s.nodes++
	if s.nodes > s.giveUpAt || s.nodes%nodesPerPoll == 0 && s.mustBreakOff() {
		e.stopped = true
		return 0
	}
	spare, runs := s.depth-made, s.position.runs(stone)
	open := runs.legal(stone, s.position.goal)
	if bits.OnesCount(open) < 2 {
		return s.forced(stone, runs, open, made, to)
	}
	var unkept note // serves if the memo is full
	n := &unkept
	if *to == 0 {
		*to = uint32(s.meet(stone, open, made, n))
	}
	if *to != 0 {
		n = e.memo.note(link(*to))
	}
	if routes, counted := n.routes(); counted {
		s.found(routes)
		return spare
	}

	routesBefore, nodesBefore := s.routes, s.nodes
	for inTime := n.within(spare); inTime != 0; inTime &= inTime - 1 {
		d := bits.TrailingZeros(inTime) & 3
		needed := s.throw(stone, runs, d, made, &n.next()[d])
		if e.stopped || s.routes == s.wanted {
			return 0
		}
		n.throws()[d] = uint32(needed)
	}
	if s.routes > routesBefore {
		n.setRoutes(s.routes - routesBefore)
		return spare
	}
	if n.least() < never && s.isProvedHopeless(stone, s.nodes-nodesBefore) {
		*n.throws() = hopeless
	}
	return n.least()
}

// throw is explore for the routes that begin with one legal throw.
func (s *Solver) throw(stone cell, runs runs, d, made int, to *uint32) int {
	stop, hit := runs.slide(stone, d)
	s.path[made] = Letters[d]
	if hit == s.position.goal {
		s.win(made + 1)
		return 1
	}
	e := &s.deep
	from := e.at
	if from != noNode {
		next := s.refiner.follow(from, hit)
		needed := never
		if next != noNode {
			needed = min(never, 1+s.refiner.distance(next))
		}
		if made+needed > s.depth {
			s.effort.cuts++
			return needed
		}
		e.at = next
	}
	block := s.copiesOf(hit)
	s.toggle(hit, block) // breaks it
	rest := s.explore(stop, made+1, to)
	s.toggle(hit, block) // and puts it back
	e.at = from
	return min(never, 1+rest)
}

// blockCopies say where a block is kept besides the position: in the memo's key and hash, and in the bound.
type blockCopies struct {
	keyWord   *uint32
	keyBit    uint32
	boundWord *uint64
	boundBit  uint64
	hash      uint64
}

func (s *Solver) copiesOf(block cell) (c blockCopies) {
	number := s.deep.numbers[block&(grid.MaxSize*grid.MaxSize-1)]
	c.keyWord, c.keyBit = &s.deep.key[1+number/32], 1<<(number%32)
	c.boundWord, c.boundBit = s.bound.blockAt(block)
	c.hash = grid.Scramble(int(block))
	return c
}

// toggle turns a block into a gap, or a gap back into a block.
func (s *Solver) toggle(block cell, c blockCopies) {
	s.position.flip(block)
	*c.keyWord ^= c.keyBit
	*c.boundWord ^= c.boundBit
	s.deep.hash ^= c.hash
}

// win counts the route in s.path. Only in the pass of Rival can it be shorter than the depth.
func (s *Solver) win(throws int) {
	if string(s.path[:throws]) != s.deep.ignored {
		s.depth = throws
		s.found(1)
	}
}

// forced is explore for a position with no choice. That needs neither a bound nor a
// note of its own, so the link leads on to the next position that has a choice.
func (s *Solver) forced(stone cell, runs runs, open uint, made int, to *uint32) int {
	switch {
	case open == 0:
		return never
	case made == s.depth:
		return 1
	}
	return s.throw(stone, runs, bits.TrailingZeros(open)&3, made, to)
}

var hopeless = [directions]uint32{never, never, never, never}

// meet returns the link to the present position. If that is new it gets a first
// note, which is also left in fresh.
func (s *Solver) meet(stone cell, open uint, made int, fresh *note) link {
	e := &s.deep
	e.key[0] = uint32(stone)
	hash := uint32(e.hash ^ grid.Scramble(never+int(stone)))
	if known := e.memo.find(hash, e.key); known != 0 {
		return known
	}
	*fresh.throws() = s.estimate(stone, open, min(e.limit-made, e.maxLayers))
	return e.memo.add(hash, e.key, fresh)
}

// estimate returns a bound for each legal throw of the present position. It looks at
// layers up to most, and at only one after the first that has any throw.
func (s *Solver) estimate(stone cell, open uint, most int) (throws [directions]uint32) {
	b := &s.bound
	b.moveTo(&s.position, stone)
	at := b.spotOf(stone)
	for b.built > 0 && b.layer(b.built, at).rest.at(at) != 0 {
		b.built-- // a kept layer has the stone already: find the first
	}
	reached := false
	for !reached && b.built < most && !b.still {
		reached = b.grow(most, at, true)
	}
	if b.still {
		return hopeless
	}
	first := b.built
	inFirst := b.layer(first, at).within(at)
	inSecond := inFirst
	if reached && open&^inFirst != 0 && first < most {
		b.grow(first+1, at, false)
		inSecond = b.layer(b.built, at).within(at)
	}
	hasSecond := uint(b.built - first) // 0 or 1
	for d := range uint(directions) {
		// A throw needs one more for each of the two layers that lacks it. No branch would be predicted here.
		needed := uint(first) + lacks(inFirst, d) + lacks(inSecond, d)*hasSecond
		throws[d] = uint32(min(never, needed+lacks(open, d)*never))
	}
	return throws
}

// lacks is 1 if a set of directions does not have d, and 0 if it does.
func lacks(set, d uint) uint { return ^set >> d & 1 }
