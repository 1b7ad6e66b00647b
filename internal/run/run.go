// Package run builds someone's program and runs it within limits. It knows nothing of boards.
package run

import (
	"context"
	"errors"
	"regexp"
	"sync"
	"time"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
)

// Options say what to run, and within which limits.
type Options struct {
	Source  *language.Source // the program to build, or nil to run Command
	Command []string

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
func (r *Runner) Execute(ctx context.Context, job process.Job) (process.Outcome, error) {
	job.Memory = r.MemoryLimit
	o, err := r.execute(ctx, job)
	if err != nil || job.WithholdInput {
		return o, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	r.peak = r.peak.Max(o.Usage)
	return o, nil
}

func (r *Runner) execute(ctx context.Context, job process.Job) (process.Outcome, error) {
	if r.Program != nil {
		return r.Program.Run(ctx, job)
	}
	job.Command = r.Command
	o, err := job.Run(ctx)
	if errors.As(err, new(process.StartError)) {
		return o, cannotStart(r.Command[0], err)
	}
	return o, err
}

// Obstacle returns a sentence if a failed run may be this machine's doing, and otherwise "".
func (r *Runner) Obstacle(o *process.Outcome) string {
	switch {
	case r.Source == nil:
		return ""
	case o.SandboxLimit != "":
		return "The sandbox stopped the program: it " + o.SandboxLimit + "."
	case !o.WasStopped() && regexp.MustCompile(`SIG(KILL|XCPU|XFSZ)\b`).MatchString(o.Killer):
		return "This machine or the sandbox ended the program, with " + o.Killer + "."
	}
	if sentence := language.Obstacle(r.Setup, o.Errors); sentence != "" {
		return sentence
	}
	if r.Program == nil || len(o.Output) > 0 && o.Succeeded() {
		return ""
	}
	return r.Program.DeniedCall()
}
