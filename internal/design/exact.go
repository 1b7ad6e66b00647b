package design

import (
	"math/rand/v2"
	"sync/atomic"

	"github.com/curling/curling/internal/solve/search"
)

// exact finds boards with a set answer. Task i depends on the seed and on i
// alone, never on a clock, and tasks are collected in order. So the number of
// threads cannot change the boards.
type exact struct {
	enough atomic.Bool
	stage  int // of the pack

	wanted    int // boards in all, with those found before
	started   int // tasks
	collected int
	finished  map[int]level // by task, until it is collected

	maxFailures int // tasks in a row that may find no new board
	failures    int
}

// find adds so many boards that meet a stage's request, unless so many tasks in a row fail. Another
// call goes on with the next tasks.
func (e *exact) find(stop search.Stop, r Request, designers []*designer, boards, maxFailures int) {
	*e = exact{
		stage:       e.stage,
		wanted:      len(designers[0].found) + boards,
		started:     e.collected,
		collected:   e.collected,
		finished:    map[int]level{},
		maxFailures: maxFailures,
	}
	together(designers, func(d *designer) {
		d.Request = r
		e.work(func() bool { return e.enough.Load() || stop() }, d)
	})
}

func (e *exact) work(stop search.Stop, d *designer) {
	for !stop() {
		d.mu.Lock()
		task := e.started
		e.started++
		d.mu.Unlock()
		d.rng = rand.New(rand.NewPCG(d.Seed, taskStream(e.stage, task)))
		d.symmetry = d.Symmetry.nth(d.Seed + uint64(e.stage+task))
		if l := d.attempt(stop); !stop() {
			e.collect(d, task, l)
		}
	}
}

func (e *exact) collect(d *designer, task int, l level) {
	d.mu.Lock()
	defer d.mu.Unlock()
	e.finished[task] = l
	for len(d.found) < e.wanted && e.failures < e.maxFailures {
		l, ok := e.finished[e.collected]
		if !ok {
			return
		}
		delete(e.finished, e.collected)
		e.collected++
		e.failures++
		if l.throws > 0 && d.isNew(l.board) && (!d.mindsBorder() || d.border.admit(&l.board)) {
			d.found = append(d.found, l)
			e.failures = 0
			d.Progress(len(d.found), d.nearest)
		}
	}
	e.enough.Store(true)
}

// attempt returns one board, or no throws. The search for a puzzle gives up in
// time, so that other tasks can try; any other goes on with more and more effort.
func (d *designer) attempt(stop search.Stop) level {
	for round := 0; !stop() && (round == 0 || !d.Puzzle); round++ {
		var l level
		switch {
		case d.Puzzle:
			l = d.puzzle(stop)
		case d.Throws <= d.Width+d.Height: // annealing seldom gets further
			l = d.anneal(stop, 2000<<min(round, 3))
		}
		if l.throws == 0 && !d.Puzzle {
			l = d.grow(stop, round)
		}
		if l.throws != d.Throws && d.Throws > 0 {
			d.saw(l.throws)
		} else if d.confirm(stop, &l) && d.tidy(stop, &l) {
			d.saw(l.throws)
			return l
		}
	}
	return level{}
}
