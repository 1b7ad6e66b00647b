// Package explain finds out why a program failed a file. It goes down one table of
// steps, none of which can change the verdict: one that fails becomes a note.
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
	"github.com/curling/curling/internal/words"
)

// A Depth says how far down the table to go.
type Depth int

// Each depth does what those before it do.
const (
	Mistakes   Depth = iota // shrink the input, and name causes and known mistakes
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
}

// An inquiry is what the steps share.
type inquiry struct {
	Options
	*Findings
	runner   *run.Runner
	fault    trial.Trial     // a copy, which has the verdict NoFault if all went well
	shrunk   *trial.Trial    // of the Input
	code     []language.File // the source, without what cannot run; nil if there is none to look into
	suspect  repair.Place    // where to try edits first
	interim  func(*Findings)
	deadline time.Time // for shrinking
}

var steps = []struct {
	doing   string
	depth   Depth
	applies func(*inquiry) bool
	find    func(*inquiry, context.Context) error
}{
	{"reading the source", Mistakes, func(q *inquiry) bool { return q.isBuilt() && q.fault.Failed() }, (*inquiry).readSource},
	{"looking for a known cause", Mistakes, func(q *inquiry) bool { return q.fault.Failed() }, (*inquiry).findCause},
	{"shrinking the input", Mistakes, func(q *inquiry) bool { return q.fault.Failed() && q.fault.Boards != nil }, (*inquiry).shrink},
	{"trying misreadings of the input", Mistakes, (*inquiry).isSmall, (*inquiry).checkReading},
	{"looking for the mistake", Mistakes, (*inquiry).hasAnswersToStudy, (*inquiry).nameMistakes},
	{"building with sanitizers", Everything, (*inquiry).isBuilt, (*inquiry).sanitize},
	{"following the search", Everything, (*inquiry).canBeFollowed, (*inquiry).followSearch},
	{"trying small edits", Everything, (*inquiry).canBeEdited, (*inquiry).tryEdits},
	{"experimenting", Everything, (*inquiry).needsClues, (*inquiry).findClues},
}

// Explain returns what can be found out about a trial. Before it tries edits, which is
// slow, it calls interim with what is known by then, unless that is nil.
func Explain(ctx context.Context, runner *run.Runner, fault *trial.Trial, options Options, interim func(*Findings)) Findings {
	q := &inquiry{Options: options, runner: runner, fault: *fault, interim: interim, Findings: &Findings{Detail: fault.Detail}}
	if fault.Verdict != trial.NoFault {
		q.Stderr = fault.Errors
	}
	for _, step := range steps {
		if step.depth > q.Depth || ctx.Err() != nil || !step.applies(q) {
			continue
		}
		q.Progress(step.doing)
		if err := q.attempt(ctx, step.find); err != nil {
			q.note("The judge could not finish %s: %.300s", step.doing, words.Printable(err.Error()))
		}
	}
	if q.ShowFix && fault.Verdict != trial.NoFault && !q.canBeEdited() {
		q.note("No edit was tried. That takes a --repair-budget, and source in C, C++, Java or Python that fails a small input for no known cause.")
	}
	q.rank()
	return *q.Findings
}

// attempt takes one step. Its time is a backstop, above the budgets that shrinking and edits keep to by themselves.
func (q *inquiry) attempt(ctx context.Context, find func(*inquiry, context.Context) error) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in curling: %v", fault)
		}
	}()
	ctx, cancel := context.WithTimeout(ctx, 2*shrinkTime+10*q.runner.TimeLimit+q.RepairBudget)
	defer cancel()
	if err = find(q, ctx); errors.Is(err, context.DeadlineExceeded) {
		return errors.New("it took too long")
	}
	return err
}
