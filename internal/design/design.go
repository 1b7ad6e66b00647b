// Package design searches for boards with a wanted answer. anneal.go changes
// random boards a little at a time, which gives open, natural ones; grow.go
// builds boards throw by throw, which reaches far longer routes. The solver
// confirms every board that either makes.
package design

import (
	"context"
	"math/rand/v2"
	"sync"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/search"
)

// A Request says what boards to find. The caller has checked its ranges.
type Request struct {
	Width, Height int
	Throws        int // 0 for as many as can be found
	Unique, Tidy  bool
	Boards, Jobs  int
	Seed          uint64
	Progress      func(boards, throws int) // called by one thread at a time
}

// An Outcome is the boards found, which may be too few.
type Outcome struct {
	Boards  []grid.Grid
	Nearest int // the answer nearest to the request, of any board seen
}

// A level is a board and its answer.
type level struct {
	board  grid.Grid
	throws int
	unique bool
}

// A team is what the threads share.
type team struct {
	Request
	Outcome
	mu    sync.Mutex
	known map[grid.Grid]bool
}

// A designer is one thread.
type designer struct {
	*team
	rng    *rand.Rand
	solver search.Solver
	grower grower
}

// Find searches until the request is met or ctx ends. With no set number of
// throws it goes on until ctx's deadline, which there must be.
func Find(ctx context.Context, r Request) Outcome {
	s := &team{Request: r, known: map[grid.Grid]bool{}}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	work := (&hardest{}).work
	if r.Throws > 0 {
		work = (&exact{finished: map[int]grid.Grid{}, stop: stop}).work
	}
	var threads sync.WaitGroup
	for thread := range r.Jobs {
		threads.Go(func() { work(ctx, &designer{team: s}, thread) })
	}
	threads.Wait()
	return s.Outcome
}

// saw notes the answer to a board that is as unique as the request needs.
func (s *team) saw(throws int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.Throws == 0 && throws > s.Nearest || s.Throws > 0 && distance(throws, s.Throws) < distance(s.Nearest, s.Throws) {
		s.Nearest = throws
		s.Progress(len(s.Outcome.Boards), s.Nearest)
	}
}

func distance(a, b int) int { return max(a-b, b-a) }

// solve returns a board's answer if it is within the limit, and 0 throws if it
// is not or ctx has ended.
func (d *designer) solve(ctx context.Context, g grid.Grid, limit int) level {
	memory := max(search.MinMemory, search.DefaultMemory/d.Jobs)
	if a := d.solver.Solve(ctx, &g, search.Request{Limit: limit, Routes: 2, Memory: memory}); a.Counted {
		return level{g, a.Throws, a.Routes == 1}
	}
	return level{}
}

// confirm reports whether the solver agrees with what a search has claimed.
func (d *designer) confirm(ctx context.Context, l *level) bool {
	claimed := l.throws
	*l = d.solve(ctx, l.board, claimed)
	return claimed > 0 && l.throws == claimed && (l.unique || !d.Unique)
}

// tidy, if it was asked for, removes blocks until none can go without changing
// the answer or its uniqueness. It reports false if ctx ended first.
func (d *designer) tidy(ctx context.Context, l *level) bool {
	for again := d.Tidy; again; {
		again = false
		before := l.board
		for p := range before.EachBlock {
			g := l.board
			g.Flip(p)
			without := d.solve(ctx, g, l.throws)
			if ctx.Err() != nil {
				return false
			}
			if without.throws == l.throws && without.unique == l.unique {
				*l, again = without, true
			}
		}
	}
	return true
}
