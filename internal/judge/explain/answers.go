package explain

import (
	"context"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain/diagnose"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/suite/mistake"
)

func (q *inquiry) hasAnswersToStudy() bool {
	if q.shrunk == nil || !q.hasFailed() || len(q.Mistakes)+len(q.Clues)+len(q.Repairs) > 0 {
		return false
	}
	switch q.fault.Verdict {
	case trial.WrongAnswer, trial.Crash:
		return true
	case trial.Malformed:
		return slices.ContainsFunc(q.shrunk.Boards, mistake.IsLarge)
	}
	return false
}

func (q *inquiry) needsClues() bool {
	return q.Depth == Everything && q.hasAnswersToStudy() && !q.Flaky
}

func (q *inquiry) nameMistakes(ctx context.Context) error {
	known, err := diagnose.Name(ctx, q.asker(ctx), q.shrunkFault(), q.Seed)
	for _, m := range known {
		q.addMistake(m)
	}
	return err
}

func (q *inquiry) addMistake(m mistake.Mistake) {
	q.Mistakes = append(q.Mistakes, Mistake{Name: m.Name, Sentence: m.Sentence, isIdea: m.IsIdea})
}

func (q *inquiry) findClues(ctx context.Context) error {
	clues, err := diagnose.Clues(ctx, q.asker(ctx), q.shrunkFault(), q.Seed)
	for _, sentence := range clues {
		q.addClue(sentence)
	}
	return err
}

func (q *inquiry) addClue(sentence string) { q.Clues = append(q.Clues, Clue{Sentence: sentence}) }

func (q *inquiry) shrunkFault() diagnose.Fault {
	return diagnose.Fault{Boards: q.shrunk.Boards, Answers: q.shrunk.Answers(), Flaky: q.Flaky}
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
