package judge

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/shrink"
	"github.com/curling/curling/internal/judge/suite"
	"github.com/curling/curling/internal/words"
)

const mostFindings = 3

// sanitize names the lines that the compiler or the sanitizers fault: first on the
// failing input, and then, as warnings, on files that touch every edge.
func (j *judge) sanitize(ctx context.Context, report *Report) error {
	j.Progress("building with sanitizers")
	check, err := j.program.Checker(ctx)
	if fault, ok := errors.AsType[*language.CompileError](err); ok {
		first, _, _ := strings.Cut(fault.Words, "\n")
		report.note(fmt.Sprintf("The check for indices out of range did not run, since the build with sanitizers could not be made: %.200s", words.Printable(first)))
		err = nil
	} else if err != nil {
		return err
	}
	run := func(boards []grid.Grid, to *[]language.Finding) {
		if check != nil && err == nil {
			// Sanitizers take several times the time and the memory.
			var found []language.Finding
			found, err = check(ctx, process.Job{Input: grid.ContestFile(boards), Time: 2 * j.TimeLimit, Memory: 2*j.MemoryLimit + 1<<30})
			*to = append(*to, found...)
		}
	}
	var findings, warnings []language.Finding
	if report.BeforeReading {
		run([]grid.Grid{shrink.Smallest}, &findings)
	} else if report.shrunk != nil {
		run(report.shrunk.Boards, &findings)
	}
	if len(findings) == 0 && report.Verdict != TimeLimit && report.Verdict != MemoryLimit {
		maker := suite.NewMaker(j.Seed, -200)
		maker.Light = true
		for _, boards := range append(slices.Clone(j.witnesses), maker.Extremes(), maker.Several(grid.ContestBoards, (*suite.Maker).Random)) {
			run(boards, &warnings)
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
	report.Findings, report.Warnings = distinct(findings), distinct(slices.Concat(j.program.Warnings, warnings))
	return err
}
