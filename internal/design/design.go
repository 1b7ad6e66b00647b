// Package design searches for boards with a wanted answer. anneal.go changes
// random boards a little at a time, which gives open, natural ones; package grow
// builds boards throw by throw, which reaches far longer routes; and puzzle.go
// climbs to boards with a choice at nearly every throw. The solver confirms
// every board that any of them makes.
package design

import (
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/design/grow"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
)

// A Request says what boards to find. The caller has checked its ranges.
type Request struct {
	Width, Height                 int
	MostWidth, MostHeight         int // if not 0, the boards grow to this
	Throws                        int // 0 for any
	MostThrows                    int // if not 0, the boards are spread from Throws to this
	Unique, Tidy, Puzzle, Hardest bool
	Symmetry                      Symmetry
	Difficulty                    [2]float64          // the least and the most; zeros for any
	Kept                          map[grid.Point]bool // cells that mending leaves as they are
	Boards, Jobs                  int
	Seed                          uint64
	Deadline                      time.Time                // when the search for the hardest will be stopped
	Progress                      func(boards, throws int) // called by one thread at a time

	mending bool
	aim     float64 // the difficulty to steer puzzles to, if not 0
}

// An Outcome is the boards found, which may be too few.
type Outcome struct {
	Boards  []grid.Grid
	Missing []int // the throws of each board of a pack that was not found
	Nearest int   // the answer nearest to the request, of any board seen
}

// A level is a board and its answer.
type level struct {
	board  grid.Grid
	throws int
	unique bool
	route  []rules.Throw // once the solver has seen it
	nodes  int64         // that it took
	rating float64       // its difficulty, once it is in a pack
}

func (l *level) isPuzzle() bool { return l.unique && rate.ShapeOf(l.board, l.route).Flaws() == 0 }

func (l *level) difficulty() float64 { return rate.Difficulty(l.board, l.route) }

// A team is what the threads of one request share.
type team struct {
	mu      sync.Mutex
	found   []level
	known   map[grid.Grid]bool
	nearest int
	border  borderQuota
}

// A designer is one thread.
type designer struct {
	*team
	Request  // in a pack, that of the stage which it is working on
	rng      *rand.Rand
	symmetry Symmetry // of the board that it is working on
	solver   search.Solver
	grower   grow.Grower
}

// Find searches until the request is met or it is stopped. For the hardest it
// goes on until it is stopped.
func Find(stop search.Stop, r Request) Outcome {
	designers := newDesigners(r)
	t := designers[0].team
	var outcome Outcome
	if r.Hardest {
		h := new(hardest)
		together(designers, func(d *designer) { h.work(stop, d) })
	} else {
		outcome.Missing = findPack(stop, r, designers)
	}
	outcome.Nearest = t.nearest
	for _, l := range t.found {
		outcome.Boards = append(outcome.Boards, l.board)
	}
	return outcome
}

func newDesigners(r Request) []*designer {
	t := &team{known: map[grid.Grid]bool{}}
	each := searchMemory
	if !r.Puzzle {
		each += growerMemory
	}
	r.Jobs = min(r.Jobs, Memory/each)
	designers := make([]*designer, r.Jobs)
	for i := range designers {
		designers[i] = &designer{team: t, Request: r, rng: rand.New(rand.NewPCG(r.Seed, threadStream(i)))}
	}
	return designers
}

// A seed has a stream of random numbers for each thread, and for each task of each stage of a pack.
func threadStream(thread int) uint64    { return uint64(thread) }
func taskStream(stage, task int) uint64 { return uint64(1+stage)<<32 + uint64(task) }

// grow returns a board that the solver has not seen yet.
func (d *designer) grow(stop search.Stop, round int) (l level) {
	request := grow.Request{Width: d.Width, Height: d.Height, Throws: d.Throws, Unique: d.Unique, Decorate: !d.Tidy}
	l.board, l.throws = d.grower.Grow(stop, request, d.rng, round)
	return l
}

func together(designers []*designer, work func(*designer)) {
	var threads sync.WaitGroup
	for _, d := range designers {
		threads.Go(func() { work(d) })
	}
	threads.Wait()
}

// saw notes the answer to a board that is all that was asked, but for its throws.
func (d *designer) saw(throws int) {
	d.mu.Lock()
	defer d.mu.Unlock()
	isNearer := throws > d.nearest
	if d.Throws > 0 {
		isNearer = distance(throws, d.Throws) < distance(d.nearest, d.Throws)
	}
	if isNearer {
		d.nearest = throws
		d.Progress(len(d.found), d.nearest)
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

// Memory is the cap for all threads together. It limits their number, and never
// what each may take: a full table changes the count of nodes, which a climb scores.
const Memory = 1 << 30

// These are the shares of one thread. The grower's allows for garbage.
const searchMemory, growerMemory = 16 << 20, 112 << 20

// solve returns a board's answer if it is within the limit, and 0 throws if it is
// not, or the nodes are spent, or it was stopped. Nodes are not counted if 0.
func (d *designer) solve(stop search.Stop, g *grid.Grid, limit int, nodes int64) level {
	request := search.Request{Limit: limit, Routes: 2, Memory: searchMemory, Nodes: nodes, Stop: stop}
	a := d.solver.Solve(g, request)
	if !a.Counted {
		return level{board: *g, nodes: a.Nodes}
	}
	return level{board: *g, throws: a.Throws, unique: a.Routes == 1, route: rules.Replay(g, string(a.Route)), nodes: a.Nodes}
}

// suits reports whether a solved board is all that was asked, but for its throws.
func (r *Request) suits(l *level) bool {
	return (l.unique || !r.Unique) && (!r.Puzzle || l.isPuzzle()) && r.spreadOf(l).flaws == 0 && r.offDifficulty(l) == 0
}

// offDifficulty returns how far a board's difficulty lies outside the wanted range.
func (r *Request) offDifficulty(l *level) float64 {
	if r.Difficulty[1] == 0 {
		return 0
	}
	difficulty := l.difficulty()
	return max(0, r.Difficulty[0]-difficulty, difficulty-r.Difficulty[1])
}

// isNew reports whether a board is unlike all before, and remembers it. A puzzle that
// is another one turned or mirrored is not new. The caller holds d.mu, or is alone.
func (d *designer) isNew(g grid.Grid) bool {
	images := g.Images()
	isKnown := func(image grid.Grid) bool { return d.known[image] }
	if isKnown(g) || d.Puzzle && slices.ContainsFunc(images[:], isKnown) {
		return false
	}
	d.known[g] = true
	return true
}

// confirm reports whether the solver agrees with what a search has claimed.
func (d *designer) confirm(stop search.Stop, l *level) bool {
	claimed := l.throws
	if claimed == 0 { // the search found nothing, and there may be no board
		return false
	}
	*l = d.solve(stop, &l.board, claimed, 0)
	return l.throws == claimed && d.suits(l)
}

// tidy, if it was asked for, removes blocks until none can go without changing
// the answer or its uniqueness, or spoiling what was asked. It reports false if it
// was stopped first.
func (d *designer) tidy(stop search.Stop, l *level) bool {
	if !d.Tidy {
		return true
	}
	// On a large board most blocks are idle, so they are first tried many at a time.
	const blocksPerTry = 32
	for run := max(1, l.board.Blocks()/blocksPerTry); ; run = max(1, run/2) {
		before := l.board
		pairs := slices.DeleteFunc(slices.Collect(before.EachBlock), func(p grid.Point) bool {
			return !d.symmetry.leads(&before, p) || d.symmetry.isKept(&before, p, d.Kept)
		})
		for some := range slices.Chunk(pairs, run) {
			g := l.board
			for _, p := range some {
				d.symmetry.flip(&g, p)
			}
			without := d.solve(stop, &g, l.throws, 0)
			if stop() {
				return false
			}
			if without.throws == l.throws && without.unique == l.unique && d.suits(&without) {
				*l = without
			}
		}
		if run == 1 && l.board == before {
			return true
		}
	}
}
