//go:build unix

package judge

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
)

// onPath puts shell scripts, given as names and commands, first on the PATH.
func onPath(t *testing.T, namesAndCommands ...string) {
	dir := t.TempDir()
	for i := 0; i < len(namesAndCommands); i += 2 {
		if err := os.WriteFile(filepath.Join(dir, namesAndCommands[i]), []byte("#!/bin/sh\n"+namesAndCommands[i+1]+"\n"), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	t.Setenv("PATH", dir+":"+os.Getenv("PATH"))
}

// Clang with libc++ stands in for a Mac's compiler, which goes by the name g++ too.
func TestWithClang(t *testing.T) {
	boardtest.Slow(t)
	onPath(t, "g++", `exec '`+boardtest.Need(t, "clang++")+`' -stdlib=libc++ -Qunused-arguments "$@"`, "gcc", `exec clang "$@"`)
	whole := edit{"#include <cstdio>", "#include <bits/stdc++.h>"}
	r := fromSource(t, withEdits(5*time.Minute), "dfs.cpp", whole, edit{"dfs(nr - dr[k]", "dfs(nr + dr[k]"})
	if r.Departure == nil || len(r.Repairs) != 1 || r.Repairs[0].Line != 28 || r.Notes != nil {
		t.Error(r.Text())
	}
	for _, name := range []string{"dfs.cpp", "branches.c"} {
		r := fromSource(t, Options{}, name, edit{"int main(", "int int main("})
		if r.Verdict != trial.CompileError || strings.Contains(r.Stderr, "option") {
			t.Error(r.Text())
		}
	}
}

func TestACompilerWithNoSanitizersIsNotQuoted(t *testing.T) {
	onPath(t, "gcc", `case "$*" in *-fsanitize*) echo ld: cannot find -lasan >&2; exit 1; esac; exec '`+boardtest.Need(t, "gcc")+`' "$@"`)
	r := fromSource(t, Options{}, "branches.c", edit{"int main(void) {", "int main(void) { puts(\"7\");"},
		edit{"int main(void)", "int sign(int n) { if (n > 0) return 1; }\nint main(void)"})
	text := r.Text()
	if !strings.Contains(text, "went unchecked") || strings.Contains(text, "lasan") || r.Warnings == nil {
		t.Error(text)
	}
}

func TestPythonIsFoundBehindTheStoresStub(t *testing.T) {
	onPath(t, "python3", "exit 49", "python", "exit 49", "py", `shift; PATH='`+os.Getenv("PATH")+`' exec '`+boardtest.Need(t, "python3")+`' "$@"`)
	if err := language.Of("a.py").CheckTools(t.Context(), language.Setup{}, 1<<30); err != nil {
		t.Error(err)
	}
}

// Newer compilers refuse what gcc 12 takes. This one is told to.
func TestCThatNewCompilersRefuse(t *testing.T) {
	onPath(t, "gcc", `exec '`+boardtest.Need(t, "gcc")+`' -Werror=implicit-int "$@"`)
	source := sourceIn(t, map[string]string{"main.c": "main() { for (int i = 0; i < 1; i++) puts(\"1\"); }"})
	program, err := source.Build(t.Context(), language.Setup{})
	if err != nil {
		t.Fatal(err)
	}
	defer program.Remove()
	if len(program.Warnings) != 1 || !strings.Contains(program.Warnings[0].Message, "old compiler") {
		t.Errorf("got %v", program.Warnings)
	}
}

func TestACompilerThatCannotStartAProcessBlamesNoSource(t *testing.T) {
	const complaint = "gcc: fatal error: cannot execute 'cc1': vfork: Resource temporarily unavailable"
	onPath(t, "gcc", `echo "`+complaint+`" >&2; exit 1`)
	options := Options{}
	best, doubts := Grade(t.Context(), completed(options), sourceOf(t, "branches.c"))
	if best != nil || len(doubts) != 1 || !doubts[0].IsOfMachine {
		t.Errorf("got %v, %v", best, doubts)
	}
}
