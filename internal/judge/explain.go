package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/shrink"
	"github.com/curling/curling/internal/words"
)

const (
	shrinkTime = time.Minute // after which the input is given as it stands
	reruns     = 4           // to see whether the program repeats itself
)

// A shrinking holds the smallest trial so far that has the first one's verdict.
type shrinking struct {
	*judge
	best     *trial
	limit    time.Duration
	deadline time.Time
	cut      bool
	err      error
}

func (j *judge) shrinking(t *trial, limit time.Duration) *shrinking {
	return &shrinking{judge: j, best: t, limit: limit, deadline: time.Now().Add(shrinkTime)}
}

// test returns the function that package shrink asks.
func (s *shrinking) test(ctx context.Context) func([]grid.Grid) bool {
	return func(boards []grid.Grid) bool {
		if s.cut = s.cut || time.Now().After(s.deadline); s.cut || s.err != nil {
			return false
		}
		s.Progress("shrinking the input: " + words.Count(len(s.best.boards), "board"))
		var t *trial
		if t, s.err = s.try(ctx, boards, s.limit); s.err != nil || t.verdict != s.best.verdict {
			return false
		}
		s.best = t
		return true
	}
}

// explain fills in the report on any fault but the time limit.
func (j *judge) explain(ctx context.Context, fault *trial, report *Report) error {
	s := j.shrinking(fault, j.TimeLimit)
	fails := s.test(ctx)
	if fault.verdict == WrongAnswer { // a short cut: the wrong board, or all up to it
		i := fault.firstWrong()
		_ = fails(fault.boards[i:i+1]) || fails(fault.boards[:i+1])
	}
	if shrink.File(s.best.boards, fails); s.err != nil {
		return s.err
	}
	report.describe(s.best)
	for _, t := range []*trial{fault, s.best} {
		for i := 0; i < reruns && !report.Flaky; i++ {
			again, err := j.try(ctx, t.boards, j.TimeLimit)
			if err != nil {
				return err
			}
			report.Flaky = again.verdict != t.verdict || t.answered() && !slices.Equal(again.actual, t.actual)
		}
	}
	report.Minimal = !s.cut && !report.Flaky
	if fault.verdict == Malformed && len(s.best.boards) == 1 && longerSide(s.best.boards[0]) <= smallSize {
		return nil // there are no answers to go by
	}
	return j.diagnose(ctx, s.best, report)
}

// explainSlow fills in the report on a file that took too long.
//
// Each failing try costs the whole time limit, so it first shrinks under a much
// shorter one. If the result still fails under the real limit, the program hangs.
// If not it is merely slow, and no input is both minimal and sure to fail again.
func (j *judge) explainSlow(ctx context.Context, slow *trial, report *Report) error {
	confirmed := j.shrinking(slow, j.TimeLimit)
	confirm := confirmed.test(ctx)
	if !confirm(slow.boards) { // with the machine to itself
		report.Detail = fmt.Sprintf("one file ran past the limit of %v, but not when it was run again alone", j.TimeLimit)
		if again, err := j.try(ctx, slow.boards, j.TimeLimit); err != nil || again.verdict == NoFault {
			return err
		}
		report.Flaky = true
	}
	idle, err := j.try(ctx, []grid.Grid{shrink.Smallest}, j.TimeLimit)
	if err != nil {
		return err
	}
	if idle.verdict == TimeLimit {
		report.describe(idle)
		report.Minimal = true
		return nil
	}
	hasty := j.shrinking(slow, min(j.TimeLimit, 3*idle.took+100*time.Millisecond))
	if boards := halve(slow.boards, hasty.test(ctx)); confirm(boards) {
		report.Minimal = confirm(shrink.File(boards, hasty.test(ctx))) && !hasty.cut
	} else {
		halve(slow.boards, confirm)
	}
	report.describe(confirmed.best)
	return errors.Join(confirmed.err, hasty.err)
}

// halve keeps either half of the boards for as long as one fails.
func halve(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid {
	for len(boards) > 1 {
		if first, second := boards[:len(boards)/2], boards[len(boards)/2:]; fails(first) {
			boards = first
		} else if fails(second) {
			boards = second
		} else {
			break
		}
	}
	return boards
}
