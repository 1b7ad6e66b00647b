package explain

import (
	"context"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain/diagnose"
	"github.com/curling/curling/internal/judge/trial"
)

func (q *inquiry) hasAnswersToStudy() bool {
	return q.shrunk != nil && q.hasFailed() && !q.Flaky &&
		(q.fault.Verdict == trial.WrongAnswer || q.fault.Verdict == trial.Crash)
}

func (q *inquiry) nameMistake(ctx context.Context) error {
	fault := diagnose.Fault{Boards: q.shrunk.Boards, Answers: q.shrunk.Answers()}
	known, err := diagnose.Name(ctx, q.asker(ctx), fault, q.Seed)
	if known != nil {
		q.Mistakes = []Mistake{{Name: known.Name, Sentence: known.Sentence}}
		q.hasWrongIdea = q.hasWrongIdea || known.IsIdea
	}
	return err
}

// asker returns a way to question the program, which gives up after a few files that pass a limit.
func (q *inquiry) asker(ctx context.Context) diagnose.Ask {
	limitsLeft := 4
	return func(boards []grid.Grid) ([]int, error) {
		if limitsLeft == 0 {
			return nil, nil
		}
		t, err := trial.Run(ctx, q.runner, boards)
		if err != nil {
			return nil, err
		}
		if t.Verdict.IsOverLimit() {
			limitsLeft--
		}
		return t.Answers(), nil
	}
}
