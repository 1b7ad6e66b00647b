package explain

import (
	"cmp"
	"context"
	"fmt"
	"regexp"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite/shrink"
	"github.com/curling/curling/internal/words"
)

// findCause names what the way of failing gives away.
func (q *inquiry) findCause(ctx context.Context) error {
	sentence, err := q.knownCause(ctx)
	if sentence != "" {
		q.Cause = words.Printable(sentence)
		q.note("%s", q.Cause)
	}
	return err
}

func (q *inquiry) knownCause(ctx context.Context) (string, error) {
	if sentence := q.fileForStream(); sentence != "" {
		// Some programs open a file only if it is there. One that needs it fails every board.
		t, err := q.try(ctx, shrink.Smallest, grid.FromSketch("S.#G"), grid.FromSketch("S#G"))
		if err != nil {
			return "", err
		}
		if t.Failed() && (!t.IsRight(0) || !t.IsRight(2)) {
			return sentence, nil
		}
	}
	if q.fault.Verdict == trial.WrongAnswer {
		return "", nil
	}
	const muchDebugging = 50_000 // bytes
	if q.fault.Verdict == trial.TimeLimit && q.fault.ErrorBytes+int64(len(q.fault.Output)) > muchDebugging {
		return "It runs out of time, and prints far more than its answers: " +
			"a debug print inside the search can take all the time, even on standard error. Remove it.", nil
	}
	return cmp.Or(language.Hint(q.fault.Errors), q.runner.Obstacle(&q.fault.Outcome)), nil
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
				return place() + " sends the answers to a file with freopen, but a judge reads only standard output. " +
					"Remove that call."
			case tokens.Is(i-1, "(", "=", "{") && isDataFile(t.Text) && !isOutput(t.Text):
				const sentence = " opens %.60s, but a judge gives the boards on standard input. Read that instead."
				return place() + fmt.Sprintf(sentence, words.Printable(t.Text))
			}
		}
	}
	return ""
}
