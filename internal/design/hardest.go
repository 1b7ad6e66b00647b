package design

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// hardest keeps the boards with the longest routes that the grower can find, or
// the most difficult puzzles.
type hardest struct{ marks []float64 } // of the boards so far, highest first

// confirmTime is as long as the solver may take over a board. One that it cannot
// solve in a moment would be of no use to the other commands.
const confirmTime = 2 * time.Second

func (h *hardest) work(ctx context.Context, d *designer) {
	deadline, _ := ctx.Deadline()
	runsEach := time.Duration((d.Boards + d.Jobs - 1) / d.Jobs)
	if d.Puzzle {
		h.workOnPuzzles(ctx, d, time.Until(deadline)/runsEach)
		return
	}
	for round := 0; ctx.Err() == nil; {
		began := time.Now()
		l, tooHard := d.grow(ctx, round), false
		if h.wants(d.team, float64(l.throws)) {
			soon, cancel := context.WithTimeout(ctx, confirmTime)
			tooHard = !d.confirm(soon, &l)
			cancel()
			if !tooHard && d.tidy(ctx, &l) {
				h.keep(d.team, l, float64(l.throws))
			}
		}
		// A round takes two or three times as long as the one before.
		switch took, left := time.Since(began), time.Until(deadline)/runsEach; {
		case tooHard || took > left:
			round = max(0, round-1)
		case 6*took < left:
			round++
		}
	}
}

// workOnPuzzles takes one puzzle from each climb, so that they are not alike. A
// thread's share of the time goes to a few climbs, since some start badly.
func (h *hardest) workOnPuzzles(ctx context.Context, d *designer, share time.Duration) {
	const climbs = 3
	for ctx.Err() == nil {
		soon, cancel := context.WithTimeout(ctx, share/climbs)
		l := d.hardestPuzzle(soon)
		cancel()
		if l.throws > 0 && d.tidy(ctx, &l) {
			h.keep(d.team, l, l.difficulty())
		}
	}
}

func (h *hardest) wants(t *team, mark float64) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return mark > 0 && (len(h.marks) < t.Boards || mark > h.marks[len(h.marks)-1])
}

func (h *hardest) keep(t *team, l level, mark float64) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.known[l.board] {
		return
	}
	t.known[l.board] = true
	at, _ := slices.BinarySearchFunc(h.marks, mark, func(kept, mark float64) int { return cmp.Compare(mark, kept) })
	n := min(len(h.marks)+1, t.Boards)
	h.marks, t.found = slices.Insert(h.marks, at, mark)[:n], slices.Insert(t.found, at, l)[:n]
	t.nearest = t.found[0].throws
	t.Progress(n, t.nearest)
}
