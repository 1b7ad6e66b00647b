package explain

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/judge/explain/picture"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/shrink"
	"github.com/curling/curling/internal/words"
)

const shrinkTime = time.Minute // after which the input is given as it stands

// canBeShrunk leaves out an input that nobody will see: without Everything, it serves only to name mistakes.
func (q *inquiry) canBeShrunk() bool {
	switch {
	case q.fault.Boards == nil || q.BeforeReading || q.shrunk != nil:
		return false
	case q.fault.Verdict == trial.WrongAnswer:
		return true
	case q.fault.Verdict == trial.Crash:
		return q.hasFailed()
	}
	return q.Depth == Everything
}

// shrink makes the failing input as small as it can.
func (q *inquiry) shrink(ctx context.Context) error {
	q.deadline = time.Now().Add(shrinkTime)
	fault, by := q.fault, method(shrink.File)
	if fault.Verdict.IsOverLimit() {
		best, minimal, err := q.shrunkOverLimit(ctx, fault)
		q.describe(cmp.Or(best, fault))
		q.Minimal = minimal && err == nil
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
	if q.Minimal && q.FailedCheck == nil && q.hasFailed() {
		q.placeShrunk(best.Boards)
	}
	return err
}

// describe shows the trial that the fault was shrunk to.
func (q *inquiry) describe(t *trial.Trial) {
	const shownWords, shownWordRunes = 120, 40
	q.shrunk = t
	q.Detail = t.Detail
	q.Input = string(grid.ContestFile(t.Boards))
	q.Expected = t.Expected
	q.Stderr = t.Errors
	q.Actual = nil
	for _, word := range t.Actual[:min(len(t.Actual), shownWords)] {
		q.Actual = append(q.Actual, fmt.Sprintf("%.*s", shownWordRunes, word))
	}
	q.Board = max(0, t.FirstWrong()) + 1
	q.describeRoute(t.Boards[q.Board-1], len(t.Boards))
}

// describeRoute draws the failing board with its shortest route, even if that is over the limit.
func (q *inquiry) describeRoute(g grid.Grid, boards int) {
	const effort = 100_000 // nodes
	var solver search.Solver
	subject := "The board"
	if boards > 1 {
		subject = fmt.Sprint("Board ", q.Board)
	}
	route := string(solver.Solve(&g, search.Request{Limit: grid.ContestLimit}).Route)
	q.Route = route
	if route == "" {
		route = string(solver.Try(&g, search.Request{}, effort).Route)
	}
	switch throws := words.Count(len(route), "throw"); {
	case q.Route != "":
		q.RouteSentence = fmt.Sprintf("%s takes %s: %s.", subject, throws, route)
	case route != "":
		q.RouteSentence = fmt.Sprintf("%s takes %s, which is over the limit of %d.", subject, throws, grid.ContestLimit)
	default:
		q.RouteSentence = fmt.Sprintf("%s has no route within %d throws.", subject, grid.ContestLimit)
	}
	const mostCells = 1000 // in all frames
	throws := rules.Replay(&g, route)
	if len(throws)*g.Width*g.Height > mostCells {
		throws = nil
	}
	q.RoutePicture = picture.Route(g, throws).String()
}

func (q *inquiry) mayNotRead() bool {
	return q.fault.Boards != nil && !q.fault.Verdict.IsOverLimit() &&
		(q.fault.Verdict == trial.Crash || len(q.fault.Actual) == 0)
}

// checkThatItReads gives the program no input, and no end of input. One that reads
// waits for it. If this one ends all the same, no board is to blame.
func (q *inquiry) checkThatItReads(ctx context.Context) error {
	limit := min(q.runner.TimeLimit, 2*q.fault.Time+200*time.Millisecond)
	o, err := q.runner.Execute(ctx, process.Job{WithholdInput: true, Time: limit})
	if err != nil || o.TimedOut {
		return err
	}
	q.Detail, q.BeforeReading = q.fault.Detail+", before reading any input", true
	if q.fault.Verdict == trial.Malformed {
		q.Detail = "the program ends with no output, before reading any input; " +
			"is a freopen left in, or is main never called?"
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
func (q *inquiry) shrunkBy(
	ctx context.Context, t *trial.Trial, limit time.Duration, by method,
) (best *trial.Trial, finished bool, err error) {
	best, finished = t, true
	by(t.Boards, func(boards []grid.Grid) bool {
		finished = finished && time.Now().Before(q.deadline)
		if !finished || err != nil {
			return false
		}
		q.Progress("shrinking the input: " + words.Count(len(best.Boards), "board"))
		var smaller *trial.Trial
		smaller, err = trial.RunText(ctx, q.runner, boards, grid.ContestFile(boards), limit)
		if err != nil || smaller.Verdict != t.Verdict || smaller.Failed() != t.Failed() {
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

// shrunkOverLimit shrinks a file that took too much time or memory, and reports whether the result is minimal.
//
// Each failing try costs the whole limit, so for time it shrinks under a much shorter one. If the
// result still fails under the real limit, the program hangs. If not it is merely slow, and no
// input is both small and sure to fail again, so the file stays whole.
func (q *inquiry) shrunkOverLimit(ctx context.Context, t *trial.Trial) (*trial.Trial, bool, error) {
	idle, err := trial.Run(ctx, q.runner, []grid.Grid{shrink.Smallest})
	if err != nil || idle.Verdict == t.Verdict {
		return idle, true, err
	}
	if t.Verdict == trial.MemoryLimit {
		return q.shrunkBy(ctx, t, q.runner.TimeLimit, shrink.File)
	}
	shortLimit := min(q.runner.TimeLimit, 3*idle.Time+100*time.Millisecond)
	few, hangs, err := q.shrunkUnder(ctx, t, shortLimit, halve)
	if err != nil || !hangs {
		return t, false, err
	}
	return q.shrunkUnder(ctx, few, shortLimit, shrink.File)
}

// halve keeps either half of the boards for as long as one fails.
func halve(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid {
	for len(boards) > 1 {
		first, second := boards[:len(boards)/2], boards[len(boards)/2:]
		switch {
		case fails(first):
			boards = first
		case fails(second):
			boards = second
		default:
			return boards
		}
	}
	return boards
}

// shrunkUnder shrinks under a short limit, and reports whether the result is
// finished and fails under the real one too. If it passes there, it returns t.
func (q *inquiry) shrunkUnder(ctx context.Context, t *trial.Trial, limit time.Duration, by method) (
	*trial.Trial, bool, error,
) {
	smaller, finished, err := q.shrunkBy(ctx, t, limit, by)
	if err != nil || smaller == t {
		return t, finished, err
	}
	confirmed, err := trial.Run(ctx, q.runner, smaller.Boards)
	if err != nil || confirmed.Verdict != trial.TimeLimit {
		return t, false, err
	}
	return confirmed, finished, nil
}
