package judge

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/suite"
)

const compiledOut = "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"out\", \"w\", stdout);\n#endif\n"

// Each row is what the report must say, what it must not, a source, and edits to it.
func TestNoStudentIsSentToCorrectCode(t *testing.T) {
	boardtest.Slow(t)
	for _, c := range [][]string{
		{`blocks-not-put-back.*board\[:\]`, `look at|right route`, "copying.py", "[row[:] for row in board]", "board[:]"},
		{`line 20 passes 2 after 1 throw.*\n    mine.py:20: (?s:.*)counted from 0`, `right route|x broken block, !`, "copying.py",
			"            best = min", "            count += 1\n            best = min", "dy, count + 1)", "dy, count)"},
		{`^Crash`, `freopen`, "dfs.cpp", "int main() {", compiledOut, "ans = 9999;", "ans = *(volatile int *)0;"},
		{`It prints -1 for every board`, `resembles`, "dfs.cpp", "dfs(sr, sc, 0, -1);", ""},
		{`conio.h exists only on Windows`, `No known`, "dfs.cpp", "#include <cstring>", "#include <cstring>\n#include <conio.h>"},
		{`Line 34 of mine.cpp opens "input.txt"`, `Clue`, "dfs.cpp", "int main() {", `int main() { freopen("input.txt", "r", stdin);`},
		{`Clue: Every answer is one too high`, `right route`, "framed.cpp", "return turn;", "return turn + 1;"},
		{`Your search follows the right route up to the winning throw\.\n$`, `look at`, "dfs.cpp", "-1 : ans)", "-1 : ans + (ans == 7))"},
		{`\nS start, G goal, # block\n`, `broken`, "dfs.cpp", "if (in(nr, nc) && a[nr][nc] == 1) continue;", ""},
	} {
		t.Run(c[0], func(t *testing.T) {
			t.Parallel()
			text := fromSource(t, Options{}, c[2], c[3:]...).Text(false)
			if !regexp.MustCompile(c[0]).MatchString(text) || regexp.MustCompile(c[1]).MatchString(text) {
				t.Error(text)
			}
		})
	}
}

func withEdits(budget time.Duration) Options {
	return Options{Explain: explain.Options{RepairBudget: budget, ShowFix: true}, Run: confined}
}

func TestShowFixSaysWhyThereIsNone(t *testing.T) {
	boardtest.Slow(t)
	t.Parallel()
	for want, budget := range map[string]time.Duration{"No edit was tried": 0, "budget of 1ms ran out": time.Millisecond} {
		if text := fromSource(t, withEdits(budget), "branches.c", "go(sx, sy, 1)", "go(0, 0, 7)").Text(false); !strings.Contains(text, want) {
			t.Error(text)
		}
	}
	options := withEdits(time.Minute)
	options.Run.Source = sourceIn(t, "mine.py", "input()\nprint(1)\n")
	if text := reportOn(t, options).Text(false); !regexp.MustCompile(`all \d+ were tried`).MatchString(text) {
		t.Error(text)
	}
}

// sourceIn returns the program in a new folder of the given files.
func sourceIn(t *testing.T, namesAndTexts ...string) *language.Source {
	boardtest.Need(t, tools[filepath.Ext(namesAndTexts[0])])
	dir := t.TempDir()
	for i := 0; i < len(namesAndTexts); i += 2 {
		if err := os.WriteFile(filepath.Join(dir, namesAndTexts[i]), []byte(namesAndTexts[i+1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	source, err := language.Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func TestOnlyCodeThatRunsIsEditedInEveryFile(t *testing.T) {
	boardtest.Slow(t)
	const inside = "bool in(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; }"
	unused := ""
	for i := range 1000 {
		unused += fmt.Sprintf("int unused%d(int x, int y) { return x < y ? x + %[1]d : y - 1; }\n", i)
	}
	options := withEdits(5 * time.Minute)
	options.Run.Source = sourceIn(t,
		"main.cpp", edited(t, "dfs.cpp", inside, "#include \"in.h\"\n"+unused, "int main() {", compiledOut),
		"in.h", "#pragma once\nextern int w, h;\nbool in(int, int);",
		"in.cpp", "#include \"in.h\"\n"+strings.Replace(inside, "c >= 0", "c > 0", 1))
	if r := reportOn(t, options); len(r.Repairs) != 1 || r.Repairs[0].File != "in.cpp" || r.Notes != nil {
		t.Error(r.Text(false))
	}
}

func TestAFailedStepBecomesANote(t *testing.T) {
	runs := 0
	program := simulating(func(_ int, _ *grid.Grid, right int) int { return right + 1 })
	wrong := program.Run.Simulated
	program.Run.Simulated = func(job process.Job) process.Outcome {
		if runs++; runs > 1 {
			panic("the disk is full")
		}
		return wrong(job)
	}
	program.Tests, program.Explain.Progress = []suite.File{{Boards: []grid.Grid{grid.FromSketch("SG")}}}, func(string) {}
	graded, err := Grade(t.Context(), program, nil)
	if err != nil {
		t.Fatal(err)
	}
	if r := graded.Explained(t.Context()); r.Verdict != trial.WrongAnswer || len(r.Notes) != 1 || !strings.Contains(r.Notes[0], "the disk is full") {
		t.Error(r.Text(false))
	}
}

func TestGradingGivesUpAfterThreeSlowFiles(t *testing.T) {
	program := simulating(func(_ int, g *grid.Grid, right int) int { return unless(g.Width == 3, right, hang) })
	for _, sketch := range strings.Fields("S.G S.G SG S.G S.G S.G SG") {
		program.Tests = append(program.Tests, suite.File{Boards: []grid.Grid{grid.FromSketch(sketch)}})
	}
	if graded, err := Grade(t.Context(), program, nil); err != nil || len(graded.Verdicts) != 6 || graded.Passed() != 1 {
		t.Errorf("got %+v, %v", graded, err)
	}
}

func TestAnInterruptEndsTheEdits(t *testing.T) {
	boardtest.Slow(t)
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	options := withEdits(time.Hour)
	options.Run = run.Options{Source: sourceOf(t, "branches.c", "go(sx, sy, 1)", "go(0, 0, 7)"), TimeLimit: time.Minute, MemoryLimit: 1 << 30}
	options.Explain.Depth, options.Explain.Jobs, options.Explain.Progress = explain.Everything, 2, func(string) {}
	options.Interim = func(*report.Report) { interrupt() }
	if _, err := Run(ctx, options); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
