package judge

import (
	"context"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/diagnose"
	"github.com/curling/curling/internal/judge/mistake"
)

func (r *Report) fault() diagnose.Fault {
	return diagnose.Fault{Boards: r.shrunk.Boards, Answers: r.shrunk.answers(), Flaky: r.Flaky}
}

// hasAnswers reports whether the program's answers are worth studying.
func (r *Report) hasAnswers() bool {
	return r.shrunk != nil && len(r.Clues) == 0 && !r.hasCause && (r.Verdict == WrongAnswer || r.Verdict == Crash ||
		r.Verdict == Malformed && slices.ContainsFunc(r.shrunk.Boards, mistake.IsLarge))
}

func (j *judge) nameMistakes(ctx context.Context, report *Report) error {
	if !report.hasAnswers() {
		return nil
	}
	j.Progress("looking for the mistake")
	known, err := diagnose.Name(j.asker(ctx), report.fault(), j.Seed)
	for _, m := range known {
		report.Mistakes = append(report.Mistakes, Mistake{Name: m.Name, Sentence: m.Sentence})
	}
	if len(known) == 1 {
		report.Mistake = &report.Mistakes[0]
	}
	return err
}

func (j *judge) findClues(ctx context.Context, report *Report) error {
	if !report.hasAnswers() || report.Flaky {
		return nil
	}
	j.Progress("experimenting")
	clues, err := diagnose.Clues(j.asker(ctx), report.fault(), j.Seed)
	report.addClues(clues...)
	return err
}

// asker returns a way to question the program, which gives up after a few files that pass a limit.
func (j *judge) asker(ctx context.Context) diagnose.Ask {
	heavyLeft := 4
	return func(boards []grid.Grid) ([]int, error) {
		if heavyLeft == 0 {
			return nil, nil
		}
		t, err := j.try(ctx, boards, j.TimeLimit)
		if err != nil {
			return nil, err
		}
		if t.TimedOut || t.OverMemory {
			heavyLeft--
		}
		return t.answers(), nil
	}
}
