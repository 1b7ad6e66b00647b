package search

import (
	"math/bits"

	"github.com/curling/curling/internal/board/grid"
)

// The tiny engine: breadth-first search with no bound, on a board that fits one
// word. Most such boards have only a few positions, which take less time than a
// single layer. It runs first on those, unless routes are to be counted, and
// gives up after tinyNodes.

const tinySize, tinyNodes = 8, 48

// A tinyQueue is the positions so far. It is kept field by field, since a processor
// is slow to load a structure whole just after storing its parts.
type tinyQueue struct {
	stops  [tinyRoom]uint64 // bit y*8 + x for each block, and for the goal
	stone  [tinyRoom]uint64 // one such bit
	origin [tinyRoom]uint64 // the position before, times four, plus its throw
}

const tinyRoom = 64 // a power of two, and at least tinyNodes+directions

// tiny decides a board of up to tinySize×tinySize, or returns nil.
func (s *Solver) tiny(g *grid.Grid, limit int) *Answer {
	const topRow, leftColumn = 0xff, 0x0101010101010101
	r := &g.Rows
	blocks := r[0] | r[1]<<8 | r[2]<<16 | r[3]<<24 | r[4]<<32 | r[5]<<40 | r[6]<<48 | r[7]<<56
	blocks &= ^uint64(0) >> ((64 - tinySize*g.Height) & 63)
	goal := uint64(1) << ((g.Goal.Y*tinySize + g.Goal.X) & 63)

	q := &s.tinyQueue
	q.stops[0], q.stone[0] = blocks|goal, 1<<((g.Start.Y*tinySize+g.Start.X)&63)
	most := int(min(tinyNodes, s.giveUpAt))
	depth, depthEnd := 1, 1
	for next, end := 0, 1; next < end; next++ {
		if next == depthEnd {
			depth, depthEnd = depth+1, end
		}
		if limit > 0 && depth > limit {
			break
		}
		if end > most {
			return nil
		}
		s.nodes++
		stops, stone := q.stops[next&(tinyRoom-1)], q.stone[next&(tinyRoom-1)]
		at := bits.TrailingZeros64(stone)
		row, column := stops&(topRow<<(at&56)), stops&(leftColumn<<(at&7))
		before := stone - 1 // the cells that come earlier in reading order
		d, l, r, u := lowest(column&^before), highest(row&before), lowest(row&^before), highest(column&before)
		if (d|l|r|u)&goal != 0 {
			return s.tinyRoute(depth, next, bit(l == goal)*left+bit(r == goal)*right+bit(u == goal)*up)
		}
		// Each throw is written down, and kept only if it is legal: no branch to mispredict.
		add := func(thrown int, hit, stop uint64) {
			i := end & (tinyRoom - 1)
			q.stops[i], q.stone[i], q.origin[i] = stops^hit, stop, uint64(next*directions+thrown)
			end += bit(stop&^stone != 0)
		}
		add(down, d, d>>tinySize)
		add(left, l, l<<1)
		add(right, r, r>>1)
		add(up, u, u<<tinySize)
	}
	return s.noRoute()
}

func lowest(cells uint64) uint64  { return cells & -cells }
func highest(cells uint64) uint64 { return cells & (1 << ((bits.Len64(cells|1) - 1) & 63)) }

// tinyRoute answers with the route to a position of the queue, and one more throw.
func (s *Solver) tinyRoute(depth, at, last int) *Answer {
	s.begin(depth)
	s.path[depth-1] = Letters[last]
	for made := depth - 2; made >= 0; made-- {
		origin := s.tinyQueue.origin[at]
		s.path[made], at = Letters[origin%directions], int(origin/directions)
	}
	s.found(1)
	return s.answer(false)
}
