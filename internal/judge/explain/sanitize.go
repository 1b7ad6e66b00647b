package explain

import (
	"context"
	"errors"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
	"github.com/curling/curling/internal/suite/shrink"
)

const mostFindings = 3

// sanitize names the lines that the compiler or the sanitizers fault: first on the
// failing input, and then, as warnings, on files that touch every edge.
func (q *inquiry) sanitize(ctx context.Context) error {
	check, err := q.runner.Program.Checker(ctx)
	if _, refused := errors.AsType[*language.CompileError](err); refused {
		// The source has been built once, so the compiler's words would be about our flags.
		q.note("Indices out of range went unchecked: the build with sanitizers failed. Some compilers, such as MinGW, have none.")
		return nil
	}
	checkOn := func(boards []grid.Grid, to *[]language.Finding) {
		if check != nil && err == nil {
			// Sanitizers take several times the time and the memory.
			var found []language.Finding
			found, err = check(ctx, process.Job{Input: grid.ContestFile(boards), Time: 2 * q.runner.TimeLimit, Memory: 2*q.runner.MemoryLimit + 1<<30})
			*to = append(*to, found...)
		}
	}
	var findings, warnings []language.Finding
	if q.BeforeReading {
		checkOn([]grid.Grid{shrink.Smallest}, &findings)
	} else if q.shrunk != nil {
		checkOn(q.shrunk.Boards, &findings)
	}
	if len(findings) == 0 && !q.fault.Verdict.IsHeavy() && check != nil {
		maker := suite.NewMaker(q.Seed, suite.ForSanitizers, 0)
		maker.Light = true
		for _, boards := range append(mistake.WitnessFiles(), maker.Extremes(), maker.Several(grid.ContestBoards, (*suite.Maker).Random)) {
			checkOn(boards, &warnings)
		}
	}
	named := map[language.Finding]bool{}
	distinct := func(all []language.Finding) []language.Finding {
		all = slices.DeleteFunc(all, func(f language.Finding) bool {
			place := language.Finding{File: f.File, Line: f.Line}
			defer func() { named[place] = true }()
			return named[place]
		})
		return all[:min(len(all), mostFindings)]
	}
	q.Lines, q.Warnings = distinct(findings), distinct(slices.Concat(q.runner.Program.Warnings, warnings))
	return err
}
