// Package judge reaches a verdict on someone's program, by a hunt for a fault or on
// fixed files. Only then does it have the fault explained.
package judge

import (
	"cmp"
	"context"
	"time"

	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/suite"
)

// Options say what to judge, and how hard.
type Options struct {
	Run     run.Options
	Explain explain.Options // its seed, jobs and progress are the hunt's too

	Tests   []suite.File         // the user's own, to be tried first
	Budget  time.Duration        // for finding a fault; explaining it takes longer
	Interim func(*report.Report) // if set, it gets the report before edits are tried
}

// Run judges the program. An error means that it could not be run, or ctx ended.
func Run(ctx context.Context, options Options) (*report.Report, error) {
	options.Explain.Progress("compiling")
	j, err := start(ctx, options)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	if j.CompileError == nil {
		err = j.hunt(ctx)
	}
	if err = cmp.Or(err, j.checkTools(ctx)); err != nil {
		return nil, err
	}
	r := j.Explained(ctx)
	r.SetPeak(j.Peak())
	return r, ctx.Err()
}

// A Judged is a program, and how it did on the files so far. Call Close afterwards.
type Judged struct {
	*run.Runner
	options Options

	boards, files        int             // that were answered rightly
	fault                *trial.Trial    // ends a hunt
	slow                 *trial.Trial    // does not, since lighter files may show the program to be wrong as well
	badExit              *trial.Trial    // nor does this, since its answers are right
	failedOnlyInParallel bool            // a file failed beside other runs, and passed alone
	Verdicts             []trial.Verdict // on each file that Grade ran
	chatty               int             // how many of those had the right answers among other output
}

func start(ctx context.Context, options Options) (*Judged, error) {
	runner, err := run.Start(ctx, options.Run)
	if err != nil {
		return &Judged{Runner: &run.Runner{}}, err
	}
	j := &Judged{Runner: runner, options: options}
	if runner.CompileError != nil {
		j.fault = &trial.Trial{Verdict: trial.CompileError}
		j.fault.Errors = runner.CompileError.Words
	}
	return j, nil
}

// count records a trial, and reports whether its answers were right.
func (j *Judged) count(t *trial.Trial) bool {
	switch {
	case !t.Failed():
		j.boards += len(t.Boards)
		j.files++
		if t.OnlyExitIsBad {
			j.badExit = cmp.Or(j.badExit, t)
		}
	case t.Verdict == trial.TimeLimit:
		j.slow = cmp.Or(j.slow, t)
	default:
		j.fault = cmp.Or(j.fault, t)
	}
	return !t.Failed()
}

// checkTools makes sure that a program which has answered nothing is to blame.
func (j *Judged) checkTools(ctx context.Context) error {
	if j.Source == nil || j.boards > 0 || j.worst().Verdict == trial.WrongAnswer {
		return nil
	}
	return j.Source.CheckTools(ctx, j.Setup, j.MemoryLimit)
}

// worst returns the trial that has the verdict.
func (j *Judged) worst() *trial.Trial {
	passed := &trial.Trial{Verdict: trial.NoFault}
	if j.failedOnlyInParallel {
		passed.Detail = "one file failed while another copy of the program was running, and passed when run alone; after that, all ran alone"
	}
	return cmp.Or(j.fault, j.slow, j.badExit, passed)
}

// Report returns the verdict, with no explanation.
func (j *Judged) Report() *report.Report {
	t := j.worst()
	r := &report.Report{Verdict: t.Verdict, Seed: j.options.Explain.Seed, Boards: j.boards, Files: j.files, AlsoSlow: j.fault != nil && j.slow != nil}
	if j.Source != nil {
		r.Language = j.Source.Name
	}
	if t.Failed() {
		r.TestFile = t.Name
	}
	r.SetPeak(j.Peak())
	return r
}

// Explained returns the verdict with its explanation. From here on the program always runs alone.
func (j *Judged) Explained(ctx context.Context) *report.Report {
	r := j.Report()
	r.Findings = explain.Explain(ctx, j.Runner, j.worst(), j.options.Explain, func(soFar *explain.Findings) {
		if r.Findings = *soFar; j.options.Interim != nil {
			j.options.Interim(r)
		}
	})
	return r
}
