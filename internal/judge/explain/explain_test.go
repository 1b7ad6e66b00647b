package explain

import (
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/suite/check"
)

// explained runs a shell script on boards, and explains how that went.
func explained(t *testing.T, script string, before func(*run.Runner), sketches ...string) Findings {
	boardtest.Need(t, "sh")
	limits := run.Options{Command: []string{"sh", "-c", script}, TimeLimit: time.Minute, MemoryLimit: 1 << 30}
	runner, err := run.Start(t.Context(), limits)
	if err != nil {
		t.Fatal(err)
	}
	var boards []grid.Grid
	for _, sketch := range sketches {
		boards = append(boards, grid.FromSketch(sketch))
	}
	fault, err := trial.Run(t.Context(), runner, boards)
	if err != nil {
		t.Fatal(err)
	}
	before(runner)
	var findings Findings
	options := Options{Depth: Everything, Progress: func(string) {}}
	Explain(t.Context(), runner, fault, options, &findings, new(trial.Verdict))
	return findings
}

const printsSeven = `awk 'NF == 2 && !rows { rows = $2; if ($1) print 7; next } { rows-- }'`

func TestAConstantFailsTheFirstCheck(t *testing.T) {
	f := explained(t, printsSeven, func(*run.Runner) {}, "S..#/..G.", "S.#G")
	if f.FailedCheck == nil || f.FailedCheck.Name != "one-throw" || len(f.Route) != 1 {
		t.Errorf("got %+v", f)
	}
	if len(f.Checks) != len(check.All) || f.Checks[0].Right != 0 || f.Checks[0].Boards == 0 {
		t.Errorf("got %+v", f.Checks)
	}
}

func TestAKnownCauseEndsTheInquiry(t *testing.T) {
	f := explained(t, `echo "NameError: name 'raw_input' is not defined" >&2; exit 1`, func(*run.Runner) {}, "S.#G")
	if !strings.Contains(f.Cause, "Python 2") || f.Input != "" || f.BeforeReading {
		t.Errorf("got %+v", f)
	}
}

func TestAFailedStepBecomesANote(t *testing.T) {
	vanish := func(r *run.Runner) { r.Command = []string{"./no-such-program"} }
	f := explained(t, printsSeven, vanish, "S.#G")
	if len(f.Notes) == 0 || !strings.Contains(f.Notes[0], "could not finish running the checks") || f.Input == "" {
		t.Errorf("got %+v", f)
	}
}
