// Package trial gives a program one file of boards, and judges what it prints.
package trial

import (
	"context"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite"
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

// IsOverLimit reports whether the fault is too much time or memory.
func (v Verdict) IsOverLimit() bool { return v == TimeLimit || v == MemoryLimit }

// A Trial is one run of the program on one file, judged.
type Trial struct {
	process.Outcome
	suite.File
	Expected []int
	Actual   []string // the words of the output or, for a wrong answer, the answers among them
	Verdict  Verdict  // as a contest would give it
	Detail   string

	given []int // the answers, as a person would read them from the output
}

// Run runs the program on boards. An error is not the program's fault.
func Run(ctx context.Context, r *run.Runner, boards []grid.Grid) (*Trial, error) {
	return RunText(ctx, r, boards, grid.ContestFile(boards), r.TimeLimit)
}

// RunText is Run with the text for the boards, and a time limit of its own.
func RunText(ctx context.Context, r *run.Runner, boards []grid.Grid, text []byte, limit time.Duration) (*Trial, error) {
	o, err := r.Execute(ctx, process.Job{Input: text, Time: limit})
	if err != nil {
		return nil, err
	}
	return judged(o, boards, limit, r.MemoryLimit), nil
}

// Passed returns the trial of a file whose boards were all answered rightly in another run.
func Passed(f suite.File) *Trial {
	answers := new(search.Solver).ContestAnswers(f.Boards)
	return &Trial{File: f, Expected: answers, given: answers, Verdict: NoFault}
}

// outOfMemory matches how each language says that it got no more memory.
var outOfMemory = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`MemoryError|bad_alloc|out of memory|(Map|Set) maximum size exceeded`)
})

func judged(o process.Outcome, boards []grid.Grid, timeLimit time.Duration, memoryLimit int64) *Trial {
	t := &Trial{
		Outcome:  o,
		File:     suite.File{Boards: boards},
		Expected: new(search.Solver).ContestAnswers(boards),
		Actual:   strings.Fields(string(o.Output)),
	}
	t.given = t.readAnswers()
	switch {
	case t.SandboxLimit != "":
		t.Verdict, t.Detail = Crash, "the program "+t.SandboxLimit
	case t.Flooded:
		t.Verdict = Malformed
		t.Detail = "the program floods its output; is a debug print left in the search, or does it not stop at 0 0?"
	case t.OverMemory || !t.Succeeded() && outOfMemory().MatchString(t.Errors):
		t.Verdict, t.Detail = MemoryLimit, fmt.Sprintf("the program needs over %d MiB", memoryLimit>>20)
	case t.TimedOut:
		t.Verdict, t.Detail = TimeLimit, fmt.Sprintf("the program was still running after %v", timeLimit)
	case t.Answers() != nil && t.FirstWrong() >= 0 && t.Killer == "":
		t.Verdict = WrongAnswer
		t.Actual = asWords(t.given)
	case !t.Succeeded():
		t.Verdict, t.Detail = Crash, t.describeEnd()
	default:
		t.Verdict, t.Detail = t.judgeForm()
	}
	return t
}

func (t *Trial) describeEnd() string {
	end := fmt.Sprintf("ended with exit code %d", t.Code)
	if t.Killer != "" {
		end = "was killed by " + t.Killer
	}
	switch {
	case t.FirstWrong() >= 0:
		return "the program " + end
	case t.Errors == "" && t.Killer == "":
		return "the answers are right, but the program " + end + "; return 0"
	}
	return "the answers are right, but then the program " + end + "; stop at 0 0, and return 0"
}

// Failed reports whether an answer is wrong or missing, or a limit was passed. A
// program that has not failed may still have a verdict, for its form or its exit code.
func (t *Trial) Failed() bool {
	return t.Verdict == CompileError || t.Verdict.IsOverLimit() || t.WasStopped() || t.FirstWrong() >= 0
}

// Answers returns the program's, or nil unless it gave one number for each board.
func (t *Trial) Answers() []int {
	if t.WasStopped() || len(t.given) != len(t.Expected) || slices.Contains(t.given, notANumber) {
		return nil
	}
	return t.given
}

// IsAnswered reports whether the program printed anything for the board with that index.
func (t *Trial) IsAnswered(board int) bool { return board < len(t.given) }

// IsRight reports whether the board with that index got its right answer.
func (t *Trial) IsRight(board int) bool {
	return t.IsAnswered(board) && t.given[board] == t.Expected[board]
}

// RightAnswers counts the boards that got theirs.
func (t *Trial) RightAnswers() (right int) {
	for i := range t.Expected {
		if t.IsRight(i) {
			right++
		}
	}
	return right
}

// FirstWrong returns the index of the first board without its right answer, or -1.
func (t *Trial) FirstWrong() int {
	for i := range t.Expected {
		if !t.IsRight(i) {
			return i
		}
	}
	return -1
}

// CutAtWrongAnswer makes a wrong answer the verdict, if one was printed before a limit was passed.
func (t *Trial) CutAtWrongAnswer() {
	wrong := t.FirstWrong()
	if !t.Verdict.IsOverLimit() || wrong < 0 || !t.IsAnswered(wrong) {
		return
	}
	t.Verdict, t.Detail = WrongAnswer, ""
	t.Boards = t.Boards[:len(t.given)]
	t.Expected = t.Expected[:len(t.given)]
	t.Actual = asWords(t.given)
}
