// Package run builds someone's program and runs it within limits. It knows nothing of boards.
package run

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
)

// Options say what to run, and within which limits.
type Options struct {
	Source    *language.Source // the program to build, or nil to run Command
	Command   []string
	Simulated func(process.Job) process.Outcome // or else, in tests

	TimeLimit   time.Duration // for one file
	MemoryLimit int64
	language.Setup
}

// A Runner has a program that is ready to run. Call Close afterwards.
type Runner struct {
	Options
	Program      *language.Program      // nil for a command
	CompileError *language.CompileError // nil unless the compiler refused the source

	mu   sync.Mutex
	peak process.Usage
}

// Start builds the program if need be. An error is not the program's fault.
func Start(ctx context.Context, options Options) (*Runner, error) {
	r := &Runner{Options: options}
	if r.Source == nil {
		return r, nil
	}
	program, err := r.Source.Build(ctx, r.Setup)
	if refusal, ok := errors.AsType[*language.CompileError](err); ok {
		r.CompileError = refusal
		return r, nil
	}
	if err != nil {
		return nil, err
	}
	r.Program = program
	return r, nil
}

// Rebuilt returns a runner for other files, built as the program was. They may give a *language.CompileError.
func (r *Runner) Rebuilt(ctx context.Context, files []language.File) (*Runner, error) {
	program, err := r.Program.Rebuild(ctx, files)
	return &Runner{Options: r.Options, Program: program}, err
}

// Close deletes what was built.
func (r *Runner) Close() {
	if r.Program != nil {
		r.Program.Remove()
	}
}

// Peak returns the most that any run so far took.
func (r *Runner) Peak() process.Usage {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.peak
}

// Execute runs the program once, under the limit on memory.
func (r *Runner) Execute(ctx context.Context, job process.Job) (o process.Outcome, err error) {
	job.Command, job.Memory = r.Command, r.MemoryLimit
	if r.Simulated != nil {
		o = r.Simulated(job)
	} else if r.Program != nil {
		o, err = r.Program.Run(ctx, job)
	} else if o, err = job.Run(ctx); errors.As(err, new(process.StartError)) {
		err = cannotStart(r.Command[0], err)
	}
	if err == nil && !job.WithholdInput {
		r.mu.Lock()
		defer r.mu.Unlock()
		r.peak = r.peak.Max(o.Usage)
	}
	return o, err
}
