// Package search finds shortest routes exactly. Three engines stand behind one
// call: tiny.go decides most boards of up to 8×8, quick.go nearly all others, and
// deep.go takes the rest, with proof.go to show that a board has no route at all,
// and graph.go for the boards on which it takes long.
package search

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// A Status says how a search ended.
type Status uint8

// The ways a search can end.
const (
	Unknown Status = iota // it was stopped
	Solved
	NoRoute // within the limit
)

func (s Status) String() string { return [...]string{"unknown", "solved", "no_route"}[s] }

// DefaultMemory is the cap on a search's tables unless the request sets one.
const DefaultMemory = 256 << 20

// MinMemory is the least cap that can be kept to on every board, and fixedMemory
// is the part of a cap that is set aside for everything but the memo and the graph. So is a
// sixteenth, for what the runtime needs to manage the rest.
const MinMemory, fixedMemory = 4 << 20, 3 << 20

// A Request says what to find out.
type Request struct {
	Limit  int    // most throws; 0 for any number
	Routes uint64 // count shortest routes up to this many; 0 is 1
	Memory int    // bytes; 0 for DefaultMemory
	Nodes  int64  // Solve gives up after about so many; 0 for never
	Stop   Stop
}

// QuickNodes is how many nodes the quick engine gets. Its bound knows nothing of
// the gaps, so on routes longer than the contest's it is soon the slower engine.
func (r *Request) QuickNodes() int64 {
	const onLongRoutes = 150
	if r.Limit == 0 || r.Limit > grid.ContestLimit {
		return onLongRoutes
	}
	return QuickNodes
}

// An Answer is what a search found out. It is valid until the Solver's next call.
type Answer struct {
	Status  Status
	Counted bool   // Routes is final: all there are, or as many as were asked for
	Exact   bool   // and there are no more
	Throws  int    // of the shortest route; when Unknown, a proved lower bound
	Route   []byte // alphabetically first
	Routes  uint64
	Nodes   int64
}

// Settled reports whether the whole request was answered.
func (a *Answer) Settled() bool { return a.Status == NoRoute || a.Counted }

// A Solver holds the memory that searches reuse. The zero value is ready. It
// serves one goroutine at a time.
type Solver struct {
	position position
	bound    bound

	depth    int
	nodes    int64
	giveUpAt int64
	routes   uint64 // found at this depth
	wanted   uint64
	path     []byte // the throws being tried
	gaps     []gap  // the block that each of them broke
	route    []byte // the first route found
	kept     []byte // room for it
	result   Answer

	tinyQueue tinyQueue
	deep      deep
	proof     proof
	effort    effort
	refiner   refiner
}

// QuickNodes is the most nodes that the quick engine gets. It is short enough that
// nothing needs to watch the clock, and enough for nearly every contest board.
const QuickNodes = 2000

// Try answers if a search of at most the given number of nodes can.
func (s *Solver) Try(g *grid.Grid, r Request, nodes int64) *Answer {
	s.nodes, s.giveUpAt, s.wanted = 0, nodes, max(1, r.Routes)
	if max(g.Width, g.Height) <= tinySize && s.wanted == 1 {
		if a := s.tiny(g, r.Limit); a != nil {
			return a
		}
	}
	s.position.load(g)
	return s.quick(cellAt(g.Start), reachableLimit(g, r.Limit))
}

// Solve searches until the request is answered or stopped.
func (s *Solver) Solve(g *grid.Grid, r Request) *Answer {
	a := s.Try(g, r, min(r.mostNodes(), r.QuickNodes()))
	if a.Settled() || r.Stop.Now() {
		return a
	}
	s.giveUpAt = r.mostNodes()
	s.prepareDeep(r.Stop, g, r.Limit, r.deepMemory())
	quick, route := *a, slices.Clone(a.Route)
	a = s.deepen(cellAt(g.Start), a.Throws)
	if !a.Settled() && quick.Routes > a.Routes { // the count was stopped before it caught up
		quick.Route, quick.Nodes = route, a.Nodes
		*a = quick
	}
	return a
}

// Rival looks for another route that is no longer than one which is known to win. That takes one
// pass at its depth, in place of deepening. The answer is the first rival that is met, which need not
// be the shortest, or else NoRoute. Of the request only Memory, Nodes and Stop count.
func (s *Solver) Rival(g *grid.Grid, known string, r Request) *Answer {
	s.nodes, s.giveUpAt, s.wanted = 0, r.mostNodes(), 1
	s.position.load(g)
	s.prepareDeep(r.Stop, g, len(known), r.deepMemory())
	s.deep.ignored = known
	return s.deepen(cellAt(g.Start), len(known))
}

func (r *Request) mostNodes() int64 { return cmp.Or(r.Nodes, math.MaxInt64) }

func (r *Request) deepMemory() int {
	memory := cmp.Or(r.Memory, DefaultMemory)
	forRuntime := memory / 16
	return memory - forRuntime - fixedMemory
}

// reachableLimit lowers a limit to the longest route that the board could have:
// every throw but the last breaks a block.
func reachableLimit(g *grid.Grid, limit int) int {
	if limit > 0 && limit <= grid.ContestLimit {
		return limit // counting the blocks would cost more than it saves
	}
	longest := g.Blocks() + 1
	if limit == 0 {
		return longest
	}
	return min(limit, longest)
}

// begin starts the search for routes of exactly depth throws.
func (s *Solver) begin(depth int) {
	s.depth, s.routes = depth, 0
	if len(s.path) <= depth {
		s.path, s.gaps = make([]byte, 2*depth+16), make([]gap, 2*depth+16)
	}
}

// found counts n more routes, and reports whether that is enough. The first
// route of a depth is the one in s.path.
func (s *Solver) found(n uint64) bool {
	if s.routes == 0 {
		s.route = s.path[:s.depth]
		if s.wanted > 1 { // the search goes on, and changes the path
			s.kept = append(s.kept[:0], s.route...)
			s.route = s.kept
		}
	}
	sum, overflow := bits.Add64(s.routes, n, 0)
	if s.routes = sum; overflow != 0 || sum > s.wanted {
		s.routes = s.wanted
	}
	return s.routes == s.wanted
}

// answer reports on the present depth, whose search may have been cut short.
func (s *Solver) answer(cut bool) *Answer {
	a := &s.result
	a.Status, a.Counted, a.Throws, a.Route, a.Routes, a.Nodes = Solved, !cut, s.depth, s.route, s.routes, s.nodes
	if s.routes == 0 {
		a.Status, a.Counted, a.Route = Unknown, false, nil
	}
	a.Exact = a.Counted && a.Routes < s.wanted
	return a
}

func (s *Solver) noRoute() *Answer {
	s.result = Answer{Status: NoRoute, Nodes: s.nodes}
	return &s.result
}

// ContestAnswers returns what a right program prints for each board.
func (s *Solver) ContestAnswers(boards []grid.Grid) []int {
	answers := make([]int, len(boards))
	for i := range boards {
		answers[i] = -1
		if a := s.Solve(&boards[i], Request{Limit: grid.ContestLimit}); a.Status == Solved {
			answers[i] = a.Throws
		}
	}
	return answers
}
