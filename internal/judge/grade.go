package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
)

// giveUpAfter files in a row that pass a limit on time or memory, the rest are not run.
const giveUpAfter = 3

// Grade runs each source on options.Tests, one file at a time, and returns the one that
// passes most. Those that fail the first file are tried further only if all do. One that
// could not be judged is an error unless another passes everything, since it might have.
func Grade(ctx context.Context, options Options, sources ...*language.Source) (best *Judged, failure error) {
	var all []*Judged
	defer func() {
		for _, j := range all {
			if j != best {
				j.Close()
			}
		}
	}()
	files := len(options.Tests)
	for _, options.Run.Source = range sources {
		j, err := start(ctx, options)
		all = append(all, j)
		if err == nil {
			err = j.runUpTo(ctx, 1)
		}
		if err == nil && j.Passed() > 0 {
			err = j.runUpTo(ctx, files)
		}
		if err == nil && j.Passed() == files {
			return j, nil
		}
		if err == nil {
			err = j.checkTools(ctx)
		}
		failure = cmp.Or(failure, err)
	}
	anyPassed := slices.ContainsFunc(all, func(j *Judged) bool { return j.Passed() > 0 })
	for _, j := range all {
		if !anyPassed && failure == nil {
			failure = j.runUpTo(ctx, files)
		}
	}
	if failure != nil {
		return nil, failure
	}
	return slices.MaxFunc(all, func(a, b *Judged) int {
		return cmp.Or(cmp.Compare(a.Passed(), b.Passed()), cmp.Compare(min(len(a.Verdicts), 1), min(len(b.Verdicts), 1)))
	}), nil
}

// Passed counts the files that Grade found no fault on.
func (j *Judged) Passed() int {
	return len(slices.DeleteFunc(slices.Clone(j.Verdicts), func(v trial.Verdict) bool { return v != trial.NoFault }))
}

// IsRightButForExtraOutput reports whether that is all that Grade found.
func (j *Judged) IsRightButForExtraOutput() bool {
	return j.chatty > 0 && j.chatty+j.Passed() == len(j.options.Tests)
}

func (j *Judged) runUpTo(ctx context.Context, files int) error {
	for len(j.Verdicts) < files && j.CompileError == nil && !j.keepsPassingLimits() {
		t, err := trial.RunFile(ctx, j.Runner, j.options.Tests[len(j.Verdicts)])
		if err != nil {
			return err
		}
		j.count(t)
		if t.HasOnlyExtraOutput() {
			j.chatty++
		}
		j.Verdicts = append(j.Verdicts, t.Verdict)
	}
	return nil
}

func (j *Judged) keepsPassingLimits() bool {
	from := len(j.Verdicts) - giveUpAfter
	return from >= 0 && !slices.ContainsFunc(j.Verdicts[from:], func(v trial.Verdict) bool { return !v.IsHeavy() })
}
