package explain

import (
	"context"
	"fmt"
	"regexp"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite/mistake"
	"github.com/curling/curling/internal/suite/shrink"
	"github.com/curling/curling/internal/words"
)

// findCause names what the way of failing gives away.
func (q *inquiry) findCause(ctx context.Context) (err error) {
	const muchDebugging = 50_000 // bytes
	t := &q.fault
	q.Cause = language.Hint(t.Errors)
	if t.Verdict == trial.TimeLimit && t.ErrorBytes+int64(len(t.Output)) > muchDebugging {
		q.Cause = "It prints far more than its answers: a debug print inside the search can take all the time, even on standard error."
	}
	if sentence := q.fileForStream(); sentence != "" {
		// Some programs open a file only if it is there. One that needs it fails every board.
		if t, err = trial.Run(ctx, q.runner, []grid.Grid{shrink.Smallest}); err == nil && t.Failed() && t.Verdict != trial.WrongAnswer {
			q.Cause = sentence
		}
	}
	if q.Cause != "" {
		q.note("%s", q.Cause)
	}
	return err
}

// fileForStream words where the code first uses a file in place of standard input or output, if it does.
func (q *inquiry) fileForStream() string {
	isDataFile := regexp.MustCompile(`(?i)^["'].*\.(txt|in|inp|dat)["']$`).MatchString
	isOutput := regexp.MustCompile(`(?i)out|ans|res|log|debug`).MatchString
	for _, f := range q.code {
		tokens := q.runner.Program.Tokens(f.Text)
		for i, t := range tokens {
			place := func() string { return fmt.Sprintf("Line %d of %s", t.Line, words.Printable(f.Name)) }
			switch {
			case t.Text == "freopen" && tokens.Is(i+1, "(") && tokens.Is(tokens.Closer(i+1)-1, "stdout"):
				return place() + " sends the answers to a file with freopen, but a judge reads only standard output."
			case tokens.Is(i-1, "(") && isDataFile(t.Text) && !isOutput(t.Text):
				return place() + fmt.Sprintf(" opens %.60s, but a judge gives the boards on standard input.", words.Printable(t.Text))
			}
		}
	}
	return ""
}

// isSmall reports whether one or two small boards show the fault.
func (q *inquiry) isSmall() bool {
	return q.shrunk != nil && q.Cause == "" && len(q.shrunk.Boards) <= 2 && !slices.ContainsFunc(q.shrunk.Boards, mistake.IsLarge)
}

// checkReading tries the usual misreadings of the format.
func (q *inquiry) checkReading(ctx context.Context) error {
	boards := []grid.Grid{grid.FromSketch("S.#./..../.G.."), grid.FromSketch("S#/.G/#."), grid.FromSketch(".G./.../.S.")}
	plain, err := trial.Run(ctx, q.runner, boards)
	if err != nil {
		return err
	}
	if !plain.Failed() {
		unanswered := q.shrunk.Boards[min(len(q.shrunk.Actual), len(q.shrunk.Boards)):]
		if q.shrunk.Verdict == trial.Malformed && len(unanswered) > 0 && unanswered[0].Height == 1 {
			q.Clues = []Clue{{"It answers 3 boards of other heights, but stops at one of height 1: only 0 0 ends the input."}}
		}
		return nil
	}
	withCount := append(fmt.Appendln(nil, len(boards)), grid.ContestFile(boards)...)
	counted, err := trial.RunText(ctx, q.runner, boards, withCount, q.runner.TimeLimit)
	if err == nil && !counted.Failed() {
		q.Clues = []Clue{{"It is right on 3 boards once their count stands on top, but the input has no count: read boards until 0 0."}}
	}
	return err
}
