package judge

import (
	"context"
	"sync"
	"time"

	"github.com/curling/curling/internal/words"
)

// A hunt is the search for a fault. Files are made from their numbers and judged in
// that order, so a seed gives the same fault however the threads run.
type hunt struct {
	boards, files        int    // that were answered rightly
	fault                *trial // ends the hunt
	slow                 *trial // does not, since lighter files may show the program to be wrong as well
	badExit              *trial // nor does this, since its answers are right
	failedOnlyInParallel bool   // a file failed beside other runs, and passed alone
}

// count records a trial, and reports whether its answers were right.
func (h *hunt) count(t *trial) bool {
	switch {
	case !t.failed():
		h.boards += len(t.Boards)
		h.files++
		if t.onlyExitIsBad && h.badExit == nil {
			h.badExit = t
		}
		return true
	case t.verdict == TimeLimit && h.slow == nil:
		h.slow = t
	case t.verdict != TimeLimit && h.fault == nil:
		h.fault = t
	}
	return false
}

func (j *judge) hunt(ctx context.Context) (*hunt, error) {
	h, jobs, deadline := new(hunt), j.Jobs, time.Now().Add(j.Budget)
	for next := 0; h.fault == nil; next++ {
		t, err := j.firstFailure(ctx, h, &next, jobs, deadline)
		if t == nil {
			return h, err
		}
		// Copies of a program may trouble each other, through a scratch file or the load.
		if jobs > 1 && (t.verdict != TimeLimit || h.slow == nil) {
			began := time.Now()
			if t, err = j.tryFile(ctx, t.File); err != nil {
				return nil, err
			}
			deadline = deadline.Add(time.Since(began))
		}
		wasHeavy := h.slow == nil
		if h.count(t) {
			jobs, h.failedOnlyInParallel = 1, true
		}
		if wasHeavy && h.slow != nil { // the light files are the same wherever this happens
			next = min(next, len(j.Tests)+len(j.witnesses)-1)
		}
	}
	return h, nil
}

// firstFailure counts the files from next on that pass, and returns the first that
// does not, with its number in next. It returns nil once the budget is spent,
// which is never before the user's own files and one of ours are judged.
func (j *judge) firstFailure(ctx context.Context, h *hunt, next *int, jobs int, deadline time.Time) (*trial, error) {
	type result struct {
		*trial
		err error
	}
	// Runs under way are left to finish: one that is killed may leave a file behind
	// that spoils the next.
	var threads sync.WaitGroup
	defer threads.Wait()

	light := h.slow != nil
	var running []chan result
	for {
		for number := *next + len(running); len(running) < jobs && (number <= len(j.Tests) || time.Now().Before(deadline)); number++ {
			done := make(chan result, 1)
			running = append(running, done)
			threads.Go(func() {
				t, err := j.tryFile(ctx, j.file(number, light))
				done <- result{t, err}
			})
		}
		if len(running) == 0 {
			return nil, nil
		}
		r := <-running[0]
		if r.err != nil || r.failed() {
			return r.trial, r.err
		}
		h.count(r.trial)
		j.Progress("judging: " + words.Count(h.boards, "board") + " right")
		running = running[1:]
		*next++
	}
}
