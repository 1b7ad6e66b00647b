package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/shrink"
	"github.com/curling/curling/internal/words"
)

const shrinkTime = time.Minute // after which the input is given as it stands

// shrink makes the failing input as small as it can, unless no input is to blame.
func (q *inquiry) shrink(ctx context.Context) error {
	q.deadline = time.Now().Add(shrinkTime)
	fault, by := &q.fault, method(shrink.File)
	if fault.Verdict.IsHeavy() {
		best, minimal, err := q.shrunkHeavy(ctx, fault)
		q.describe(cmp.Or(best, fault))
		q.Minimal = minimal && err == nil
		return err
	}
	if err := q.checkThatItReads(ctx); q.BeforeReading || err != nil {
		return err
	}
	if fault.Verdict == trial.WrongAnswer {
		by = wrongBoardFirst(fault.FirstWrong())
	}
	best, finished, err := q.shrunkBy(ctx, fault, q.runner.TimeLimit, by)
	q.describe(best)
	if err == nil {
		q.Flaky, err = q.isFlaky(ctx, fault, best)
	}
	q.Minimal = finished && !q.Flaky && err == nil
	return err
}

// describe shows the trial that the fault was shrunk to.
func (q *inquiry) describe(t *trial.Trial) {
	const shownTokens, shownTokenRunes = 120, 40
	q.Detail, q.shrunk, q.Input = t.Detail, t, string(grid.ContestFile(t.Boards))
	q.Expected, q.Stderr, q.Board = t.Expected, t.Errors, max(0, t.FirstWrong())+1
	for _, token := range t.Actual[:min(len(t.Actual), shownTokens)] {
		q.Actual = append(q.Actual, fmt.Sprintf("%.*s", shownTokenRunes, token))
	}
	g := &t.Boards[q.Board-1]
	var solver search.Solver
	q.Scene = draw.NoRoute(g, grid.ContestLimit)
	if a := solver.Solve(g, search.Request{Limit: grid.ContestLimit}); a.Status == search.Solved {
		q.Route, q.Scene = string(a.Route), draw.Played(g, string(a.Route), 0)
	} else if a := solver.Try(g, search.Request{}, 100_000); a.Status == search.Solved {
		q.Scene = draw.Played(g, string(a.Route), 0)
		q.Scene.Caption += fmt.Sprintf(", which is over the limit of %d", grid.ContestLimit)
	}
}

// checkThatItReads gives the program no input, and no end of input. One that reads
// waits for it. If this one ends all the same, no board is to blame.
func (q *inquiry) checkThatItReads(ctx context.Context) error {
	if q.fault.Verdict != trial.Crash && len(q.fault.Actual) > 0 {
		return nil
	}
	o, err := q.runner.Execute(ctx, process.Job{WithholdInput: true, Time: min(q.runner.TimeLimit, 2*q.fault.Time+200*time.Millisecond)})
	if err != nil || o.TimedOut {
		return err
	}
	q.Detail, q.BeforeReading = q.fault.Detail+", before reading any input", true
	if q.fault.Verdict == trial.Malformed {
		q.Detail = "the program ends with no output, before reading any input; is a freopen left in, or is main never called?"
	}
	return nil
}

// isFlaky runs trials again, to see whether the program repeats itself.
func (q *inquiry) isFlaky(ctx context.Context, trials ...*trial.Trial) (bool, error) {
	const reruns = 4
	for _, t := range slices.Repeat(trials, reruns) {
		again, err := trial.Run(ctx, q.runner, t.Boards)
		if err != nil || again.Verdict != t.Verdict || !slices.Equal(again.Answers(), t.Answers()) {
			return err == nil, err
		}
	}
	return false, nil
}

// A method looks for fewer or smaller boards that still fail.
type method func(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid

// shrunkBy returns the smallest trial with t's verdict that the method finds under a
// time limit, and whether the method ran to its end.
func (q *inquiry) shrunkBy(ctx context.Context, t *trial.Trial, limit time.Duration, by method) (best *trial.Trial, finished bool, err error) {
	best, finished = t, true
	by(t.Boards, func(boards []grid.Grid) bool {
		finished = finished && time.Now().Before(q.deadline)
		if !finished || err != nil {
			return false
		}
		q.Progress("shrinking the input: " + words.Count(len(best.Boards), "board"))
		var smaller *trial.Trial
		smaller, err = trial.RunText(ctx, q.runner, boards, grid.ContestFile(boards), limit)
		if err != nil || smaller.Verdict != t.Verdict || !smaller.Failed() {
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
func (q *inquiry) shrunkHeavy(ctx context.Context, t *trial.Trial) (*trial.Trial, bool, error) {
	idle, err := trial.Run(ctx, q.runner, []grid.Grid{shrink.Smallest})
	if err != nil || idle.Verdict == t.Verdict {
		return idle, true, err
	}
	if t.Verdict == trial.TimeLimit {
		haste := min(q.runner.TimeLimit, 3*idle.Time+100*time.Millisecond)
		few, hangs, err := q.shrunkInHaste(ctx, t, haste, halve)
		if err != nil {
			return nil, false, err
		}
		if hangs {
			return q.shrunkInHaste(ctx, few, haste, shrink.File)
		}
	}
	best, _, err := q.shrunkBy(ctx, t, q.runner.TimeLimit, halve)
	return best, false, err
}

// shrunkInHaste shrinks under a short limit, and reports whether the result is
// finished and fails under the real one too. If it passes there, it returns t.
func (q *inquiry) shrunkInHaste(ctx context.Context, t *trial.Trial, haste time.Duration, by method) (*trial.Trial, bool, error) {
	hasty, finished, err := q.shrunkBy(ctx, t, haste, by)
	if err != nil || hasty == t {
		return t, finished, err
	}
	confirmed, err := trial.Run(ctx, q.runner, hasty.Boards)
	if err != nil || confirmed.Verdict != trial.TimeLimit {
		return t, false, err
	}
	return confirmed, finished, nil
}
