package judge

import (
	"context"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite"
)

// In these tests the test binary stands in for a student's program.

const fakeFlag = "-fake-program"

// A fake gives its answer to a board, from the board's place in the file and the right answer.
type fake func(i int, g *grid.Grid, right int) int

func wrongIf(faulty bool, right int) int {
	if faulty {
		return right + 1
	}
	return right
}

var fakes = map[string]fake{
	"wrong on the 100th": func(i int, _ *grid.Grid, right int) int { return wrongIf(i == 99, right) },
	"wrong on 13x7": func(_ int, g *grid.Grid, right int) int {
		return wrongIf(g.Width == 13 && g.Height == 7, right)
	},
	"hangs on width 3": func(_ int, g *grid.Grid, right int) int {
		for g.Width == 3 {
			runtime.Gosched()
		}
		return right
	},
	"right":                   func(_ int, _ *grid.Grid, right int) int { return right },
	"has room for 100 boards": func(i int, _ *grid.Grid, right int) int { return wrongIf(i >= 100, right) },
	"wrong if the first has no route": func(i int, g *grid.Grid, right int) int {
		return wrongIf(i == 0 && answerWithin(g, 20) < 0, right)
	},
	"wrong if the first takes 11": func(i int, g *grid.Grid, right int) int {
		return wrongIf(i == 0 && answerWithin(g, 11) == 11, right)
	},
	"wrong if the first is of largest": func(i int, g *grid.Grid, right int) int {
		return wrongIf(i == 0 && g.Width == 20 && g.Height == 20, right)
	},
	"constant": func(int, *grid.Grid, int) int { return -1 },
	"limit 9":  func(_ int, g *grid.Grid, _ int) int { return answerWithin(g, 9) },
	"limit 11": func(_ int, g *grid.Grid, _ int) int { return answerWithin(g, 11) },
	// The first two runs on wider boards wait for each other and both crash, as they might through a scratch file.
	"fails beside a copy": func(_ int, g *grid.Grid, right int) int {
		if g.Width == 2 {
			return right
		}
		first, second := filepath.Join(os.Args[3], "first"), filepath.Join(os.Args[3], "second")
		if os.Mkdir(first, 0o777) != nil && os.Mkdir(second, 0o777) != nil {
			return right
		}
		for _, err := os.Stat(second); err != nil; _, err = os.Stat(second) {
			time.Sleep(time.Millisecond)
		}
		panic("another copy is running")
	},
}

func answerWithin(g *grid.Grid, limit int) int {
	if a := new(search.Solver).Solve(g, search.Request{Limit: limit}); a.Status == search.Solved {
		return a.Throws
	}
	return -1
}

func TestMain(m *testing.M) {
	if len(os.Args) < 3 || os.Args[1] != fakeFlag {
		m.Run()
		return
	}
	var g grid.Grid
	var solver search.Solver
	for i, s := 0, scan.New(os.Stdin, 1<<16); s.Next(&g) == nil; i++ {
		fmt.Println(fakes[os.Args[2]](i, &g, solver.ContestAnswers([]grid.Grid{g})[0]))
	}
}

func faking(args ...string) Options {
	return Options{Run: run.Options{Command: append([]string{os.Args[0], fakeFlag}, args...)}}
}

func graded(t *testing.T, o Options) *Graded {
	g, doubts := Grade(t.Context(), completed(o), nil)
	if doubts != nil {
		t.Fatal(doubts)
	}
	return g
}

func TestTheWholeSuiteIsRunWithNoBudget(t *testing.T) {
	t.Parallel()
	r := reportOn(t, faking("wrong on the 100th"))
	if want := strings.Repeat("2 1\n2 3\n", 100) + "0 0\n"; r.Input != want || r.Board != 100 || !r.Minimal {
		t.Error(r.Text())
	}
}

func TestASeedRepeatsAHunt(t *testing.T) {
	t.Parallel()
	program := faking("wrong on 13x7")
	program.Files = []suite.File{}
	program.Budget = time.Hour // it ends at the fault
	a, b := reportOn(t, program), reportOn(t, program)
	if a.Input != b.Input || a.Boards != b.Boards || !strings.HasPrefix(a.Input, "13 7\n") {
		t.Errorf("%s\n%s", a.Text(), b.Text())
	}
}

func hanging(files ...suite.File) Options {
	program := faking("hangs on width 3")
	program.Run.TimeLimit = 200 * time.Millisecond // of the processor, which a right run hardly uses
	program.Files = files
	return program
}

func heavy(f suite.File) suite.File {
	f.Heavy = true
	return f
}

func TestALimitIsAFaultOnlyOnLightBoards(t *testing.T) {
	t.Parallel()
	r := reportOn(t, hanging(fileOf("SG", "S.G/.#.", "SG")))
	if r.Verdict != trial.TimeLimit || !strings.HasPrefix(r.Input, "3 ") || len(r.Expected) != 1 {
		t.Error(r.Text())
	}
	slow := hanging(fileOf("SG"), heavy(fileOf("S.G")))
	if r := reportOn(t, slow); r.Verdict != trial.NoFault || !r.Slow || r.Detail != report.RightButSlow {
		t.Error(r.Text())
	}
	if g := graded(t, slow); !g.IsRight() {
		t.Error(g.Report().Text())
	}
	if g, doubts := Grade(t.Context(), completed(hanging(heavy(fileOf("S.G")))), nil); g.IsRight() || doubts == nil {
		t.Error("a program that answered no board would get full marks")
	}
}

func TestAWrongAnswerOnAHeavyBoardCounts(t *testing.T) {
	program := faking("constant")
	program.Files = []suite.File{fileOf("S#G"), heavy(fileOf("SG"))}
	if g := graded(t, program); g.IsRight() || !g.FailsOnlyHeavyBoards() {
		t.Error(g.Report().Text())
	}
}

func TestGradingGivesUpAfterThreeSlowFiles(t *testing.T) {
	t.Parallel()
	slow, quick := fileOf("S.G"), fileOf("SG")
	g := graded(t, hanging(quick, slow, quick, slow, slow, slow, quick))
	if right, all := g.Tally.Boards(); right != 2 || all != 7 || g.FilesPassed() != 2 {
		t.Errorf("got %d of %d", right, all)
	}
}

func TestEachKindOfAnswerCountsTheSame(t *testing.T) {
	t.Parallel()
	for name, want := range map[string]float64{"constant": 0, "limit 9": 0.9, "limit 11": 0.9} {
		if got := graded(t, faking(name)).Tally.Share(); math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
	}
}

func TestAFaultIsConfirmedAlone(t *testing.T) {
	program := faking("fails beside a copy", t.TempDir())
	program.Files = []suite.File{fileOf("SG"), fileOf("S.G"), fileOf("S.G")} // the first file is run alone
	if r := reportOn(t, program); r.Verdict != trial.NoFault || !strings.Contains(r.Text(), "when run alone") {
		t.Error(r.Text())
	}
}

func TestEveryLanguageIsBuiltAndPasses(t *testing.T) {
	for _, name := range []string{
		"branches.c", "deepening.c", "dfs.cpp", "framed.cpp", "Main.java",
		"pruned.py", "correct.py", "copying.py", "queue.js", "search.go", "search.rs",
	} {
		t.Run(name, func(t *testing.T) {
			options := Options{Run: confined, Files: wholeSuite()}
			options.Run.TimeLimit = 2 * time.Second
			isQuick := name == "branches.c" || name == "correct.py" // these stand for compilers and interpreters
			if !isQuick {
				boardtest.Slow(t)
			} else if os.Getenv("CURLING_SLOW") == "" {
				options.Files = wholeSuite()[:2]
			}
			t.Parallel()
			r := fromSource(t, options, name)
			if r.Verdict != trial.NoFault || r.Boards == 0 || len(r.Warnings) > 0 || r.PeakSeconds == 0 {
				t.Error(r.Text())
			}
		})
	}
}

func TestAnInterruptAfterTheSuiteGivesTheVerdictSoFar(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	program := hanging(fileOf("SG"))
	program.Budget = time.Hour
	program.Explain.Progress = func(doing string) {
		if strings.Contains(doing, "the suite is passed") {
			interrupt()
		}
	}
	if r, err := Run(ctx, completed(program)); err == nil || r == nil || r.Verdict != trial.NoFault || r.Boards != 1 {
		t.Errorf("got %+v, %v", r, err)
	}
}
