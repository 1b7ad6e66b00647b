// Package judge runs someone's program on contest files until it finds a fault,
// and then shrinks the input and explains the mistake.
package judge

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/suite"
)

// Options say what to judge, and how hard.
type Options struct {
	Source    *language.Source // or else
	Command   []string
	simulated func(process.Job) process.Outcome // or else, in tests

	Tests       []suite.File  // the user's own, to be tried first
	Budget      time.Duration // for finding a fault; explaining it takes longer
	TimeLimit   time.Duration // for one file
	MemoryLimit int64
	Seed        uint64
	Jobs        int
	Headers     *language.Headers // may be nil

	RepairBudget time.Duration // for trying edits; 0 for none
	ShowFix      bool
	Interim      func(*Report) // if set, it gets the report before edits are tried
	Progress     func(string)  // is told what is going on, by any thread
}

type judge struct {
	Options
	program   *language.Program // nil for a command
	witnesses [][]grid.Grid

	mu   sync.Mutex
	peak process.Usage // of all runs so far
}

// Run judges the program. An error means that it could not be run, or ctx ended.
func Run(ctx context.Context, options Options) (*Report, error) {
	j, report, err := start(ctx, options)
	defer j.end()
	if err != nil || report.Verdict == CompileError {
		return report, err
	}
	found, err := j.hunt(ctx)
	if err == nil && j.program != nil && found.boards == 0 && (found.fault == nil || found.fault.verdict != WrongAnswer) {
		err = j.program.CheckTools(ctx, j.MemoryLimit)
	}
	if err == nil {
		err = j.explain(ctx, found, report)
	}
	if err == nil {
		err = j.lookInside(ctx, report)
	}
	report.setPeak(j.peak)
	return report, err
}

// start builds the program if need be. Call end afterwards, even on an error.
func start(ctx context.Context, options Options) (j *judge, report *Report, err error) {
	j, report = &judge{Options: options, witnesses: mistake.WitnessFiles()}, &Report{Verdict: NoFault, Seed: options.Seed}
	if j.Source == nil {
		return j, report, nil
	}
	j.Progress("compiling")
	report.Language = j.Source.Name
	j.program, err = j.Source.Build(ctx, j.Headers)
	if fault, ok := errors.AsType[*language.CompileError](err); ok {
		report.Verdict, report.Stderr = CompileError, fault.Words
		report.note(language.Hint(fault.Words))
		err = j.Source.CheckTools(ctx, j.MemoryLimit)
	}
	return j, report, err
}

func (j *judge) end() {
	if j.program != nil {
		j.program.Remove()
	}
}

// execute runs the program once, under the judge's limit on memory.
func (j *judge) execute(ctx context.Context, job process.Job) (o process.Outcome, err error) {
	job.Command, job.Memory = j.Command, j.MemoryLimit
	if j.simulated != nil {
		o = j.simulated(job)
	} else if j.program != nil {
		o, err = j.program.Run(ctx, job)
	} else if o, err = job.Run(ctx); errors.As(err, new(process.StartError)) {
		err = cannotStart(j.Command[0], err)
	}
	if err == nil && !job.Starve {
		j.mu.Lock()
		defer j.mu.Unlock()
		j.peak = j.peak.Max(o.Usage)
	}
	return o, err
}
