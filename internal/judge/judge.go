// Package judge reaches a verdict on someone's program: on the suite, and then by a
// hunt for a fault. Only then does it have the fault explained.
package judge

import (
	"cmp"
	"context"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/suite"
)

// Options say what to judge, and how hard.
type Options struct {
	Run run.Options
	// Explain is for the explanation. Its seed, jobs and progress serve the hunt too.
	Explain explain.Options
	// Files are all run, in order, before the budget begins.
	Files []suite.File
	// Light keeps heavy boards out of the hunt.
	Light bool
	// Budget is the time to go on looking for a fault, on random boards.
	Budget time.Duration
	// Interim, if set, gets the report before edits are tried.
	Interim func(*report.Report)
}

// Run judges the program. An error means that it could not be run, or ctx ended. If
// ctx ends once all the files are passed, the verdict so far comes with the error.
func Run(ctx context.Context, options Options) (*report.Report, error) {
	options.Explain.Progress("compiling")
	j, err := start(ctx, options)
	if err != nil {
		return nil, err
	}
	defer j.Close()
	if err := j.runFiles(ctx); err != nil {
		return nil, err
	}
	if err := j.hunt(ctx); ctx.Err() != nil {
		return j.Report(), ctx.Err()
	} else if err != nil {
		return nil, err
	}
	if err := j.checkTools(ctx); err != nil {
		return nil, err
	}
	r := j.Explained(ctx)
	if ctx.Err() != nil && j.fault != nil {
		return nil, ctx.Err()
	}
	return r, ctx.Err()
}

// A Judged is a program, and how it did on the files so far. Call Close afterwards.
type Judged struct {
	*run.Runner
	options Options

	// fault is the first file with a wrong or missing answer.
	fault *trial.Trial
	// slow is the first heavy file on which the program ran out of time or memory. That is no fault.
	slow *trial.Trial
	// refused is the first file with right answers that a contest would refuse, for their form or the exit code.
	refused *trial.Trial

	heavyBoards, heavyRight int // of the given files
	boardsRight             int
	filesRight              int
	failedOnlyInParallel    bool // a file failed beside other runs, and passed alone
}

func start(ctx context.Context, options Options) (*Judged, error) {
	runner, err := run.Start(ctx, options.Run)
	if err != nil {
		return nil, err
	}
	j := &Judged{Runner: runner, options: options}
	if runner.CompileError != nil {
		j.fault = &trial.Trial{Verdict: trial.CompileError}
		j.fault.Errors = runner.CompileError.Words
	}
	return j, nil
}

// try runs the program on a file.
func (j *Judged) try(ctx context.Context, f suite.File, limit time.Duration) (*trial.Trial, error) {
	t, err := trial.RunText(ctx, j.Runner, f.Boards, grid.ContestFile(f.Boards), limit)
	if err != nil {
		return nil, err
	}
	t.File = f
	if f.Heavy {
		t.CutAtWrongAnswer()
	}
	return t, nil
}

func isOnlySlow(t *trial.Trial) bool { return t.Heavy && t.Verdict.IsOverLimit() }

func isFault(t *trial.Trial) bool { return t.Failed() && !isOnlySlow(t) }

// record applies the one rule of judge and grade to a trial.
func (j *Judged) record(t *trial.Trial) {
	if isFault(t) {
		// Any other fault says more than a limit does.
		if j.fault == nil || j.fault.Verdict.IsOverLimit() && !t.Verdict.IsOverLimit() {
			j.fault = t
		}
		return
	}
	if isRandom := t.Name == ""; t.Heavy && !isRandom {
		j.heavyBoards += len(t.Boards)
		j.heavyRight += t.RightAnswers()
	}
	if t.Heavy && (isOnlySlow(t) || t.Time > j.TimeLimit) {
		j.slow = cmp.Or(j.slow, t)
	}
	if t.Failed() {
		return
	}
	j.boardsRight += len(t.Boards)
	j.filesRight++
	if t.Verdict != trial.NoFault {
		j.refused = cmp.Or(j.refused, t)
	}
}

// checkTools makes sure that a program which has answered nothing is to blame.
func (j *Judged) checkTools(ctx context.Context) error {
	if j.Source == nil || j.boardsRight > 0 || j.worst().Verdict == trial.WrongAnswer {
		return nil
	}
	return j.Source.CheckTools(ctx, j.Setup, j.MemoryLimit)
}

// worst returns the trial that has the verdict.
func (j *Judged) worst() *trial.Trial {
	return cmp.Or(j.fault, j.refused, &trial.Trial{Verdict: trial.NoFault})
}

// Report returns the verdict, with no explanation.
func (j *Judged) Report() *report.Report {
	t := j.worst()
	r := &report.Report{
		Verdict:              t.Verdict,
		Seed:                 j.options.Explain.Seed,
		Boards:               j.boardsRight,
		Files:                j.filesRight,
		AnswersRight:         j.fault == nil,
		Slow:                 j.fault == nil && j.slow != nil,
		AlsoSlow:             j.fault != nil && j.slow != nil,
		HeavyBoards:          j.heavyBoards,
		HeavyRight:           j.heavyRight,
		FailedOnlyInParallel: j.failedOnlyInParallel,
	}
	r.Detail = t.Detail
	if r.Slow && t.Verdict == trial.NoFault {
		r.Detail = report.RightButSlow
	}
	if j.Source != nil {
		r.Language = j.Source.Name
	}
	if isUsersOwn := t.Description == ""; isUsersOwn && t.Failed() {
		r.TestFile = t.Name
	}
	r.SetPeak(j.Peak())
	return r
}

// Explained returns the verdict with its explanation. From here on the program always runs alone.
func (j *Judged) Explained(ctx context.Context) *report.Report {
	r := j.Report()
	options := j.options.Explain
	options.BeforeEdits = func() {
		if j.options.Interim != nil {
			j.options.Interim(r)
		}
	}
	explain.Explain(ctx, j.Runner, j.worst(), options, &r.Findings, &r.Verdict)
	return r
}
