package design

import (
	"context"
	"math/rand/v2"

	"github.com/curling/curling/internal/grid"
)

// exact finds boards with a set answer. Task i depends on the seed and on i
// alone, never on a clock, and tasks are collected in order. So the number of
// threads cannot change the boards.
type exact struct {
	started, collected int
	finished           map[int]grid.Grid
	stop               func()
}

func (e *exact) work(ctx context.Context, d *designer, _ int) {
	for {
		d.mu.Lock()
		task := e.started
		e.started++
		d.mu.Unlock()
		d.rng = rand.New(rand.NewPCG(d.Seed, uint64(task)))
		g, ok := d.exactly(ctx)
		if !ok {
			return
		}
		e.collect(d.team, task, g)
	}
}

func (e *exact) collect(s *team, task int, g grid.Grid) {
	s.mu.Lock()
	defer s.mu.Unlock()
	e.finished[task] = g
	for len(s.Outcome.Boards) < s.Request.Boards {
		g, ok := e.finished[e.collected]
		if !ok {
			return
		}
		delete(e.finished, e.collected)
		if e.collected++; !s.known[g] {
			s.known[g], s.Outcome.Boards = true, append(s.Outcome.Boards, g)
			s.Progress(len(s.Outcome.Boards), s.Nearest)
		}
	}
	e.stop()
}

// exactly finds one board, with more effort in each round, unless ctx ends first.
func (d *designer) exactly(ctx context.Context) (grid.Grid, bool) {
	for round := 0; ctx.Err() == nil; round++ {
		var l level
		if d.Throws <= d.Width+d.Height { // annealing seldom gets further
			l = d.anneal(ctx, 2000<<min(round, 3))
		}
		if l.throws == 0 {
			l = d.grow(ctx, round)
		}
		if l.throws == d.Throws && d.confirm(ctx, &l) && d.tidy(ctx, &l) {
			d.saw(l.throws)
			return l.board, true
		}
		if l.throws != d.Throws {
			d.saw(l.throws)
		}
	}
	return grid.Grid{}, false
}
