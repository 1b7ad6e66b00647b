// Package judge runs someone's program on contest files until it finds a fault,
// and then shrinks the input and names the mistake.
package judge

import (
	"context"
	"fmt"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/suite"
)

// Options say what to judge, and how hard.
type Options struct {
	Command   []string
	Budget    time.Duration // for finding a fault; explaining it takes longer
	TimeLimit time.Duration // for one file
	Seed      uint64
	Jobs      int
	Progress  func(string) // is told what is going on, by any thread
}

type judge struct {
	Options
	witnesses [][]grid.Grid
	cases     []suite.Case
}

// Run judges the program. An error means that it could not be run, or ctx ended.
func Run(ctx context.Context, options Options) (*Report, error) {
	j := &judge{Options: options, witnesses: witnessFiles(), cases: suite.Cases()}
	h, err := j.hunt(ctx)
	if err != nil {
		return nil, err
	}
	report := &Report{Verdict: NoFault, Seed: j.Seed, Boards: h.boards, Files: len(h.passed)}
	switch {
	case h.fault != nil:
		err = j.explain(ctx, h.fault, report)
		report.AlsoSlow = h.slow != nil
	case h.slow != nil:
		err = j.explainSlow(ctx, h.slow, report)
	}
	return report, err
}

// A hunt is the search for a fault. Of several it keeps the one in the earliest
// file, so that a seed gives the same fault however the threads run.
type hunt struct {
	mu              sync.Mutex
	next            int
	fault, slow     *trial
	faultAt, slowAt int
	passed          map[int]int // the size of each file that had no fault
	boards          int         // their sum
}

func (j *judge) hunt(ctx context.Context) (*hunt, error) {
	h, deadline := &hunt{passed: map[int]int{}}, time.Now().Add(j.Budget)
	threads, ctx := errgroup.WithContext(ctx)
	for range j.Jobs {
		threads.Go(func() error {
			for {
				h.mu.Lock()
				number, light, over := h.next, h.slow != nil, h.fault != nil
				h.next++
				h.mu.Unlock()
				if over || number > 0 && time.Now().After(deadline) {
					return nil
				}
				t, err := j.try(ctx, j.file(number, light), j.TimeLimit)
				if err != nil {
					return err
				}
				j.Progress(fmt.Sprintf("judging: %d boards right", h.record(number, t)))
			}
		})
	}
	err := threads.Wait()
	for number, boards := range h.passed {
		if h.fault != nil && number > h.faultAt {
			h.boards -= boards
			delete(h.passed, number)
		}
	}
	return h, err
}

// record returns how many boards have passed. Running out of time does not end
// the hunt: lighter files can still show the program to be wrong as well.
func (h *hunt) record(number int, t *trial) int {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case t.verdict == NoFault:
		h.passed[number] = len(t.boards)
		h.boards += len(t.boards)
	case t.verdict == TimeLimit && (h.slow == nil || number < h.slowAt):
		h.slow, h.slowAt = t, number
	case t.verdict != TimeLimit && (h.fault == nil || number < h.faultAt):
		h.fault, h.faultAt = t, number
	}
	return h.boards
}
