package explain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/shrink"
	"github.com/curling/curling/internal/judge/suite"
)

const mostFindings = 3

// sanitize names the lines that the compiler or the sanitizers fault: first on the
// failing input, and then, as warnings, on files that touch every edge.
func (q *inquiry) sanitize(ctx context.Context) error {
	check, err := q.runner.Program.Checker(ctx)
	if fault, ok := errors.AsType[*language.CompileError](err); ok {
		first, _, _ := strings.Cut(fault.Words, "\n")
		err = fmt.Errorf("indices out of range go unchecked, since the build failed: %s", first)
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
		maker := suite.NewMaker(q.Seed, -200)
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
