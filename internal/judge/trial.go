package judge

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/suite"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

// A Verdict is the kind of fault.
type Verdict string

// The verdicts, as JSON has them.
const (
	NoFault      Verdict = "no_fault"
	WrongAnswer  Verdict = "wrong_answer"
	TimeLimit    Verdict = "time_limit"
	MemoryLimit  Verdict = "memory_limit"
	Crash        Verdict = "crash"
	Malformed    Verdict = "malformed_output"
	CompileError Verdict = "compile_error"
)

// A trial is one run of the program on one file, judged.
type trial struct {
	process.Outcome
	suite.File
	expected      []int
	actual        []string // its tokens
	verdict       Verdict
	detail        string
	onlyExitIsBad bool
}

func (j *judge) tryFile(ctx context.Context, f suite.File) (*trial, error) {
	t, err := j.try(ctx, f.Boards, j.TimeLimit)
	if err == nil {
		t.Name = f.Name
	}
	return t, err
}

func (j *judge) try(ctx context.Context, boards []grid.Grid, limit time.Duration) (*trial, error) {
	return j.tryText(ctx, boards, grid.ContestFile(boards), limit)
}

func (j *judge) tryText(ctx context.Context, boards []grid.Grid, input []byte, limit time.Duration) (*trial, error) {
	o, err := j.execute(ctx, process.Job{Input: input, Time: limit})
	if err != nil {
		return nil, err
	}
	t := &trial{Outcome: o, File: suite.File{Boards: boards}, expected: new(search.Solver).ContestAnswers(boards), actual: strings.Fields(string(o.Output))}
	t.verdict, t.detail = t.judgeOutput()
	switch {
	case t.Flooded:
		t.verdict, t.detail = Malformed, "the program floods its output; is a debug print left in the search, or does it not stop at 0 0?"
	case t.OverMemory:
		t.verdict, t.detail = MemoryLimit, fmt.Sprintf("the program took over %d MiB", j.MemoryLimit>>20)
	case t.TimedOut:
		t.verdict, t.detail = TimeLimit, fmt.Sprintf("the program was still running after %v", limit)
	case t.Killer != "":
		t.verdict, t.detail = Crash, "the program was killed by "+t.Killer
	case t.Code != 0 && t.verdict == WrongAnswer && t.Errors == "": // the answers matter more
	case t.Code != 0:
		t.onlyExitIsBad = t.verdict == NoFault
		t.verdict, t.detail = Crash, fmt.Sprintf("the program ended with exit code %d", t.Code)
	}
	return t, nil
}

func isNumber(token string) bool {
	_, err := strconv.Atoi(token)
	return err == nil
}

// judgeOutput guesses at a cause only where the output itself shows it.
func (t *trial) judgeOutput() (Verdict, string) {
	stray := slices.IndexFunc(t.actual, func(token string) bool { return !isNumber(token) })
	got, want, boards := len(t.actual), len(t.expected), words.Count(len(t.expected), "board")
	switch {
	case got == 0:
		return Malformed, "there is no output at all"
	case stray >= 0 && got == want && t.expected[stray] == -1:
		return Malformed, fmt.Sprintf("it prints %.40q for a board with no route, where the contest wants -1", t.actual[stray])
	case stray >= 0 && got > want && t.holdsTheAnswers():
		return Malformed, fmt.Sprintf("%.40q is not an answer; is a debug print or a label left in?", t.actual[stray])
	case stray >= 0:
		return Malformed, fmt.Sprintf("%.40q is not an answer: each line must be one whole number", t.actual[stray])
	case got == want+1 && t.firstWrong() < 0:
		return Malformed, fmt.Sprintf("too many numbers: %d for %s, with the extra one last; is 0 0 taken for a board?", got, boards)
	case got > want && t.holdsTheAnswers():
		return Malformed, fmt.Sprintf("too many numbers: %d for %s; is a debug print left in?", got, boards)
	case got > want:
		return Malformed, fmt.Sprintf("too many numbers: %d for %s", got, boards)
	case got < want:
		return Malformed, fmt.Sprintf("too few lines: %d for %s", got, boards)
	case t.sharesALine():
		return Malformed, "several answers stand on one line, but the contest wants one a line"
	case t.firstWrong() >= 0:
		return WrongAnswer, ""
	}
	return NoFault, ""
}

func (t *trial) sharesALine() bool {
	for line := range strings.Lines(string(t.Output)) {
		if len(strings.Fields(line)) > 1 {
			return true
		}
	}
	return false
}

// holdsTheAnswers reports whether they all stand among the tokens, in order.
func (t *trial) holdsTheAnswers() bool {
	rest := t.expected
	for _, token := range t.actual {
		if len(rest) > 0 && token == strconv.Itoa(rest[0]) {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}

// answers returns the program's, or nil unless it gave one number for each board.
func (t *trial) answers() (numbers []int) {
	if t.verdict != NoFault && t.verdict != WrongAnswer && !t.onlyExitIsBad {
		return nil
	}
	for _, token := range t.actual {
		n, _ := strconv.Atoi(token) // judgeOutput has checked it
		numbers = append(numbers, n)
	}
	return numbers
}

func (t *trial) failed() bool { return t.verdict != NoFault && !t.onlyExitIsBad }

// firstWrong returns the index of the first wrong answer, or -1.
func (t *trial) firstWrong() int {
	for i, answer := range t.expected {
		if i >= len(t.actual) || t.actual[i] != strconv.Itoa(answer) {
			return i
		}
	}
	return -1
}
