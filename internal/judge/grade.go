package judge

import (
	"cmp"
	"context"
	"slices"

	"github.com/curling/curling/internal/judge/language"
)

// giveUpAfter files in a row that pass a limit on time or memory, the rest are not run.
const giveUpAfter = 3

// A Depth says how much Grade finds out about a fault.
type Depth int

// Each depth does what those before it do.
const (
	FirstVerdict Depth = iota // stop at the first file that fails
	NameMistakes              // run all files, and name known mistakes
	FullReport                // say all that Run would
)

// A graded is a program, and how it did on the files so far.
type graded struct {
	*judge
	report               *Report
	hunt                 hunt
	tried, passed, heavy int // files; the last counts those in a row that passed a limit
}

// Grade is Run on all of options.Tests and on nothing else, one at a time. The
// report's Files are those that passed, and its peaks are theirs and the failed ones'.
func Grade(ctx context.Context, options Options, depth Depth) (*Report, error) {
	report, _, err := GradeBest(ctx, options, []*language.Source{options.Source}, depth)
	return report, err
}

// GradeBest grades the source that passes most files, and returns its index. Those
// that fail the first file are tried further only if all do. One that could not be
// judged is an error unless another passes everything, since it might have.
func GradeBest(ctx context.Context, options Options, sources []*language.Source, depth Depth) (*Report, int, error) {
	var all []*graded
	var failure error
	for i, source := range sources {
		options.Source = source
		j, report, err := start(ctx, options)
		defer j.end()
		g := &graded{judge: j, report: report}
		if err == nil {
			err = g.runUpTo(ctx, 1, depth)
		}
		if err == nil && g.passed > 0 {
			err = g.runUpTo(ctx, len(options.Tests), depth)
		}
		if err == nil && g.passed == len(options.Tests) {
			return report, i, g.conclude(ctx, depth)
		}
		if err == nil {
			err = g.checkTools(ctx)
		}
		all, failure = append(all, g), cmp.Or(failure, err)
	}
	anyPassed := slices.ContainsFunc(all, func(g *graded) bool { return g.passed > 0 })
	for _, g := range all {
		if !anyPassed && failure == nil {
			failure = g.runUpTo(ctx, len(options.Tests), depth)
		}
	}
	if failure != nil {
		return nil, 0, failure
	}
	best := slices.MaxFunc(all, func(a, b *graded) int {
		return cmp.Or(cmp.Compare(a.passed, b.passed), cmp.Compare(min(a.tried, 1), min(b.tried, 1)))
	})
	return best.report, slices.Index(all, best), best.conclude(ctx, depth)
}

// checkTools makes sure that a program which has answered nothing is to blame.
func (g *graded) checkTools(ctx context.Context) error {
	if g.Source == nil || g.passed > 0 || g.hunt.fault != nil && g.hunt.fault.verdict == WrongAnswer {
		return nil
	}
	return g.Source.CheckTools(ctx, g.MemoryLimit)
}

func (g *graded) runUpTo(ctx context.Context, files int, depth Depth) error {
	for ; g.tried < files && g.report.Verdict != CompileError; g.tried++ {
		if g.heavy == giveUpAfter || depth == FirstVerdict && g.passed < g.tried {
			break
		}
		t, err := g.tryFile(ctx, g.Tests[g.tried])
		if err != nil {
			return err
		}
		g.hunt.count(t)
		g.heavy++
		if t.verdict != TimeLimit && t.verdict != MemoryLimit {
			g.heavy = 0
		}
		if t.verdict == NoFault {
			g.passed++
		}
	}
	return nil
}

// conclude fills in the report, and finds out no more than the depth asks for.
func (g *graded) conclude(ctx context.Context, depth Depth) (err error) {
	if g.report.Verdict == CompileError {
		return nil
	}
	g.report.setPeak(g.peak)
	switch fault := g.hunt.fault; {
	case depth == FullReport:
		if err = g.explain(ctx, &g.hunt, g.report); err == nil && g.report.Verdict != NoFault {
			err = g.lookInside(ctx, g.report)
		}
	case depth == NameMistakes && fault != nil && fault.verdict != MemoryLimit:
		g.report.summarise(&g.hunt)
		err = g.shrinkAndName(ctx, fault, g.report)
	default:
		g.report.summarise(&g.hunt)
	}
	g.report.Files = g.passed
	return err
}

// shrinkAndName is the part of explainFault that naming a mistake needs.
func (j *judge) shrinkAndName(ctx context.Context, fault *trial, report *Report) error {
	if err := j.shrinkFault(ctx, fault, report); err != nil {
		return err
	}
	return j.nameMistakes(ctx, report)
}
