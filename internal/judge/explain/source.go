package explain

import (
	"context"
	"errors"
	"fmt"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/judge/explain/trace"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
)

func (q *inquiry) isBuilt() bool { return q.runner.Program != nil }

func (q *inquiry) readSource(ctx context.Context) error {
	code, err := q.runner.Program.CodeThatRuns(ctx)
	if err == nil {
		q.code = code
	}
	return err
}

// canBeCopied reports whether there is source, and a failing input on which copies of it are soon done.
func (q *inquiry) canBeCopied() bool {
	return q.code != nil && q.shrunk != nil && q.Cause == "" && (q.Minimal || !q.fault.Verdict.IsHeavy())
}

func (q *inquiry) canBeFollowed() bool {
	return q.canBeCopied() && q.fault.Verdict != trial.Malformed && !q.Flaky
}

func (q *inquiry) canBeEdited() bool {
	return q.canBeCopied() && q.RepairBudget > 0 && q.runner.Program.Copies != nil
}

func (q *inquiry) followSearch(ctx context.Context) error {
	files := trace.Instrument(q.runner.Program.Language, q.code)
	if files == nil {
		return nil
	}
	recording, err := q.runner.Rebuilt(ctx, files)
	if errors.As(err, new(*language.CompileError)) {
		return errors.New("the source has a form that the recorder does not know")
	} else if err != nil {
		return err
	}
	defer recording.Close()
	fault := trace.Fault{Boards: q.shrunk.Boards[:q.Board], Route: q.Route}
	if q.fault.Verdict == trial.WrongAnswer {
		fault.Printed = q.shrunk.Actual[:q.Board]
	}
	d, err := trace.Follow(func(boards []grid.Grid) (trace.Trace, error) {
		o, err := recording.Execute(ctx, process.Job{Input: grid.ContestFile(boards), Time: q.runner.TimeLimit})
		t := trace.Parse(string(o.Output))
		t.Cut = t.Cut || o.Flooded || o.TimedOut
		return t, err
	}, fault)
	if d == nil {
		return err
	}
	q.Departure = &Departure{Sentence: d.Sentence, Picture: d.Picture, OnRoute: d.OnRoute}
	if d.File >= 0 && d.File < len(q.code) {
		q.suspect = repair.Place{File: d.File, Line: d.Near}
		if f := q.code[d.File]; d.Line > 0 {
			q.Departure.File, q.Departure.Line, q.Departure.Code = f.Name, d.Line, f.Line(d.Line)
		}
	}
	return err
}

func (q *inquiry) tryEdits(ctx context.Context) (err error) {
	if q.interim != nil {
		q.interim(q.Findings)
	}
	search := repair.Search{
		Runner: q.runner, Code: q.code, Failing: q.shrunk.Boards, Suspect: q.suspect, Seed: q.Seed, Jobs: q.Jobs,
		Progress: func(tried, all int) { q.Progress(fmt.Sprintf("trying small edits: %d of %d", tried, all)) },
	}
	result, err := search.Find(ctx, q.RepairBudget)
	for _, r := range result.Repairs {
		if !q.ShowFix {
			r.Fixed = ""
		}
		q.Repairs = append(q.Repairs, r)
	}
	if len(q.Repairs) > 0 || err != nil {
		return err
	}
	if q.ShowFix && result.OutOfTime {
		q.note("No edit that mends the program was found before the --repair-budget of %v ran out.", q.RepairBudget)
	} else if q.ShowFix {
		q.note("No edit that mends the program was found, and all %d were tried.", result.Edits)
	}
	return nil
}
