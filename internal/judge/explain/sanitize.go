package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
	"github.com/curling/curling/internal/suite/shrink"
)

const mostFindings = 3

// needsSanitizers spares the wait for a wrong idea: such a program has passed the checks that an index would fail.
func (q *inquiry) needsSanitizers() bool {
	isOnlyAnIdea := q.hasWrongIdea && q.fault.Verdict == trial.WrongAnswer && !q.Flaky
	return q.runner.Program != nil && q.Depth == Everything && !isOnlyAnIdea
}

// sanitize names the lines that the compiler or the sanitizers fault: first on the
// failing input, and then, as warnings, on files that touch every edge.
func (q *inquiry) sanitize(ctx context.Context) error {
	check, err := q.runner.Program.Checker(ctx)
	if _, refused := errors.AsType[*language.CompileError](err); refused {
		// The source has been built once, so the compiler's words would be about our flags.
		q.note("Indices out of range went unchecked: the build with sanitizers failed. " +
			"Some compilers, such as MinGW, have none.")
		return nil
	}
	if err != nil || check == nil {
		return err
	}
	findings, err := q.checkFiles(ctx, check, q.failingFiles())
	if err != nil {
		return err
	}
	warnings := q.runner.Program.Warnings
	if len(findings) == 0 && !q.fault.Verdict.IsOverLimit() {
		elsewhere, err := q.checkFiles(ctx, check, q.edgeFiles())
		if err != nil {
			return err
		}
		warnings = slices.Concat(warnings, elsewhere)
	}
	q.Lines = onNewLines(findings, nil)
	q.Warnings = onNewLines(warnings, q.Lines)
	return nil
}

func (q *inquiry) failingFiles() [][]grid.Grid {
	switch {
	case q.BeforeReading:
		return [][]grid.Grid{{shrink.Smallest}}
	case q.shrunk != nil:
		return [][]grid.Grid{q.shrunk.Boards}
	}
	return nil
}

func (q *inquiry) edgeFiles() [][]grid.Grid {
	maker := suite.NewMaker(q.Seed, suite.ForSanitizers, 0)
	maker.Light = true
	return append(mistake.WitnessFiles(), maker.Extremes(), maker.Several(grid.ContestBoards, (*suite.Maker).Random))
}

func (q *inquiry) checkFiles(ctx context.Context, check language.Checker, files [][]grid.Grid) (
	all []language.Finding, err error,
) {
	for _, boards := range files {
		// Sanitizers take several times the time and the memory.
		found, err := check(ctx, process.Job{
			Input:  grid.ContestFile(boards),
			Time:   2 * q.runner.TimeLimit,
			Memory: 2*q.runner.MemoryLimit + 1<<30,
		})
		if err != nil {
			return nil, err
		}
		all = append(all, found...)
	}
	return all, nil
}

// onNewLines returns the first few findings, each on a line that no earlier one names.
func onNewLines(all, earlier []language.Finding) (kept []language.Finding) {
	for _, f := range all {
		isOnSameLine := func(other language.Finding) bool { return other.File == f.File && other.Line == f.Line }
		if len(kept) < mostFindings && !slices.ContainsFunc(slices.Concat(earlier, kept), isOnSameLine) {
			kept = append(kept, f)
		}
	}
	return kept
}
