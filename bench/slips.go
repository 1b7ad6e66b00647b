package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

const (
	students = "internal/judge/testdata"
	unseen   = "bench/programs" // which the judge was not tuned on

	// The six boards of the contest's sample (ACM ICPC Japan Domestic 2006, problem D).
	contestSample = "GS #..S#./##..../.....G/....../#....#/.##### ##S##G #.S##G S.#########G S.##########G"
)

func sampleBoards() (boards []grid.Grid) {
	for sketch := range strings.FieldsSeq(contestSample) {
		boards = append(boards, grid.FromSketch(sketch))
	}
	return boards
}

// slips judges programs with one token changed, and with two, and leaves each change
// with its report in slips.txt.
func (b *bench) slips() error {
	log, err := os.Create(filepath.Join(b.dir, "slips.txt"))
	if err != nil {
		return err
	}
	defer log.Close()
	fmt.Fprintln(b.table, "program\tslips\twrong programs\twith a changed line\twith another line\twith a departure or a line")
	for _, name := range []string{"stage.cpp", "minimum.c", "nested.py", "Rink.java"} {
		source, err := os.ReadFile(filepath.Join(unseen, name))
		if err != nil {
			return err
		}
		ones, err := wrongMutants(filepath.Join(b.dir, name), string(source), 6)
		if err != nil {
			return err
		}
		var single, double [][]mutant
		for i, m := range ones {
			single = append(single, []mutant{m})
			if i%2 == 1 && m.line != ones[i-1].line {
				double = append(double, ones[i-1:i+1])
			}
		}
		for _, programs := range [][][]mutant{single, double} {
			if err := b.judgeSlips(name, string(source), programs, log); err != nil {
				return err
			}
		}
	}
	return nil
}

func optionsFor(path, text string) (judge.Options, error) {
	err := os.WriteFile(path, []byte(text), 0o666)
	source, findErr := language.Find(path)
	return judge.Options{
		Run: run.Options{Source: source, TimeLimit: 2 * time.Second, MemoryLimit: 1 << 30}, Budget: 10 * time.Second,
		Explain: explain.Options{Depth: explain.Everything, RepairBudget: 30 * time.Second, Seed: 1, Jobs: 2, ShowFix: true, Progress: func(string) {}},
	}, errors.Join(err, findErr)
}

// verdictOn grades a source, and explains nothing.
func verdictOn(options judge.Options, source *language.Source) (*report.Report, error) {
	graded, err := judge.Grade(context.Background(), options, source)
	if err != nil {
		return nil, err
	}
	defer graded.Close()
	return graded.Report(), nil
}

// wrongMutants returns the first so many whose first fault is a wrong answer.
func wrongMutants(path, source string, wanted int) (wrong []mutant, err error) {
	tests := []suite.File{{Boards: sampleBoards()}}
	for _, boards := range mistake.WitnessFiles() {
		tests = append(tests, suite.File{Boards: boards})
	}
	for _, m := range mutantsOf(source) {
		options, err := optionsFor(path, m.text)
		if err != nil || len(wrong) == wanted {
			return wrong, err
		}
		options.Tests = tests
		report, err := verdictOn(options, options.Run.Source)
		if err != nil {
			return nil, err
		}
		if report.Verdict == trial.WrongAnswer {
			wrong = append(wrong, m)
		}
	}
	return wrong, nil
}

// judgeSlips adds a row for programs that each have the given changes, on different lines.
func (b *bench) judgeSlips(name, source string, programs [][]mutant, log io.Writer) error {
	slips, changed, other, helped := 0, 0, 0, 0
	for _, changes := range programs {
		lines := strings.Split(source, "\n")
		for _, m := range changes {
			lines[m.line-1] = strings.Split(m.text, "\n")[m.line-1]
			fmt.Fprintf(log, "== %s:%d: %s\n", name, m.line, m.change)
		}
		options, err := optionsFor(filepath.Join(b.dir, name), strings.Join(lines, "\n"))
		if err != nil {
			return err
		}
		report, err := judge.Run(context.Background(), options)
		if err != nil {
			return err
		}
		fmt.Fprintln(log, report.Text(false))
		if slices.ContainsFunc(report.Repairs, func(r repair.Repair) bool {
			return slices.ContainsFunc(changes, func(m mutant) bool { return m.line == r.Line })
		}) {
			changed++
		} else if len(report.Repairs) > 0 {
			other++
		}
		if len(report.Repairs) > 0 || report.Departure != nil {
			helped++
		}
		slips = len(changes)
	}
	fmt.Fprintf(b.table, "%s\t%d\t%d\t%d\t%d\t%d\n", name, slips, len(programs), changed, other, helped)
	return nil
}
