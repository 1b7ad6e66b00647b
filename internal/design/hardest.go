package design

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"
)

// hardest keeps the boards with the longest routes that the grower can find.
type hardest struct{ throws []int } // of the boards so far, longest first

// confirmTime is as long as the solver may take over a board. One that it cannot
// solve in a moment would be of no use to the other commands.
const confirmTime = 2 * time.Second

func (h *hardest) work(ctx context.Context, d *designer, thread int) {
	d.rng = rand.New(rand.NewPCG(d.Seed, uint64(thread)))
	deadline, _ := ctx.Deadline()
	runsEach := (d.Request.Boards + d.Jobs - 1) / d.Jobs
	for round := 0; ctx.Err() == nil; {
		began := time.Now()
		l, tooHard := d.grow(ctx, round), false
		if h.wants(d.team, l.throws) {
			soon, cancel := context.WithTimeout(ctx, confirmTime)
			if tooHard = !d.confirm(soon, &l); !tooHard && d.tidy(ctx, &l) {
				d.saw(l.throws)
				h.keep(d.team, l)
			}
			cancel()
		}
		// A round takes two or three times as long as the one before.
		switch took, left := time.Since(began), time.Until(deadline)/time.Duration(runsEach); {
		case tooHard || took > left:
			round = max(0, round-1)
		case 6*took < left:
			round++
		}
	}
}

func (h *hardest) wants(s *team, throws int) bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return throws > 0 && (len(h.throws) < s.Request.Boards || throws > h.throws[len(h.throws)-1])
}

func (h *hardest) keep(s *team, l level) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.known[l.board] {
		return
	}
	s.known[l.board] = true
	at, _ := slices.BinarySearchFunc(h.throws, l.throws, func(kept, throws int) int { return throws - kept })
	n := min(len(h.throws)+1, s.Request.Boards)
	h.throws, s.Outcome.Boards = slices.Insert(h.throws, at, l.throws)[:n], slices.Insert(s.Outcome.Boards, at, l.board)[:n]
	s.Progress(n, s.Nearest)
}
