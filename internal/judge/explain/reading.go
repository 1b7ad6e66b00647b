package explain

import (
	"context"
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/suite/mistake"
)

// isSmall reports whether one or two small boards show the fault.
func (q *inquiry) isSmall() bool {
	if q.shrunk == nil || !q.hasFailed() {
		return false
	}
	return len(q.shrunk.Boards) <= 2 && !slices.ContainsFunc(q.shrunk.Boards, mistake.IsLarge)
}

// checkReading tries the usual misreadings of the format.
func (q *inquiry) checkReading(ctx context.Context) error {
	boards := []grid.Grid{
		grid.FromSketch("S.#./..../.G.."),
		grid.FromSketch("S#/.G/#."),
		grid.FromSketch(".G./.../.S."),
	}
	plain, err := trial.Run(ctx, q.runner, boards)
	if err != nil {
		return err
	}
	if !plain.Failed() {
		unanswered := q.shrunk.Boards[min(len(q.shrunk.Actual), len(q.shrunk.Boards)):]
		if q.shrunk.Verdict == trial.Malformed && len(unanswered) > 0 && unanswered[0].Height == 1 {
			q.addClue("It answers 3 boards of other heights, but stops at one of height 1: only 0 0 ends the input.")
		}
		return nil
	}
	withCount := append(fmt.Appendln(nil, len(boards)), grid.ContestFile(boards)...)
	counted, err := trial.RunText(ctx, q.runner, boards, withCount, q.runner.TimeLimit)
	if err != nil {
		return err
	}
	if !counted.Failed() {
		q.addClue("It is right on 3 boards once their count stands on top, " +
			"but the input has no count: read boards until 0 0.")
	}
	return nil
}
