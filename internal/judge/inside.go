package judge

import (
	"context"
	"errors"
	"fmt"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/repair"
	"github.com/curling/curling/internal/judge/trace"
)

// lookInside adds what only the source can show, and then, if nothing points to the
// fault, clues from the answers.
func (j *judge) lookInside(ctx context.Context, report *Report) error {
	if j.program != nil {
		if err := errors.Join(j.sanitize(ctx, report), j.followSearch(ctx, report)); err != nil {
			return err
		}
		if err := j.tryEdits(ctx, report); err != nil {
			return err
		}
	}
	if len(report.Mistakes) > 0 || report.Departure != nil || len(report.Repairs) > 0 {
		report.Clues = nil
		return nil
	}
	return j.findClues(ctx, report)
}

// isLight reports whether there is a failing input on which copies are soon done.
func (r *Report) isLight() bool {
	return r.shrunk != nil && (r.Minimal || r.Verdict != TimeLimit && r.Verdict != MemoryLimit)
}

func (j *judge) followSearch(ctx context.Context, report *Report) error {
	files := trace.Instrument(j.program.Language, j.program.Files)
	if files == nil || !report.isLight() || report.Verdict == Malformed || report.Flaky {
		return nil
	}
	j.Progress("following the search")
	recording, err := j.program.Rebuild(ctx, files)
	if errors.As(err, new(*language.CompileError)) {
		return nil // the source has a form that the recorder does not know
	} else if err != nil {
		return err
	}
	defer recording.Remove()
	fault := trace.Fault{Boards: report.shrunk.Boards[:report.Board], Route: report.Route}
	if report.Verdict == WrongAnswer {
		fault.Printed = report.shrunk.actual[:report.Board]
	}
	d, err := trace.Follow(func(boards []grid.Grid) (trace.Trace, error) {
		o, err := recording.Run(ctx, process.Job{Input: grid.ContestFile(boards), Time: j.TimeLimit, Memory: j.MemoryLimit})
		t := trace.Parse(string(o.Output))
		t.Cut = t.Cut || o.Flooded || o.TimedOut
		return t, err
	}, fault)
	if d != nil {
		report.Departure = &Departure{Sentence: d.Sentence, picture: d.Picture}
		if d.Line > 0 && d.File >= 0 && d.File < len(j.program.Files) {
			f := j.program.Files[d.File]
			report.Departure.File, report.Departure.Line, report.Departure.code = f.Name, d.Line, f.Line(d.Line)
		}
	}
	return err
}

func (j *judge) tryEdits(ctx context.Context, report *Report) (err error) {
	if j.RepairBudget == 0 || !report.isLight() || !repair.Serves(j.program.Language) || report.hasCause {
		return nil
	}
	if j.Interim != nil {
		j.Interim(report)
	}
	j.Progress("trying small edits")
	search := repair.Search{
		Program: j.program, Failing: report.shrunk.Boards, Memory: j.MemoryLimit, Seed: j.Seed, Jobs: j.Jobs,
		Progress: func(tried, all int) { j.Progress(fmt.Sprintf("trying small edits: %d of %d", tried, all)) },
		Passes: func(ctx context.Context, edited *language.Program, boards []grid.Grid) (bool, error) {
			t, err := (&judge{Options: j.Options, program: edited}).try(ctx, boards, j.TimeLimit)
			return err == nil && !t.failed(), err
		},
	}
	if report.Departure != nil {
		search.Suspect = report.Departure.Line
	}
	report.Repairs, err = search.Find(ctx, j.RepairBudget)
	for i := range report.Repairs {
		if !j.ShowFix {
			report.Repairs[i].Fixed = ""
		}
	}
	return err
}
