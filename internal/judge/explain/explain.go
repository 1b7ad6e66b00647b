// Package explain finds out why a program failed a file. It goes down one table of
// steps, none of which can make a wrong program right: one that fails becomes a note.
package explain

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite/check"
	"github.com/curling/curling/internal/words"
)

// A Depth says how far down the table to go.
type Depth int

// Each depth does what those before it do.
const (
	Mistakes   Depth = iota // name a cause, the first check that fails, and a known mistake
	Everything              // look into the source too
)

// Options say how much to find out.
type Options struct {
	Depth        Depth
	Seed         uint64
	Jobs         int
	RepairBudget time.Duration // for trying edits; 0 for none
	ShowFix      bool
	Progress     func(string) // is told what is going on, by any thread
	BeforeEdits  func()       // is called before edits are tried, which is slow
}

// An inquiry is what the steps share.
type inquiry struct {
	Options
	*Findings
	runner       *run.Runner
	fault        *trial.Trial    // has the verdict NoFault if all went well
	shrunk       *trial.Trial    // of the Input
	code         []language.File // the source, without what cannot run; nil if there is none to look into
	failed       *check.Check    // the first that the program fails
	hasWrongIdea bool
	suspect      repair.Place // where to try edits first
	onRoute      *Departure   // says that none was seen, if nothing else is found
	deadline     time.Time    // for shrinking
}

// A step is one way to find something out.
type step struct {
	doing   string
	applies func(*inquiry) bool
	find    func(*inquiry, context.Context) error
}

// The order decides what is said: a step does not apply once an earlier one has left it nothing to add.
var steps = []step{
	{doing: "reading the source", applies: (*inquiry).hasFailingSource, find: (*inquiry).readSource},
	{doing: "looking for a known cause", applies: (*inquiry).hasFailed, find: (*inquiry).findCause},
	{doing: "giving it no input", applies: (*inquiry).mayNotRead, find: (*inquiry).checkThatItReads},
	{doing: "running the checks", applies: (*inquiry).canBeChecked, find: (*inquiry).climb},
	{doing: "shrinking the input", applies: (*inquiry).canBeShrunk, find: (*inquiry).shrink},
	{doing: "looking for the mistake", applies: (*inquiry).hasAnswersToStudy, find: (*inquiry).nameMistake},
	{doing: "building with sanitizers", applies: (*inquiry).needsSanitizers, find: (*inquiry).sanitize},
	{doing: "following the search", applies: (*inquiry).canBeFollowed, find: (*inquiry).followSearch},
	{doing: "trying small edits", applies: (*inquiry).canBeEdited, find: (*inquiry).tryEdits},
}

// Explain adds to the findings what can be found out about a trial. The input that
// it shows may fail in another way than the trial did, so it sets the verdict too.
func Explain(
	ctx context.Context, runner *run.Runner, fault *trial.Trial, options Options,
	findings *Findings, verdict *trial.Verdict,
) {
	q := &inquiry{Options: options, Findings: findings, runner: runner, fault: fault}
	q.Stderr = fault.Errors
	if runner.Program != nil {
		q.Warnings = onNewLines(runner.Program.Warnings, nil)
	}
	for _, step := range steps {
		// A known cause ends the inquiry, since all else that could be found would be its effects.
		if ctx.Err() != nil || q.Cause != "" {
			return
		}
		if !step.applies(q) {
			continue
		}
		q.Progress(step.doing)
		if err := q.attempt(ctx, step); err != nil {
			q.note("The judge could not finish %s: %.300s", step.doing, words.Printable(err.Error()))
		}
		*verdict = q.fault.Verdict
	}
	if q.ShowFix && fault.Failed() && !q.canBeEdited() {
		q.note("No edit was tried. That takes a --repair-budget, " +
			"and source in C, C++, Java or Python that fails a small input.")
	}
	if !q.HasLead() {
		q.Departure = q.onRoute
	}
}

func (q *inquiry) hasFailed() bool { return q.fault.Failed() }

// attempt takes one step. Its time is a backstop, above the budgets that shrinking and edits keep to by themselves.
func (q *inquiry) attempt(ctx context.Context, s step) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in curling: %v", fault)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, 2*shrinkTime+10*q.runner.TimeLimit+q.RepairBudget)
	defer cancel()
	err = s.find(q, ctx)
	if errors.Is(err, context.DeadlineExceeded) {
		return errors.New("it took too long")
	}
	return err
}
