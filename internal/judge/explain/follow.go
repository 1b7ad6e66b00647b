package explain

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/judge/explain/trace"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/suite/mistake"
	"github.com/curling/curling/internal/words"
)

func (q *inquiry) canBeFollowed() bool {
	return q.canBeCopied() && q.fault.Verdict != trial.Malformed && !q.Flaky
}

// followSearch holds the calls of the program's search against the rules.
func (q *inquiry) followSearch(ctx context.Context) error {
	defer q.findShallowCopy()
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
	return q.describeDeparture(ctx, d)
}

func (q *inquiry) faultToFollow(ctx context.Context) trace.Fault {
	const mostOthers = 12
	f := trace.Fault{
		Boards:     q.shrunk.Boards[:q.Board],
		Route:      q.Route,
		Remembers:  q.names(mistake.VisitedCells) || q.names(mistake.MemoByCell),
		NotPutBack: q.names(mistake.NotPutBack),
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

func (q *inquiry) describeDeparture(ctx context.Context, d *trace.Departure) error {
	described := &Departure{Sentence: d.Sentence, Picture: d.Picture, OnRoute: d.OnRoute, ShowsRoute: d.ShowsRoute}
	if d.File >= 0 && d.File < len(q.code) {
		q.suspect = repair.Place{File: d.File, Line: d.Near}
		if f := q.code[d.File]; d.Line > 0 {
			described.File, described.Line, described.Code = f.Name, d.Line, f.Line(d.Line)
		}
	}
	if d.OnRoute {
		q.onRoute = described
		return nil
	}
	q.Departure = described
	if d.NotPutBack && len(q.Mistakes) == 0 {
		q.addMistake(mistake.Named(mistake.NotPutBack))
	}
	if d.OtherBoard == nil {
		return nil
	}
	t, err := trial.Run(ctx, q.runner, []grid.Grid{*d.OtherBoard})
	if err != nil {
		q.Departure = nil
		return err
	}
	if t.Verdict == q.fault.Verdict {
		q.describe(t)
		q.Minimal = false
	} else {
		described.Input = string(grid.ContestFile(t.Boards))
	}
	return nil
}

// findShallowCopy points to a line that copies a table without its rows, if blocks are not put back.
func (q *inquiry) findShallowCopy() {
	if !q.names(mistake.NotPutBack) || q.runner.Program.IsC() {
		return
	}
	for _, f := range q.code {
		if line := q.runner.Program.Tokens(f.Text).ShallowCopy(); line > 0 {
			q.addClue(fmt.Sprintf("Line %d of %s looks like a shallow copy: the new board shares its rows with "+
				"the old one, so a block broken in one is gone in both. Copy each row.\n    %.200s",
				line, words.Printable(f.Name), words.Printable(f.Line(line))))
			return
		}
	}
}
