package judge

import (
	"context"
	"sync"
	"time"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/words"
)

// hunt looks for a fault until the budget is spent. Files are made from their numbers and
// judged in that order, so a seed gives the same fault however the threads run.
func (j *Judged) hunt(ctx context.Context) error {
	jobs, deadline := j.options.Explain.Jobs, time.Now().Add(j.options.Budget)
	for next := 0; j.fault == nil; next++ {
		t, err := j.firstFailure(ctx, &next, jobs, deadline)
		if t == nil {
			return err
		}
		// Copies of a program may trouble each other, through a scratch file or the load.
		if jobs > 1 && (t.Verdict != trial.TimeLimit || j.slow == nil) {
			began := time.Now()
			if t, err = trial.RunFile(ctx, j.Runner, t.File); err != nil {
				return err
			}
			deadline = deadline.Add(time.Since(began))
		}
		isFirstSlow := j.slow == nil && t.Verdict == trial.TimeLimit
		if j.count(t) {
			jobs, j.failedOnlyInParallel = 1, true
		}
		if isFirstSlow { // begin the light files with the first, whichever file was slow
			next = min(next, len(j.options.Tests)+len(witnesses())-1)
		}
	}
	return nil
}

// firstFailure counts the files from next on that pass, and returns the first that
// does not, with its number in next. It returns nil once the budget is spent,
// which is never before the user's own files and one of ours are judged.
func (j *Judged) firstFailure(ctx context.Context, next *int, jobs int, deadline time.Time) (*trial.Trial, error) {
	type result struct {
		*trial.Trial
		err error
	}
	// Runs under way are left to finish: one that is killed may leave a file behind
	// that spoils the next.
	var threads sync.WaitGroup
	defer threads.Wait()

	light := j.slow != nil
	var running []chan result
	for {
		for number := *next + len(running); len(running) < jobs && (number <= len(j.options.Tests) || time.Now().Before(deadline)); number++ {
			done := make(chan result, 1)
			running = append(running, done)
			threads.Go(func() {
				t, err := trial.RunFile(ctx, j.Runner, j.file(number, light))
				done <- result{t, err}
			})
		}
		if len(running) == 0 {
			return nil, nil
		}
		r := <-running[0]
		if r.err != nil || r.Failed() {
			return r.Trial, r.err
		}
		j.count(r.Trial)
		j.options.Explain.Progress("judging: " + words.Count(j.boards, "board") + " right")
		running = running[1:]
		*next++
	}
}
