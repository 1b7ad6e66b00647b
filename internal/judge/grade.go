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

// A Graded is a program that was run on fixed files, for a mark. Call Close afterwards.
type Graded struct {
	*Judged
	Tally Tally

	filesRun     int
	limitsInARow int
}

// Grade runs each source on options.Files, one file at a time, and returns the one that does
// best. Those that fail the first file are tried further only if all do. One that could
// not be judged is an error unless another is right, since it might have been.
func Grade(ctx context.Context, options Options, sources ...*language.Source) (best *Graded, err error) {
	var all []*Graded
	defer func() {
		for _, g := range all {
			if g != best {
				g.Close()
			}
		}
	}()
	var failures []error
	for _, source := range sources {
		options.Run.Source = source
		j, err := start(ctx, options)
		if err != nil {
			failures = append(failures, err)
			continue
		}
		g := &Graded{Judged: j}
		all = append(all, g)
		if err := g.runIfPromising(ctx); err != nil {
			failures = append(failures, err)
		} else if g.IsRight() {
			return g, nil
		}
	}
	if failures != nil {
		return nil, failures[0]
	}
	if !slices.ContainsFunc(all, func(g *Graded) bool { return g.filesRight > 0 }) {
		for _, g := range all {
			if err := g.runUpTo(ctx, len(options.Files)); err != nil {
				return nil, err
			}
		}
	}
	return slices.MaxFunc(all, func(a, b *Graded) int { return cmp.Compare(a.merit(), b.merit()) }), nil
}

// merit orders wrong programs. One that may have been kept from working comes first,
// since it might be right; one that does not build comes last.
func (g *Graded) merit() float64 {
	switch {
	case g.Obstacle() != "":
		return 2
	case g.CompileError != nil:
		return -2
	case g.filesRun < len(g.options.Files):
		return -1
	}
	return g.Tally.Share()
}

func (g *Graded) runIfPromising(ctx context.Context) error {
	if err := g.runUpTo(ctx, 1); err != nil {
		return err
	}
	if g.fault != nil {
		return g.checkTools(ctx)
	}
	return g.runUpTo(ctx, len(g.options.Files))
}

func (g *Graded) runUpTo(ctx context.Context, files int) error {
	for ; g.filesRun < files && g.CompileError == nil; g.filesRun++ {
		f := g.options.Files[g.filesRun]
		if g.limitsInARow >= giveUpAfter {
			g.Tally.addUnrun(f)
			continue
		}
		t, err := g.try(ctx, f, g.TimeLimit)
		if err != nil {
			return err
		}
		g.record(t)
		g.Tally.add(t)
		switch {
		case !t.Verdict.IsOverLimit():
			g.limitsInARow = 0
		case !f.Heavy:
			g.limitsInARow++
		}
	}
	return nil
}

// IsRight reports whether no fault was found.
func (g *Graded) IsRight() bool { return g.fault == nil }

// FilesPassed counts the files with no fault. A heavy one on which the program was slow has none.
func (g *Graded) FilesPassed() int {
	if g.IsRight() {
		return g.filesRun
	}
	return g.filesRight
}

// FailsOnlyHeavyBoards reports whether the first fault came on a heavy file.
func (g *Graded) FailsOnlyHeavyBoards() bool {
	return g.fault != nil && g.fault.Heavy && g.Tally.lightWrong == 0
}

// Obstacle returns a sentence if the program cannot fairly be given a mark here, and otherwise "".
func (g *Graded) Obstacle() string {
	if right, _ := g.Tally.Boards(); g.fault == nil && right == 0 {
		return "It ran out of time or memory on every test file, and all their boards are heavy."
	}
	if g.fault == nil || g.fault.Verdict == trial.WrongAnswer {
		return ""
	}
	return g.Runner.Obstacle(&g.fault.Outcome)
}

// Errors returns what the compiler or the program said at the fault.
func (g *Graded) Errors() string { return g.worst().Errors }
