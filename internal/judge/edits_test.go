package judge

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
)

func withEdits(budget time.Duration) Options {
	return Options{Explain: explain.Options{RepairBudget: budget, ShowFix: true}, Run: confined}
}

func TestOneEditIsFound(t *testing.T) {
	checkReports(t, withEdits(5*time.Minute), []reportCase{
		{
			name:   "C++",
			source: "dfs.cpp",
			edits:  []edit{{"c >= 0", "c > 0"}},
			says:   `line 10 makes the program right on all \d+ boards tried\.(?s:.*)becomes: .*c >= 0`,
			never:  `A guess`,
		},
		{
			name:   "C with a second fault between boards",
			source: "branches.c",
			edits:  []edit{{"x - 1 >= 0 &&", "x - 1 < 0 &&"}, {"    best = 11;\n", ""}, {"h, best;", "h, best = 11;"}},
			says:   `line 14 .* each given alone`,
			never:  `A guess`,
		},
		{
			name:   "Python",
			source: "correct.py",
			edits:  []edit{{"== 3", "== 4"}},
			says:   `line 9 makes`,
			never:  `A guess`,
		},
		{
			name:   "Java",
			source: "Main.java",
			edits:  []edit{{"n > 1", "n > 2"}},
			says:   `line 19 makes`,
			never:  `A guess`,
		},
	})
}

// twoFaults is an edit to branches.c that no one edit undoes.
var twoFaults = edit{"go(sx, sy, 1)", "go(0, 0, 7)"}

func TestShowFixSaysWhyThereIsNone(t *testing.T) {
	boardtest.Slow(t)
	t.Parallel()
	for want, budget := range map[string]time.Duration{"No edit was tried": 0, "budget of 1ms ran out": time.Millisecond} {
		if text := fromSource(t, withEdits(budget), "branches.c", twoFaults).Text(); !strings.Contains(text, want) {
			t.Error(text)
		}
	}
	options := withEdits(time.Minute)
	options.Run.Source = sourceIn(t, map[string]string{"mine.py": "input()\nprint(1)\n"})
	if text := reportOn(t, options).Text(); !regexp.MustCompile(`all \d+ were tried`).MatchString(text) {
		t.Error(text)
	}
}

func TestNoEditIsTriedOnAWrongIdea(t *testing.T) {
	boardtest.Slow(t)
	options := Options{Explain: explain.Options{RepairBudget: time.Second}}
	options.Interim = func(*report.Report) { t.Error("edits are tried") }
	if r := fromSource(t, options, "maze.py"); len(r.Mistakes) != 1 {
		t.Error(r.Text())
	}
}

func TestOnlyCodeThatRunsIsEditedInEveryFile(t *testing.T) {
	boardtest.Slow(t)
	const inside = "bool in(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; }"
	const compiledOut = "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"out\", \"w\", stdout);\n#endif\n"
	unused := ""
	for i := range 1000 {
		unused += fmt.Sprintf("int unused%d(int x, int y) { return x < y ? x + %[1]d : y - 1; }\n", i)
	}
	options := withEdits(5 * time.Minute)
	options.Run.Source = sourceIn(t, map[string]string{
		"main.cpp": edited(t, "dfs.cpp", edit{inside, "#include \"in.h\"\n" + unused}, edit{"int main() {", compiledOut}),
		"in.h":     "#pragma once\nextern int w, h;\nbool in(int, int);",
		"in.cpp":   "#include \"in.h\"\n" + strings.Replace(inside, "c >= 0", "c > 0", 1),
	})
	if r := reportOn(t, options); len(r.Repairs) != 1 || r.Repairs[0].File != "in.cpp" || r.Notes != nil {
		t.Error(r.Text())
	}
}

// The interrupt comes once the first batch of edits is done, and no later batch may be counted.
func TestAnInterruptEndsTheEdits(t *testing.T) {
	boardtest.Slow(t)
	t.Parallel()
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	options := completed(withEdits(time.Hour))
	options.Run.Source = sourceOf(t, "branches.c", twoFaults)
	options.Explain.Jobs = 1
	var tried, all int
	batches := 0
	options.Explain.Progress = func(doing string) {
		if n, _ := fmt.Sscanf(doing, "trying small edits: %d of %d", &tried, &all); n == 2 {
			batches++
			interrupt()
		}
	}
	if _, err := Run(ctx, options); !errors.Is(err, context.Canceled) || batches != 1 || tried >= all {
		t.Errorf("got %v after %d batches, with %d of %d edits", err, batches, tried, all)
	}
}
