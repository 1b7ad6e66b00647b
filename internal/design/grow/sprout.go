package grow

import (
	"math/rand/v2"
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// What a sprout's cell can be.
const (
	undecided = iota
	ice
	block
	outside
)

// A position in a front is these words, and then a bit for each cell that is a gap.
const stoneWord, hashWord, routesWord, gapWords = 0, 1, 2, 3

type sprout struct {
	cells []uint8 // row by row, with one column and two rows of outside
	start int
	used  int    // cells that are decided
	key   uint64 // a hash of them
	front []uint64
	own   []uint64 // the memory of the front; a new child borrows the grower's
	cost  float64
}

// A Grower makes sprouts, and reuses their memory. The zero value is ready.
type Grower struct {
	rng            *rand.Rand
	unique         bool
	stride, height int
	positionWords  int
	spare          []*sprout

	front   []uint64 // of the child being made
	fresh   []int    // the cells that the present throw has decided
	entries []uint64 // for each of those, the routes that meet it
	seen    [1 << 12]struct{ child, at int32 }
	number  int32 // of the child being made
}

func (g *Grower) reset(width, height int, rng *rand.Rand, unique bool) {
	g.rng, g.unique, g.stride, g.height, g.spare = rng, unique, width+1, height, nil
	g.entries = make([]uint64, (height+2)*g.stride+1)
	g.positionWords, g.number = gapWords+(len(g.entries)+63)/64, 0
	clear(g.seen[:])
}

// recycle keeps sprouts for reuse, but not the memory of large fronts.
func (g *Grower) recycle(sprouts ...*sprout) {
	const smallFront = 1024 // words
	for _, s := range sprouts {
		if s.front = nil; cap(s.own) > smallFront {
			s.own = nil
		}
	}
	g.spare = append(g.spare, sprouts...)
}

// keepFront moves a new child's front into memory of its own.
func (g *Grower) keepFront(s *sprout) {
	if cap(s.own) > 2*len(s.front) {
		s.own = nil
	}
	s.own = append(s.own[:0], s.front...)
	s.front = s.own
}

// seed returns a sprout with nothing decided but its start.
func (g *Grower) seed() *sprout {
	s := &sprout{cells: make([]uint8, len(g.entries)), used: 1, front: make([]uint64, g.positionWords)}
	for at := range s.cells {
		if at%g.stride == 0 || at < g.stride || at > (g.height+1)*g.stride {
			s.cells[at] = outside
		}
	}
	s.start = (1+g.rng.IntN(g.height))*g.stride + 1 + g.rng.IntN(g.stride-1)
	s.cells[s.start], s.key = ice, grid.Scramble(-s.start)
	s.front[stoneWord], s.front[routesWord] = uint64(s.start), 1
	return s
}

// child makes one more throw from every position of the parent's front, unless
// the new front passes the plan's cap. It also returns a cell fit to be the goal, or 0.
func (g *Grower) child(parent *sprout, p *plan) (c *sprout, goal int) {
	if n := len(g.spare); n > 0 {
		c, g.spare = g.spare[n-1], g.spare[:n-1]
	} else {
		c = new(sprout)
	}
	*c = sprout{cells: append(c.cells[:0], parent.cells...), start: parent.start, key: parent.key, front: g.front[:0], own: c.own}
	defer func() { g.front = c.front }()
	g.fresh, g.number = g.fresh[:0], g.number+1
	density := p.density + 0.55*g.rng.Float64()
	for position := range slices.Chunk(parent.front, g.positionWords) {
		for _, step := range [4]int{g.stride, -1, 1, -g.stride} {
			from := int(position[stoneWord])
			at := from + step
			for ; ; at += step {
				if parent.cells[at] == undecided {
					g.meet(c, at, position[routesWord], density)
				}
				if cell := c.cells[at]; cell == outside || cell == block && position[gapWords+at>>6]>>(at&63)&1 == 0 {
					break
				}
			}
			if c.cells[at] == block && at != from+step {
				g.add(c, position, at-step, at)
			}
		}
		if c.used = parent.used + len(g.fresh); len(c.front) > p.maxFront*g.positionWords {
			return c, 0
		}
	}
	for _, at := range g.fresh {
		if !g.unique || g.entries[at] == 1 {
			goal = at
		}
	}
	return c, goal
}

// meet decides a cell if this throw has not done so yet, and counts the routes.
func (g *Grower) meet(c *sprout, at int, routes uint64, density float64) {
	if c.cells[at] == undecided {
		if c.cells[at] = ice; g.rng.Float64() < density {
			c.cells[at] = block
		}
		c.key ^= grid.Scramble(4*at + int(c.cells[at]))
		g.fresh, g.entries[at] = append(g.fresh, at), 0
	}
	g.entries[at] += routes
}

// add puts a position in the front. Missing that it is there already only wastes time.
func (g *Grower) add(c *sprout, before []uint64, stone, gap int) {
	at := len(c.front)
	c.front = append(c.front, before...)
	p := c.front[at:]
	p[stoneWord], p[hashWord] = uint64(stone), p[hashWord]^grid.Scramble(gap)
	p[gapWords+gap>>6] |= 1 << (gap & 63)

	slot := &g.seen[(p[hashWord]+grid.Scramble(-stone))>>52]
	if slot.child == g.number {
		if twin := c.front[slot.at:][:len(p)]; twin[stoneWord] == p[stoneWord] && slices.Equal(twin[gapWords:], p[gapWords:]) {
			twin[routesWord], c.front = 2, c.front[:at] // more than one is all that matters
			return
		}
	}
	slot.child, slot.at = g.number, int32(at)
}
