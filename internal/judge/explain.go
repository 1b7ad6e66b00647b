package judge

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/shrink"
	"github.com/curling/curling/internal/words"
)

// explain fills in the report on what a hunt found. From here on the program
// always runs alone.
func (j *judge) explain(ctx context.Context, h *hunt, report *Report) error {
	report.summarise(h)
	if t := cmp.Or(h.fault, h.slow); t != nil {
		j.noteCause(t, report)
	}
	switch {
	case h.fault != nil && h.fault.verdict == MemoryLimit:
		return j.explainHeavy(ctx, h.fault, report)
	case h.fault != nil:
		return j.explainFault(ctx, h.fault, report)
	case h.slow != nil:
		return j.explainHeavy(ctx, h.slow, report)
	}
	return nil
}

func (j *judge) explainHeavy(ctx context.Context, t *trial, report *Report) error {
	best, minimal, err := j.shrunkHeavy(ctx, t)
	if err != nil {
		return err
	}
	report.describe(best)
	report.Minimal = minimal
	return j.checkReading(ctx, best, report)
}

func (j *judge) explainFault(ctx context.Context, fault *trial, report *Report) error {
	if early, err := j.endsBeforeReading(ctx, fault, report); early || err != nil {
		return err
	}
	if err := j.shrinkFault(ctx, fault, report); err != nil {
		return err
	}
	if err := j.checkReading(ctx, report.shrunk, report); err != nil {
		return err
	}
	return j.nameMistakes(ctx, report)
}

func (j *judge) shrinkFault(ctx context.Context, fault *trial, report *Report) error {
	by := method(shrink.File)
	if fault.verdict == WrongAnswer {
		by = wrongBoardFirst(fault.firstWrong())
	}
	best, finished, err := j.shrunk(ctx, fault, j.TimeLimit, by)
	if err != nil {
		return err
	}
	report.describe(best)
	if report.Flaky, err = j.isFlaky(ctx, fault, best); err != nil {
		return err
	}
	report.Minimal = finished && !report.Flaky
	return nil
}

// noteCause names what the way of failing gives away.
func (j *judge) noteCause(t *trial, report *Report) {
	const muchDebugging = 50_000 // bytes
	sentence := language.Hint(t.Errors)
	if t.verdict == TimeLimit && t.ErrorBytes+int64(len(t.Output)) > muchDebugging {
		sentence = "It prints far more than its answers: a debug print inside the search can take all the time, even on standard error."
	}
	if j.program != nil && len(t.actual) == 0 {
		if at, found := j.program.Redirection(); found {
			sentence = fmt.Sprintf("Line %d of %s sends the answers to a file with freopen, but a judge reads only standard output.", at.Line, words.Printable(at.File))
		}
	}
	report.note(sentence)
	report.hasCause = sentence != ""
}

// isFlaky runs trials again, to see whether the program repeats itself.
func (j *judge) isFlaky(ctx context.Context, trials ...*trial) (bool, error) {
	const reruns = 4
	for _, t := range slices.Repeat(trials, reruns) {
		again, err := j.try(ctx, t.Boards, j.TimeLimit)
		if err != nil || again.verdict != t.verdict || !slices.Equal(again.answers(), t.answers()) {
			return err == nil, err
		}
	}
	return false, nil
}

// endsBeforeReading gives the program no input, and no end of input. One that reads
// waits for it. If this one ends all the same, no board is to blame.
func (j *judge) endsBeforeReading(ctx context.Context, fault *trial, report *Report) (bool, error) {
	if fault.verdict != Crash && len(fault.actual) > 0 {
		return false, nil
	}
	o, err := j.execute(ctx, process.Job{Starve: true, Time: min(j.TimeLimit, 2*fault.Time+200*time.Millisecond)})
	if err != nil || o.TimedOut {
		return false, err
	}
	report.Detail, report.Stderr, report.BeforeReading = fault.detail+", before reading any input", fault.Errors, true
	if fault.verdict == Malformed {
		report.Detail = "the program ends with no output, before reading any input; is a freopen left in, or is main never called?"
	}
	return true, nil
}

// checkReading tries the usual misreadings of the format on a fault that one small board shows.
func (j *judge) checkReading(ctx context.Context, fault *trial, report *Report) error {
	if len(fault.Boards) > 2 || slices.ContainsFunc(fault.Boards, mistake.IsLarge) {
		return nil
	}
	var boards []grid.Grid
	for _, sketch := range []string{"S.#./..../.G..", "S#/.G/#.", ".G./.../.S."} {
		boards = append(boards, grid.FromSketch(sketch))
	}
	plain, err := j.try(ctx, boards, j.TimeLimit)
	if err != nil {
		return err
	}
	if !plain.failed() {
		if len(fault.actual) < len(fault.Boards) && fault.verdict == Malformed && fault.Boards[len(fault.actual)].Height == 1 {
			report.addClues("It answers 3 boards of other heights, but stops at one of height 1: only 0 0 ends the input.")
		}
		return nil
	}
	counted, err := j.tryText(ctx, boards, append(fmt.Appendln(nil, len(boards)), grid.ContestFile(boards)...), j.TimeLimit)
	if err == nil && !counted.failed() {
		report.addClues("It is right on 3 boards once their count stands on top, but the input has no count: read boards until 0 0.")
	}
	return err
}
