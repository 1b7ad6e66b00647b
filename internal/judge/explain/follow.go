package explain

import (
	"context"
	"errors"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/judge/explain/trace"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/suite/check"
	"github.com/curling/curling/internal/suite/mistake"
)

func (q *inquiry) canBeFollowed() bool {
	isOnlyTheLimit := q.failed != nil && q.failed.Kind == check.Limit
	return q.canBeCopied() && !isOnlyTheLimit && q.fault.Verdict != trial.Malformed && !q.Flaky
}

// followSearch holds the calls of the program's search against the rules.
func (q *inquiry) followSearch(ctx context.Context) error {
	files := trace.Instrument(q.runner.Program.Language, q.code)
	if files == nil {
		return nil
	}
	recording, err := q.runner.Rebuilt(ctx, files)
	if errors.As(err, new(*language.CompileError)) {
		return nil // the source has a form that the recorder does not know, which no student can help
	}
	if err != nil {
		return err
	}
	defer recording.Close()
	record := func(boards []grid.Grid) (trace.Trace, error) {
		o, err := recording.Execute(ctx, process.Job{Input: grid.ContestFile(boards), Time: q.runner.TimeLimit})
		t := trace.Parse(string(o.Output))
		t.Cut = t.Cut || o.Flooded || o.TimedOut
		return t, err
	}
	d, err := trace.Follow(record, q.faultToFollow(ctx))
	if d == nil || err != nil {
		return err
	}
	q.describeDeparture(d)
	return nil
}

func (q *inquiry) faultToFollow(ctx context.Context) trace.Fault {
	const mostOthers = 12
	f := trace.Fault{
		Boards:     q.shrunk.Boards[:q.Board],
		Route:      q.Route,
		Remembers:  q.names(mistake.VisitedCells) || q.names(mistake.MemoByCell),
		NotPutBack: q.names(mistake.NotPutBack) || q.failed == check.Named(check.OwnBoard),
		IsWrong: func(g grid.Grid) bool {
			t, err := trial.Run(ctx, q.runner, []grid.Grid{g})
			return err == nil && t.Verdict == q.fault.Verdict
		},
	}
	if q.fault.Verdict == trial.WrongAnswer && q.Board == len(q.shrunk.Boards) {
		f.Printed = strings.Fields(string(q.shrunk.Output))
		f.Answer = q.shrunk.Answers()[q.Board-1]
	}
	for i, g := range q.fault.Boards {
		if q.fault.IsAnswered(i) && !q.fault.IsRight(i) && len(f.Others) < mostOthers {
			f.Others = append(f.Others, g)
		}
	}
	return f
}

func (q *inquiry) describeDeparture(d *trace.Departure) {
	described := &Departure{Sentence: d.Sentence, Picture: d.Picture, OnRoute: d.OnRoute, ShowsRoute: d.ShowsRoute}
	if d.File >= 0 && d.File < len(q.code) {
		q.suspect = repair.Place{File: d.File, Line: d.Near}
		if f := q.code[d.File]; d.Line > 0 {
			described.File, described.Line, described.Code = f.Name, d.Line, f.Line(d.Line)
		}
	}
	if d.OtherBoard != nil {
		described.Input = string(grid.ContestFile([]grid.Grid{*d.OtherBoard}))
	}
	if d.OnRoute {
		q.onRoute = described
	} else {
		q.Departure = described
	}
}
