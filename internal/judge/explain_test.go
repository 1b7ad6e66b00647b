package judge

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
)

var tools = map[string]string{".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3", ".js": "node", ".go": "go"}

// sourceOf returns a file of testdata, with edits, as if it were called mine.
func sourceOf(t *testing.T, name string, edits ...string) *language.Source {
	boardtest.Need(t, tools[filepath.Ext(name)])
	dir := t.TempDir()
	path := filepath.Join(dir, "mine"+filepath.Ext(name))
	if err := os.WriteFile(path, []byte(edited(t, name, edits...)), 0o666); err != nil {
		t.Fatal(err)
	}
	source, err := language.Find(path)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

func fromSource(t *testing.T, options Options, name string, edits ...string) *report.Report {
	options.Run.Source = sourceOf(t, name, edits...)
	dir := filepath.Dir(options.Run.Source.Paths()[0])
	report := reportOn(t, options)
	if left, _ := os.ReadDir(dir); len(left) != 1 {
		t.Fatalf("it left %v", left)
	}
	return report
}

func TestEveryLanguageIsBuiltAndPasses(t *testing.T) {
	for _, name := range []string{"branches.c", "deepening.c", "dfs.cpp", "framed.cpp", "Main.java", "pruned.py", "correct.py", "copying.py", "queue.js", "search.go"} {
		t.Run(name, func(t *testing.T) {
			if name != "branches.c" && name != "correct.py" { // these stand for compilers and interpreters
				boardtest.Slow(t)
			}
			t.Parallel()
			if r := fromSource(t, Options{Budget: 300 * time.Millisecond, Run: confined}, name); r.Verdict != trial.NoFault || r.Boards == 0 || len(r.Warnings) > 0 || r.PeakSeconds == 0 {
				t.Error(r.Text(false))
			}
		})
	}
}

var confined = run.Options{Setup: language.Setup{Sandbox: true}}

const printing = `printf("%d\n", ans == 9999 ? -1 : ans);`

// Each row is a pattern that the report must match, a source, and edits to it.
var explained = [][]string{
	{`^Compile error\n\n(?s:.*)mine.cpp:\d+:\d+: error`, "dfs.cpp", "int w, h", "int w h"},
	{`^Compile error(?s:.*)SyntaxError`, "pruned.py", "while True:", "while True"},
	{`^Compile error\n\nmine.java:\d+: error`, "Main.java", "int n = 1;", "int n = 1"},
	{`^Crash: .* before reading any input(?s:.*)ModuleNotFoundError[^\n]*\n\nPeak`, "pruned.py", "def search", "import nowhere\ndef search"},
	{`^Crash(?s:.*)StackOverflowError`, "Main.java", "int n = 1;", "int n = wins(x, y, 1) ? 1 : 2;"},
	{`^Crash(?s:.*)\nmine.cpp:\d+: .*\n    while \(a\[nr`, "dfs.cpp", "while (in(nr, nc) && a[nr][nc] == 0)", "while (a[nr * 99999][nc] == 0)"},
	{`\nWarning: mine.cpp:\d+: index -1 out of bounds.*\n    if \(a\[nr`, "dfs.cpp", "if (in(nr, nc) && a[nr][nc] == 1) continue;", "if (a[nr][nc] == 1 && in(nr, nc)) continue;"},
	{`mine.cpp:\d+: .*(without returning|no return|control reaches)`, "dfs.cpp", "void dfs", "int sign(int n) { if (n > 0) return 1; }\nvoid dfs"},
	{`^No fault`, "dfs.cpp", "int main() {", "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"in\", \"r\", stdin);\n#endif\n"},

	{`^Malformed output: several answers stand on one line`, "dfs.cpp", `"%d\n"`, `"%d "`},
	{`^No fault`, "dfs.cpp", `"%d\n"`, `"%d \r\n"`},
	{`^Wrong exit code: the answers are right, .*return 0.*\n\nPeak`, "branches.c", "return 0;\n}", "return 1;\n}"},
	{`^Malformed output: it prints "inf" for a board with no route`, "pruned.py", "else -1)", "else 'inf')"},
	{`^Malformed output: there is no output at all(?s:.*)Clue: .*height 1`, "dfs.cpp", "== 2 && w)", "== 2 && h > 1)"},
	{`Clue: .*the input has no count`, "dfs.cpp", "int main() {", `int main() { int n; scanf("%d", &n);`},
	{`[^(]\nClue: [^\n]*a side is 10 or more`, "dfs.cpp", `"%d %d", &w`, `"%1d %1d", &w`},
	{`^Memory limit exceeded: the program took over 400 MiB`, "dfs.cpp", printing, "for (void *volatile p;;) memset(p = ::operator new(1 << 24), w, 1 << 24);"},

	{`Visual Studio project`, "dfs.cpp", "#include <cstdio>", `#include "stdafx.h"`},
	{`scanf_s exists only`, "branches.c", "scanf(", "scanf_s("},
	{`like Python 2`, "correct.py", "input()", "raw_input()"},
	{`Line 34 of mine.cpp sends the answers to a file`, "dfs.cpp", "int main() {", `int main() { freopen("out", "w", stdout);`},
	{`Line 28 takes the stone from .*, which is a block`, "dfs.cpp", "dfs(nr - dr[k], nc - dc[k]", "dfs(nr, nc"},
	{`Line 21 takes the stone from .*, where it already is`, "Main.java", "n > 1", "n > 0"},
	{`never throws down`, "pruned.py", "ny > y + 1", "ny > y + 2"},

	{`\(limit-9\)(?s:.*)\(blocks-not-put-back\)`, "dfs.cpp", "cnt >= 10", "cnt >= 9", "      a[nr][nc] = 1;\n", ""},
	{`Clue: .*not reset between boards`, "dfs.cpp", "ans = 9999;", "static int boards; ans = ++boards == 2 ? 5 : 9999;"},
}

func TestReportsLeadToTheLine(t *testing.T) {
	boardtest.Slow(t)
	for _, c := range explained {
		t.Run(c[0], func(t *testing.T) {
			t.Parallel()
			budget := time.Minute
			if strings.Contains(c[0], "No fault") || strings.Contains(c[0], "Warning") || strings.Contains(c[0], "no return") || strings.Contains(c[0], "exit code") {
				budget = 300 * time.Millisecond // it is all spent
			}
			if text := fromSource(t, Options{Budget: budget, Run: confined}, c[1], c[2:]...).Text(false); !regexp.MustCompile(c[0]).MatchString(text) {
				t.Error(text)
			}
		})
	}
}

// Each row is what the report must say, a source, and edits to it.
func TestOneEditIsFound(t *testing.T) {
	boardtest.Slow(t)
	for _, c := range [][]string{
		{`line 10 makes the program right on all \d+ boards tried\.(?s:.*)becomes: .*c >= 0`, "dfs.cpp", "c >= 0", "c > 0"},
		{`line 14 .* each given alone`, "branches.c", "x - 1 >= 0 &&", "x - 1 < 0 &&", "    best = 11;\n", "", "h, best;", "h, best = 11;"},
		{`line 9 makes`, "correct.py", "== 3", "== 4"},
		{`line 19 makes`, "Main.java", "n > 1", "n > 2"},
	} {
		t.Run(c[1], func(t *testing.T) {
			text := fromSource(t, withEdits(5*time.Minute), c[1], c[2:]...).Text(false)
			if !regexp.MustCompile(c[0]).MatchString(text) || strings.Contains(text, "Clue") || strings.Contains(text, "one by one") {
				t.Error(text)
			}
		})
	}
}
