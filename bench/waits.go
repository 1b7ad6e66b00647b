package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/curling/curling/internal/run/language"
)

// A version is this checkout, or the commit that it is compared with, built.
type version struct{ curling, worker string }

// waits times what people wait for, beside an earlier commit.
func (b *bench) waits() error {
	old, now, err := b.buildVersions()
	if err != nil {
		return err
	}
	fmt.Fprintf(b.table, "work\t%s\tnow\tratio\n", b.against)
	for _, rows := range []func(old, now version) error{b.marking, b.whatIf, b.longPuzzles} {
		if err := rows(old, now); err != nil {
			return err
		}
	}
	return nil
}

func (b *bench) buildVersions() (old, now version, err error) {
	source, archive := filepath.Join(b.dir, "old-source"), filepath.Join(b.dir, "old.tar")
	old = version{curling: filepath.Join(b.dir, "old"), worker: filepath.Join(b.dir, "old.wasm")}
	now = version{curling: b.curling, worker: filepath.Join(b.dir, "now.wasm")}
	buildWorker := func(dir, output string) *exec.Cmd {
		cmd := exec.Command("go", "build", "-C", dir, "-o", output, "./internal/play/worker")
		cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
		return cmd
	}
	if err := os.MkdirAll(source, 0o777); err != nil {
		return old, now, err
	}
	return old, now, runAll(
		exec.Command("git", "archive", "-o", archive, b.against),
		exec.Command("tar", "-xf", archive, "-C", source),
		exec.Command("go", "build", "-C", source, "-ldflags=-s -w", "-o", old.curling, "./cmd/curling"),
		buildWorker(source, old.worker),
		buildWorker(".", now.worker),
	)
}

// compare adds a row, and returns what each command printed.
func (b *bench) compare(row string, runs int, input string, old, now []string) (_, _ []byte, err error) {
	t, err := b.alternate(runs, input, old, now)
	if err != nil {
		return nil, nil, err
	}
	fmt.Fprintf(b.table, "%s\t%.1f s\t%.1f s\t%.2f×\n", row, t[0].Seconds(), t[1].Seconds(), t[0].over(t[1]))
	return t[0].output, t[1].output, nil
}

// marking grades classes of right programs for the first time.
func (b *bench) marking(old, now version) error {
	for _, class := range []struct {
		program, firstLine string
		size               int
	}{
		{"Main.java", "// %d", 8},
		{"pruned.py", "# %d", 8},
		{"dfs.cpp", "#include <bits/stdc++.h> // %d", 16},
	} {
		source, err := os.ReadFile(filepath.Join(students, class.program))
		dir := filepath.Join(b.dir, "right-"+class.program)
		for i := range class.size {
			text := fmt.Sprintf(class.firstLine, i) + "\n" + string(source)
			err = errors.Join(err, language.Write(filepath.Join(dir, fmt.Sprint("student", i)), class.program, text))
		}
		if err != nil {
			return err
		}
		row := fmt.Sprintf("marking %d copies of %s", class.size, class.program)
		_, marks, err := b.compare(row, 1, os.DevNull, b.grading(old.curling, dir), b.grading(now.curling, dir))
		if err != nil {
			return err
		}
		if bytes.Count(marks, []byte("no_fault")) != class.size {
			return fmt.Errorf("not all are right:\n%s", marks)
		}
	}
	return nil
}

// whatIf runs the one-file game's worker in Node.js, which has the same engine as Chromium.
func (b *bench) whatIf(old, now version) error {
	goRoot, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	glue := filepath.Join(strings.TrimSpace(string(goRoot)), "lib", "wasm", "wasm_exec.js")
	asking := func(v version) []string { return []string{"node", "bench/testdata/whatif.js", glue, v.worker} }
	for _, throws := range []string{"20", "28"} {
		row, puzzles := "What if at "+throws+" throws", "bench/testdata/puzzles-"+throws+".txt"
		before, after, err := b.compare(row, 5, puzzles, asking(old), asking(now))
		if err != nil {
			return err
		}
		if !bytes.Equal(before, after) {
			return fmt.Errorf("%s: the answers differ", row)
		}
	}
	return nil
}

func (b *bench) longPuzzles(old, now version) error {
	for _, symmetry := range []string{"none", "mirror"} {
		request := "--puzzle --size 14x14 --throws 30 --boards 80 --symmetry " + symmetry
		generating := func(v version) []string {
			return append([]string{v.curling, "generate", "--seed", "1", "--budget", "1h"}, strings.Fields(request)...)
		}
		if _, _, err := b.compare(request, 1, os.DevNull, generating(old), generating(now)); err != nil {
			return err
		}
	}
	return nil
}
