package judge

import (
	"context"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/diagnose"
)

// diagnose names the known mistakes that account for the fault, and failing that
// looks for clues.
func (j *judge) diagnose(ctx context.Context, t *trial, report *Report) error {
	j.Progress("looking for the mistake")
	fault := diagnose.Fault{Boards: t.Boards, Answers: t.answers(), Flaky: report.Flaky}
	known, err := diagnose.Name(j.asker(ctx), fault, j.Seed)
	for _, m := range known {
		report.Mistakes = append(report.Mistakes, Mistake{Name: m.Name, Sentence: m.Sentence})
	}
	if len(known) == 1 {
		report.Mistake = &report.Mistakes[0]
	}
	if err != nil || len(known) > 0 || report.Flaky {
		return err
	}
	j.Progress("experimenting")
	clues, err := diagnose.Clues(j.asker(ctx), fault, j.Seed)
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
