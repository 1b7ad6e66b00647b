package design

import (
	"context"
	"math/rand/v2"
	"sync/atomic"
)

// exact finds boards with a set answer. Task i depends on the seed and on i
// alone, never on a clock, and tasks are collected in order. So the number of
// threads cannot change the boards.
//
// It is also the tasks' context, which ends once there are enough. It passes each
// question on to its parent, because in a browser that is how time is noticed.
type exact struct {
	context.Context
	enough atomic.Bool

	wanted             int // in all, with those found before
	started, collected int
	finished           map[int]level
}

func (e *exact) Err() error {
	if e.enough.Load() {
		return context.Canceled
	}
	return e.Context.Err()
}

// findExactly adds so many boards of the team's Throws.
func findExactly(ctx context.Context, designers []*designer, boards int) {
	e := &exact{Context: ctx, wanted: len(designers[0].found) + boards, finished: map[int]level{}}
	together(designers, e.work)
}

func (e *exact) work(d *designer) {
	for e.Err() == nil {
		d.mu.Lock()
		task := e.started
		e.started++
		d.mu.Unlock()
		d.rng = rand.New(rand.NewPCG(d.Seed, uint64(d.Throws)<<32+uint64(task)))
		if l := d.attempt(e); e.Err() == nil {
			e.collect(d.team, task, l)
		}
	}
}

func (e *exact) collect(t *team, task int, l level) {
	t.mu.Lock()
	defer t.mu.Unlock()
	e.finished[task] = l
	for len(t.found) < e.wanted {
		l, ok := e.finished[e.collected]
		if !ok {
			return
		}
		delete(e.finished, e.collected)
		e.collected++
		if l.throws > 0 && !t.known[l.board] {
			t.known[l.board], t.found = true, append(t.found, l)
			t.Progress(len(t.found), t.nearest)
		}
	}
	e.enough.Store(true)
}

// attempt returns one board, or no throws. The search for a puzzle gives up in
// time, so that other tasks can try; any other goes on with more and more effort.
func (d *designer) attempt(ctx context.Context) level {
	for round := 0; ctx.Err() == nil && (round == 0 || !d.Puzzle); round++ {
		var l level
		switch {
		case d.Puzzle:
			l = d.puzzle(ctx)
		case d.Throws <= d.Width+d.Height: // annealing seldom gets further
			l = d.anneal(ctx, 2000<<min(round, 3))
		}
		if l.throws == 0 && !d.Puzzle {
			l = d.grow(ctx, round)
		}
		if l.throws != d.Throws {
			d.saw(l.throws)
		} else if d.confirm(ctx, &l) && d.tidy(ctx, &l) {
			d.saw(l.throws)
			return l
		}
	}
	return level{}
}
