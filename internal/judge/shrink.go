package judge

import (
	"context"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/shrink"
	"github.com/curling/curling/internal/words"
)

const shrinkTime = time.Minute // after which the input is given as it stands

// A method looks for fewer or smaller boards that still fail.
type method func(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid

// shrunk returns the smallest trial with t's verdict that the method finds under a
// time limit, and whether the method ran to its end.
func (j *judge) shrunk(ctx context.Context, t *trial, limit time.Duration, by method) (best *trial, finished bool, err error) {
	best, finished = t, true
	deadline := time.Now().Add(shrinkTime)
	by(t.Boards, func(boards []grid.Grid) bool {
		finished = finished && time.Now().Before(deadline)
		if !finished || err != nil {
			return false
		}
		j.Progress("shrinking the input: " + words.Count(len(best.Boards), "board"))
		var smaller *trial
		smaller, err = j.try(ctx, boards, limit)
		if err != nil || smaller.verdict != t.verdict || !smaller.failed() {
			return false
		}
		best = smaller
		return true
	})
	return best, finished, err
}

// wrongBoardFirst is shrink.File with a short cut: the wrong board, or all up to it.
func wrongBoardFirst(wrong int) method {
	return func(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid {
		for _, fewer := range [][]grid.Grid{boards[wrong : wrong+1], boards[:wrong+1]} {
			if fails(fewer) {
				return shrink.File(fewer, fails)
			}
		}
		return shrink.File(boards, fails)
	}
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

// shrunkHeavy shrinks a file that took too much time or memory, and reports whether
// the result is minimal.
//
// Each failing try costs the whole limit, so for time it first shrinks under a much
// shorter one. If the result still fails under the real limit, the program hangs.
// If not it is merely slow, and no input is both minimal and sure to fail again.
func (j *judge) shrunkHeavy(ctx context.Context, t *trial) (*trial, bool, error) {
	idle, err := j.try(ctx, []grid.Grid{shrink.Smallest}, j.TimeLimit)
	if err != nil || idle.verdict == t.verdict {
		return idle, true, err
	}
	if t.verdict == TimeLimit {
		haste := min(j.TimeLimit, 3*idle.Time+100*time.Millisecond)
		few, hangs, err := j.shrunkInHaste(ctx, t, haste, halve)
		if err != nil {
			return nil, false, err
		}
		if hangs {
			return j.shrunkInHaste(ctx, few, haste, shrink.File)
		}
	}
	best, _, err := j.shrunk(ctx, t, j.TimeLimit, halve)
	return best, false, err
}

// shrunkInHaste shrinks under a short limit, and reports whether the result is
// finished and fails under the real one too. If it passes there, it returns t.
func (j *judge) shrunkInHaste(ctx context.Context, t *trial, haste time.Duration, by method) (*trial, bool, error) {
	hasty, finished, err := j.shrunk(ctx, t, haste, by)
	if err != nil || hasty == t {
		return t, finished, err
	}
	confirmed, err := j.try(ctx, hasty.Boards, j.TimeLimit)
	if err != nil || confirmed.verdict != TimeLimit {
		return t, false, err
	}
	return confirmed, finished, nil
}
