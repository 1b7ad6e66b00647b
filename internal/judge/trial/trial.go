package trial

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite"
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

// IsHeavy reports whether the fault is too much time or memory.
func (v Verdict) IsHeavy() bool { return v == TimeLimit || v == MemoryLimit }

// A Trial is one run of the program on one file, judged.
type Trial struct {
	process.Outcome
	suite.File
	Expected      []int
	Actual        []string // its tokens
	Verdict       Verdict
	Detail        string
	OnlyExitIsBad bool
}

// TryFile is Try for a file that has a name.
func RunFile(ctx context.Context, r *run.Runner, f suite.File) (*Trial, error) {
	t, err := Run(ctx, r, f.Boards)
	if err == nil {
		t.File = f
	}
	return t, err
}

// Try runs the program on boards. An error is not the program's fault.
func Run(ctx context.Context, r *run.Runner, boards []grid.Grid) (*Trial, error) {
	return RunText(ctx, r, boards, grid.ContestFile(boards), r.TimeLimit)
}

// TryText is Try with the text for the boards, and a time limit of its own.
func RunText(ctx context.Context, r *run.Runner, boards []grid.Grid, input []byte, limit time.Duration) (*Trial, error) {
	o, err := r.Execute(ctx, process.Job{Input: input, Time: limit})
	if err != nil {
		return nil, err
	}
	t := &Trial{Outcome: o, File: suite.File{Boards: boards}, Actual: strings.Fields(string(o.Output))}
	t.Expected = new(search.Solver).ContestAnswers(boards)
	t.Verdict, t.Detail = t.judgeOutput()
	switch {
	case t.SandboxLimit != "":
		t.Verdict, t.Detail = Crash, "the program "+t.SandboxLimit
	case t.Flooded:
		t.Verdict, t.Detail = Malformed, "the program floods its output; is a debug print left in the search, or does it not stop at 0 0?"
	case t.OverMemory:
		t.Verdict, t.Detail = MemoryLimit, fmt.Sprintf("the program took over %d MiB", r.MemoryLimit>>20)
	case t.TimedOut:
		t.Verdict, t.Detail = TimeLimit, fmt.Sprintf("the program was still running after %v", limit)
	case t.Killer != "":
		t.Verdict, t.Detail = Crash, "the program was killed by "+t.Killer
	case t.Code != 0 && t.Verdict == WrongAnswer && t.Errors == "": // the answers matter more
	case t.Code != 0 && t.Verdict == NoFault:
		sentence := "the answers are right, but then the program ended with exit code %d; stop at 0 0, and return 0"
		if t.Errors == "" {
			sentence = "the answers are right, but the program ended with exit code %d; return 0, since a judge takes any other code for a crash"
		}
		t.Verdict, t.Detail, t.OnlyExitIsBad = Crash, fmt.Sprintf(sentence, t.Code), true
	case t.Code != 0:
		t.Verdict, t.Detail = Crash, fmt.Sprintf("the program ended with exit code %d", t.Code)
	}
	return t, nil
}

func isNumber(token string) bool {
	_, err := strconv.Atoi(token)
	return err == nil
}

// judgeOutput guesses at a cause only where the output itself shows it.
func (t *Trial) judgeOutput() (Verdict, string) {
	stray := slices.IndexFunc(t.Actual, func(token string) bool { return !isNumber(token) })
	got, want, boards := len(t.Actual), len(t.Expected), words.Count(len(t.Expected), "board")
	switch {
	case got == 0:
		return Malformed, "there is no output at all"
	case stray >= 0 && got == want && t.Expected[stray] == -1:
		return Malformed, fmt.Sprintf("it prints %.40q for a board with no route, where the contest wants -1", t.Actual[stray])
	case stray >= 0 && got > want && t.holdsTheAnswers():
		return Malformed, fmt.Sprintf("%.40q is not an answer; is a debug print or a label left in?", t.Actual[stray])
	case stray >= 0:
		return Malformed, fmt.Sprintf("%.40q is not an answer: each line must be one whole number", t.Actual[stray])
	case got == want+1 && t.FirstWrong() < 0:
		return Malformed, fmt.Sprintf("too many numbers: %d for %s, with the extra one last; is 0 0 taken for a board?", got, boards)
	case got > want && t.holdsTheAnswers():
		return Malformed, fmt.Sprintf("too many numbers: %d for %s; is a debug print left in?", got, boards)
	case got > want:
		return Malformed, fmt.Sprintf("too many numbers: %d for %s", got, boards)
	case got < want:
		return Malformed, fmt.Sprintf("too few lines: %d for %s", got, boards)
	case t.sharesALine():
		return Malformed, "several answers stand on one line, but the contest wants one a line"
	case t.FirstWrong() >= 0:
		return WrongAnswer, ""
	}
	return NoFault, ""
}

func (t *Trial) sharesALine() bool {
	for line := range strings.Lines(string(t.Output)) {
		if len(strings.Fields(line)) > 1 {
			return true
		}
	}
	return false
}

// holdsTheAnswers reports whether they all stand among the tokens, in order.
func (t *Trial) holdsTheAnswers() bool {
	rest := t.Expected
	for _, token := range t.Actual {
		if len(rest) > 0 && token == strconv.Itoa(rest[0]) {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}

// HasOnlyExtraOutput reports whether the answers are right but for prompts, labels or a last line.
// A line's answer is its last number, as in "Case 1: 3".
func (t *Trial) HasOnlyExtraOutput() bool {
	if t.Verdict != Malformed || t.Flooded {
		return false
	}
	var answers []int
	for _, match := range regexp.MustCompile(`(?m)(-?\d+)[^\d\n]*$`).FindAllSubmatch(t.Output, -1) {
		n, _ := strconv.Atoi(string(match[1])) // one that is too large is wrong anyway
		answers = append(answers, n)
	}
	extra := len(answers) - len(t.Expected)
	return (extra == 0 || extra == 1) && slices.Equal(answers[:len(t.Expected)], t.Expected)
}

// Answers returns the program's, or nil unless it gave one number for each board.
func (t *Trial) Answers() (numbers []int) {
	if t.Verdict != NoFault && t.Verdict != WrongAnswer && !t.OnlyExitIsBad {
		return nil
	}
	for _, token := range t.Actual {
		n, _ := strconv.Atoi(token) // judgeOutput has checked it
		numbers = append(numbers, n)
	}
	return numbers
}

// Failed reports whether more is wrong than the exit code.
func (t *Trial) Failed() bool { return t.Verdict != NoFault && !t.OnlyExitIsBad }

// FirstWrong returns the index of the first wrong answer, or -1.
func (t *Trial) FirstWrong() int {
	for i, answer := range t.Expected {
		if i >= len(t.Actual) || t.Actual[i] != strconv.Itoa(answer) {
			return i
		}
	}
	return -1
}
