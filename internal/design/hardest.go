package design

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/curling/curling/internal/solve/search"
)

// hardest keeps the boards with the longest routes that the grower can find, or
// the most difficult puzzles.
type hardest struct{ marks []float64 } // of the boards so far, highest first

// confirmTime is as long as the solver may take over a board. One that it cannot
// solve in a moment would be of no use to the other commands.
const confirmTime = 2 * time.Second

func (h *hardest) work(stop search.Stop, d *designer) {
	runsEach := time.Duration((d.Boards + d.Jobs - 1) / d.Jobs)
	if d.Puzzle {
		h.workOnPuzzles(stop, d, time.Until(d.Deadline)/runsEach)
		return
	}
	for round := 0; !stop(); {
		began := time.Now()
		l, tooHard := d.grow(stop, round), false
		if h.wants(d, float64(l.throws)) {
			tooHard = !d.confirm(within(confirmTime, stop), &l)
			if !tooHard && d.tidy(stop, &l) {
				h.keep(d, l, float64(l.throws))
			}
		}
		// A round takes two or three times as long as the one before.
		switch took, left := time.Since(began), time.Until(d.Deadline)/runsEach; {
		case tooHard || took > left:
			round = max(0, round-1)
		case 6*took < left:
			round++
		}
	}
}

// workOnPuzzles takes one puzzle from each climb, so that they are not alike. A
// thread's share of the time goes to a few climbs, since some start badly.
func (h *hardest) workOnPuzzles(stop search.Stop, d *designer, share time.Duration) {
	const shortestClimb = 200 * time.Millisecond             // if that leaves too little time for all boards, there are fewer
	const climbs, leastMark = 3, math.SmallestNonzeroFloat64 // that mark is wanted only while boards are missing
	for !stop() {
		d.symmetry = d.Symmetry.nth(d.rng.Uint64())
		l := d.hardestPuzzle(within(max(share/climbs, shortestClimb), stop))
		// A puzzle that took all this time is worth a moment more, even after a stop.
		if l.throws > 0 && (d.tidy(within(confirmTime, nil), &l) || h.wants(d, leastMark)) {
			h.keep(d, l, l.difficulty())
		}
	}
}

// within returns a Stop that also ends the work after the given time.
func within(span time.Duration, stop search.Stop) search.Stop {
	deadline := time.Now().Add(span)
	return func() bool { return stop.Now() || time.Now().After(deadline) }
}

func (h *hardest) wants(d *designer, mark float64) bool {
	d.mu.Lock()
	defer d.mu.Unlock()
	return mark > 0 && (len(h.marks) < d.Boards || mark > h.marks[len(h.marks)-1])
}

func (h *hardest) keep(d *designer, l level, mark float64) {
	d.mu.Lock()
	defer d.mu.Unlock()
	if !d.isNew(l.board) {
		return
	}
	at, _ := slices.BinarySearchFunc(h.marks, mark, func(kept, mark float64) int { return cmp.Compare(mark, kept) })
	n := min(len(h.marks)+1, d.Boards)
	h.marks, d.found = slices.Insert(h.marks, at, mark)[:n], slices.Insert(d.found, at, l)[:n]
	d.nearest = d.found[0].throws
	d.Progress(n, d.nearest)
}
