package main

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"time"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
)

// languages times a correct program in each language on both suites.
func (b *bench) languages() error {
	fmt.Fprintln(b.table, "program\tslowest file of the suite\tof its light files")
	for _, name := range []string{"dfs.cpp", "branches.c", "search.go", "Main.java", "queue.js", "pruned.py"} {
		source, err := language.Find(filepath.Join(students, name))
		if err != nil {
			return err
		}
		fmt.Fprint(b.table, name)
		for _, light := range []bool{false, true} {
			seconds, err := slowestFile(source, light)
			if err != nil {
				return fmt.Errorf("%s: %w", name, err)
			}
			fmt.Fprintf(b.table, "\t%.2f s", seconds)
		}
		fmt.Fprintln(b.table)
	}
	return nil
}

// class grades 30 C++ programs that include the whole standard library, as students' do.
// A third are right, and the rest are mutants of any kind.
func (b *bench) class() error {
	dir := filepath.Join(b.dir, "class")
	source, err := os.ReadFile(filepath.Join(students, "dfs.cpp"))
	if err != nil {
		return err
	}
	for i, mutant := range mutantsOf(string(source))[:30] {
		if i%3 == 0 {
			mutant = string(source)
		}
		text := fmt.Sprintf("#include <bits/stdc++.h> // %d\n%s", i, mutant)
		if err := language.Write(dir, fmt.Sprintf("%02d.cpp", i), text); err != nil {
			return err
		}
	}
	fmt.Fprintln(b.table, "30 C++ submissions\twith no fault\ttime")
	for _, flags := range [][]string{nil, {"--repair-budget=0", "--reports", filepath.Join(b.dir, "reports")}} {
		t, err := b.once(os.DevNull, append(b.grading(b.curling, dir), flags...))
		if err != nil {
			return err
		}
		right := bytes.Count(t.output, []byte("no_fault"))
		fmt.Fprintf(b.table, "grade %.27s\t%d\t%.1f s\n", strings.Join(flags, " "), right, t.Seconds())
	}
	return nil
}

// grading returns the command that marks a class as if for the first time, and leaves the user's own record alone.
func (b *bench) grading(curling, class string) []string {
	command := []string{curling, "grade", "--jobs", "2", "--seed", "1", class}
	help, _ := exec.Command(curling, "grade", "--help").Output() // if it cannot run, the command says so
	if bytes.Contains(help, []byte("--record")) {
		command = append(command, "--record", filepath.Join(b.dir, "record-"+rand.Text()))
	}
	return command
}

// students is the folder of the right programs that the judge's tests use.
const students = "internal/judge/testdata"

// slowestFile returns the most processor time that a right program takes for a file of the suite.
func slowestFile(source *language.Source, light bool) (seconds float64, err error) {
	options := judge.Options{
		Run:   run.Options{TimeLimit: 2 * time.Minute, MemoryLimit: 4 << 30},
		Files: suite.Runs(suite.DefaultSeed, light),
	}
	graded, doubts := judge.Grade(context.Background(), options, source)
	if graded == nil {
		return 0, errors.New(doubts[0].Sentence)
	}
	defer graded.Close()
	if !graded.IsRight() {
		return 0, errors.New(graded.Report().Text())
	}
	return graded.Report().PeakSeconds, nil
}
