package judge

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/search"
	"github.com/curling/curling/internal/words"
)

// A Verdict is the kind of fault.
type Verdict string

// The verdicts, as JSON has them.
const (
	NoFault     Verdict = "no_fault"
	WrongAnswer Verdict = "wrong_answer"
	TimeLimit   Verdict = "time_limit"
	Crash       Verdict = "crash"
	Malformed   Verdict = "malformed_output"
)

// A trial is one run of the program on one file, judged.
type trial struct {
	execution
	boards   []grid.Grid
	expected []int
	actual   []string // its tokens
	verdict  Verdict
	detail   string
}

func (j *judge) try(ctx context.Context, boards []grid.Grid, limit time.Duration) (*trial, error) {
	e, err := execute(ctx, j.Command, grid.ContestFile(boards), limit)
	if err != nil {
		return nil, err
	}
	t := &trial{execution: e, boards: boards, expected: new(search.Solver).ContestAnswers(boards), actual: strings.Fields(string(e.output))}
	t.verdict, t.detail = t.judge(limit)
	return t, nil
}

func (t *trial) judge(limit time.Duration) (Verdict, string) {
	stray := slices.IndexFunc(t.actual, func(token string) bool {
		_, err := strconv.Atoi(token)
		return err != nil
	})
	got, want := len(t.actual), len(t.expected)
	switch {
	case t.flooded:
		return Malformed, "the program floods its output; does it stop reading at 0 0?"
	case t.timedOut:
		return TimeLimit, fmt.Sprintf("the program was still running after %v", limit)
	case signalOf(t.state) != "":
		return Crash, "the program was killed by signal " + signalOf(t.state)
	case !t.state.Success():
		return Crash, fmt.Sprintf("the program ended with exit code %d", t.state.ExitCode())
	case got == 0:
		return Malformed, "there is no output at all; is a freopen left in, or is the output never flushed?"
	case stray >= 0:
		return Malformed, fmt.Sprintf("%.40q is not an answer; is a debug print left in?", t.actual[stray])
	case got > want:
		return Malformed, fmt.Sprintf("too many numbers: %d for %s; is a debug print left in, or 0 0 taken for a board?", got, words.Count(want, "board"))
	case got < want:
		return Malformed, fmt.Sprintf("too few lines: %d for %s; does it read every board, and end each answer's line?", got, words.Count(want, "board"))
	case t.firstWrong() >= 0:
		return WrongAnswer, ""
	}
	return NoFault, ""
}

// answered reports whether the program gave one number for each board.
func (t *trial) answered() bool { return t.verdict == NoFault || t.verdict == WrongAnswer }

// firstWrong returns the index of the first wrong answer, or -1.
func (t *trial) firstWrong() int {
	for i, answer := range t.expected {
		if i >= len(t.actual) || t.actual[i] != strconv.Itoa(answer) {
			return i
		}
	}
	return -1
}
