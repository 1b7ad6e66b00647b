package judge

import (
	"regexp"
	"testing"

	"github.com/curling/curling/internal/board/boardtest"
)

// A reportCase is a right program with edits, and patterns for its report.
type reportCase struct {
	name   string
	source string
	edits  []edit
	says   string
	never  string
}

func checkReports(t *testing.T, options Options, cases []reportCase) {
	boardtest.Slow(t)
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			text := fromSource(t, options, c.source, c.edits...).Text()
			if !regexp.MustCompile(c.says).MatchString(text) {
				t.Errorf("it does not say %s:\n%s", c.says, text)
			}
			if c.never != "" && regexp.MustCompile(c.never).MatchString(text) {
				t.Errorf("it says %s:\n%s", c.never, text)
			}
		})
	}
}

func TestVerdicts(t *testing.T) {
	checkReports(t, Options{Run: confined}, []reportCase{
		{
			name:   "an error in C++",
			source: "dfs.cpp",
			edits:  []edit{{"int w, h", "int w h"}},
			says:   `^Compile error\n\n(?s:.*)mine.cpp:\d+:\d+: error`,
		},
		{
			name:   "an error in Python",
			source: "pruned.py",
			edits:  []edit{{"while True:", "while True"}},
			says:   `^Compile error(?s:.*)SyntaxError`,
		},
		{
			name:   "an error in Java",
			source: "Main.java",
			edits:  []edit{{"int n = 1;", "int n = 1"}},
			says:   `^Compile error\n\nmine.java:\d+: error`,
		},
		{
			name:   "a crash at the start",
			source: "pruned.py",
			edits:  []edit{{"def search", "1 / 0\ndef search"}},
			says:   `^Crash: .* before reading any input(?s:.*)ZeroDivisionError`,
			never:  `Peak`,
		},
		{
			name:   "an endless recursion",
			source: "Main.java",
			edits:  []edit{{"int n = 1;", "int n = wins(x, y, 1) ? 1 : 2;"}},
			says:   `^Crash(?s:.*)StackOverflowError`,
		},
		{
			name:   "the runtime's own frames",
			source: "Main.java",
			edits:  []edit{{"int n = 1;", `int n = Integer.parseInt("x");`}},
			says:   `NumberFormatException.*\n\tat Main\.`,
		},
		{
			name:   "a wild index",
			source: "dfs.cpp",
			edits:  []edit{{"while (in(nr, nc) && a[nr][nc] == 0)", "while (a[nr * 99999][nc] == 0)"}},
			says:   `^Crash(?s:.*)\nmine.cpp:\d+: .*\n    while \(a\[nr`,
		},
		{
			name:   "a harmless index",
			source: "dfs.cpp",
			edits:  []edit{{"in(nr, nc) && a[nr][nc] == 1) continue;", "a[nr][nc] == 1 && in(nr, nc)) continue;"}},
			says:   `\nWarning: mine.cpp:\d+: index -1 out of bounds.*\n    if \(a\[nr`,
		},
		{
			name:   "a missing return",
			source: "dfs.cpp",
			edits:  []edit{{"void dfs", "int sign(int n) { if (n > 0) return 1; }\nvoid dfs"}},
			says:   `mine.cpp:\d+: .*(without returning|no return|control reaches)`,
		},
		{
			name:   "a freopen that is compiled out",
			source: "dfs.cpp",
			edits: []edit{
				{"int main() {", "int main() {\n#ifndef ONLINE_JUDGE\nfreopen(\"out\", \"w\", stdout);\n#endif\n"},
				{"ans = 9999;", "ans = *(volatile int *)0;"},
			},
			says:  `^Crash`,
			never: `freopen`,
		},
		{
			name:   "answers on one line",
			source: "dfs.cpp",
			edits:  []edit{{`"%d\n"`, `"%d "`}},
			says:   `^Malformed output: several answers stand on one line`,
		},
		{
			name:   "a leading zero",
			source: "dfs.cpp",
			edits:  []edit{{`"%d\n"`, `"%02d\n"`}},
			says:   `^Malformed output: it prints "01"`,
		},
		{
			name:   "spaces and CR LF",
			source: "dfs.cpp",
			edits:  []edit{{`"%d\n"`, `"%d \r\n"`}},
			says:   `^No fault`,
		},
		{
			name:   "exit code 1",
			source: "branches.c",
			edits:  []edit{{"return 0;\n}", "return 1;\n}"}},
			says:   `^Wrong exit code: the answers are right, .*\n.*a contest would refuse`,
		},
		{
			name:   "a word for no route",
			source: "pruned.py",
			edits:  []edit{{"else -1)", "else 'inf')"}},
			says:   `^Malformed output: it prints "inf" for a board with no route`,
		},
		{
			name:   "endless allocation",
			source: "dfs.cpp",
			edits: []edit{
				{
					`printf("%d\n", ans == 9999 ? -1 : ans);`,
					"for (void *volatile p;;) memset(p = ::operator new(1 << 24), w, 1 << 24);",
				},
			},
			says: `^Memory limit exceeded: the program needs over 400 MiB`,
		},
	})
}

func TestAKnownCauseIsNamedFirstAndAlone(t *testing.T) {
	checkReports(t, Options{Run: confined}, []reportCase{
		{
			name:   "a header of Visual Studio",
			source: "dfs.cpp",
			edits:  []edit{{"#include <cstdio>", `#include "stdafx.h"`}},
			says:   `^stdafx.h belongs to a Visual Studio project`,
		},
		{
			name:   "C++ in a C file",
			source: "branches.c",
			edits:  []edit{{"#include <stdio.h>", "#include <iostream>"}},
			says:   `^This is C\+\+`,
		},
		{
			name:   "Python 2",
			source: "correct.py",
			edits:  []edit{{"input()", "raw_input()"}},
			says:   `^This looks like Python 2.*\n$`,
		},
		{
			name:   "a missing module",
			source: "pruned.py",
			edits:  []edit{{"def search", "import nowhere\ndef search"}},
			says:   `^It needs the module nowhere.*\n$`,
		},
		{
			name:   "input from a file",
			source: "dfs.cpp",
			edits:  []edit{{"int main() {", `int main() { freopen("test.txt", "r", stdin);`}},
			says:   `^Line 34 of mine.cpp opens "test.txt".*\n$`,
		},
		{
			name:   "a size from a file that is not there",
			source: "dfs.cpp",
			edits: []edit{
				{"#include <cstdio>", "#include <cstdio>\n#include <fstream>"},
				{"int main() {", `int main() { std::ifstream in("test.txt"); in >> w; for (;;) puts("7");`},
			},
			says: `^Line 35 of mine.cpp opens "test.txt".*\n$`,
		},
		{
			name:   "no main",
			source: "dfs.cpp",
			edits:  []edit{{"int main(", "int mian("}},
			says:   `^It has no main function`,
		},
		{
			name:   "Python 2's print before a minus",
			source: "correct.py",
			edits:  []edit{{"print(throws if throws <= 10 else -1)", "print -1 if throws > 10 else throws"}},
			says:   `^This looks like Python 2`,
		},
		{
			name:   "output to a file",
			source: "dfs.cpp",
			edits:  []edit{{"int main() {", `int main() { freopen("out", "w", stdout);`}},
			says:   `^Line 34 of mine.cpp sends the answers to a file.*\n$`,
		},
	})
}
