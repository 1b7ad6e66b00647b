package judge

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/solve/search"
)

// hang, as a simulated answer, runs out of time.
const hang = 1000

// simulating stands in for a program. Its answer to each board follows from the
// board's place in the file, and from the right answer.
func simulating(answer func(i int, g *grid.Grid, right int) int) Options {
	return Options{Run: run.Options{Simulated: func(job process.Job) (o process.Outcome) {
		var solver search.Solver
		s, g := scan.New(bytes.NewReader(job.Input), 1<<16), grid.Grid{}
		for i := 0; s.Next(&g) == nil; i++ {
			n := answer(i, &g, solver.ContestAnswers([]grid.Grid{g})[0])
			o.Output, o.TimedOut = fmt.Appendln(o.Output, n), o.TimedOut || n == hang
		}
		return o
	}}}
}

func unless(faulty bool, right, wrong int) int {
	if faulty {
		return wrong
	}
	return right
}

func TestFaultsKeepTheBoardsThatTheyNeed(t *testing.T) {
	report := reportOn(t, simulating(func(i int, _ *grid.Grid, right int) int { return unless(i == 99, right, 0) }))
	if want := strings.Repeat("2 1\n2 3\n", 100) + "0 0\n"; report.Input != want || report.Board != 100 || !report.Minimal {
		t.Error(report.Text(false))
	}
}

func TestASeedRepeatsARun(t *testing.T) {
	program := simulating(func(_ int, g *grid.Grid, right int) int {
		return unless(g.Width == 13 && g.Height == 7, right, right+1)
	})
	if a, b := reportOn(t, program), reportOn(t, program); a.Input != b.Input || a.Boards != b.Boards || !slices.Equal(a.Clues, b.Clues) || !strings.HasPrefix(a.Input, "13 7\n") {
		t.Errorf("%s\n%s", a.Text(false), b.Text(false))
	}
}

func TestAHangIsShrunk(t *testing.T) {
	program := simulating(func(_ int, g *grid.Grid, right int) int { return unless(g.Width == 20, right, hang) })
	program.Budget = 500 * time.Millisecond
	if report := reportOn(t, program); report.Verdict != trial.TimeLimit || report.Boards == 0 || !strings.HasPrefix(report.Input, "20 1\n") || !report.Minimal {
		t.Error(report.Text(false))
	}
}

func TestASeedRepeatsARunThatIsSlowAndWrong(t *testing.T) {
	// It hangs on the first file, and is wrong only later.
	program := simulating(func(i int, g *grid.Grid, right int) int {
		return unless(i == 0 && g.Width*g.Height == 2, unless(g.Width == 7 && g.Height == 6, right, 0), hang)
	})
	if a, b := reportOn(t, program), reportOn(t, program); a.Verdict != trial.WrongAnswer || !a.AlsoSlow || a.Input != b.Input || a.Boards != b.Boards {
		t.Errorf("%s\n%s", a.Text(false), b.Text(false))
	}
}

// The first two runs wait for each other and both crash, as they might through a scratch file.
func TestAFaultIsConfirmedAlone(t *testing.T) {
	program := simulating(func(_ int, _ *grid.Grid, right int) int { return right })
	alone, meeting := program.Run.Simulated, make(chan bool)
	var runs atomic.Int64
	program.Run.Simulated = func(job process.Job) process.Outcome {
		if runs.Add(1) > 2 {
			return alone(job)
		}
		select {
		case meeting <- true:
		case <-meeting:
		}
		return process.Outcome{Code: 9}
	}
	program.Budget = 300 * time.Millisecond
	if report := reportOn(t, program); report.Verdict != trial.NoFault || !strings.Contains(report.Detail, "alone") {
		t.Error(report.Text(false))
	}
}
