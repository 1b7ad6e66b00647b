package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/suite"
)

const (
	students      = "internal/judge/testdata"
	mutantsOfEach = 20

	// The six boards of the contest's sample (ACM ICPC Japan Domestic 2006, problem D).
	contestSample = "GS #..S#./##..../.....G/....../#....#/.##### ##S##G #.S##G S.#########G S.##########G"
)

func sampleBoards() (boards []grid.Grid) {
	for sketch := range strings.FieldsSeq(contestSample) {
		boards = append(boards, grid.FromSketch(sketch))
	}
	return boards
}

// A tally counts the mutants of one program that pass the sample and answer wrongly.
type tally struct{ wrong, named, clued int }

// clues judges one-token changes to our own programs, and leaves each change with
// its report in PROGRAM.clues.
func (b *bench) clues() error {
	programs := []string{"branches.c", "deepening.c", "dfs.cpp", "framed.cpp", "pruned.py", "correct.py", "queue.js"}
	tallies := make([]tally, len(programs))
	var threads errgroup.Group
	threads.SetLimit(2)
	for i, name := range programs {
		threads.Go(func() error { return b.judgeMutants(name, &tallies[i]) })
	}
	if err := threads.Wait(); err != nil {
		return err
	}
	fmt.Fprintln(b.table, "program\twrong mutants that pass the sample\tnamed\twith a specific clue\texplained")
	var all tally
	row := func(name string, t *tally) {
		fmt.Fprintf(b.table, "%s\t%d\t%d\t%d\t%d%%\n", name, t.wrong, t.named, t.clued, 100*(t.named+t.clued)/max(1, t.wrong))
	}
	for i := range tallies {
		t := &tallies[i]
		row(programs[i], t)
		all.wrong, all.named, all.clued = all.wrong+t.wrong, all.named+t.named, all.clued+t.clued
	}
	row("all", &all)
	return nil
}

func (b *bench) judgeMutants(name string, t *tally) error {
	source, err := os.ReadFile(filepath.Join(students, name))
	if err != nil {
		return err
	}
	log, err := os.Create(filepath.Join(b.dir, name+".clues"))
	if err != nil {
		return err
	}
	defer log.Close()
	for _, m := range mutantsOf(string(source)) {
		report, err := judgeIfPlausible(filepath.Join(b.dir, name), m.text)
		if err != nil || t.wrong == mutantsOfEach {
			return err
		}
		if report == nil || report.Verdict != judge.WrongAnswer {
			continue
		}
		t.wrong++
		// The one clue that says only "too high" or "too low" begins so.
		isSpecific := func(c judge.Clue) bool { return !strings.HasPrefix(c.Sentence, "All ") }
		if len(report.Mistakes) > 0 {
			t.named++
		} else if slices.ContainsFunc(report.Clues, isSpecific) {
			t.clued++
		}
		fmt.Fprintf(log, "%s: %s\n", name, m.change)
		for _, mistake := range report.Mistakes {
			fmt.Fprintln(log, "   ", mistake.Name)
		}
		for _, clue := range report.Clues {
			fmt.Fprintln(log, "   ", clue.Sentence)
		}
	}
	return nil
}

var lightSuite = sync.OnceValue(func() []suite.File { return suite.Files(1, true) })

// judgeIfPlausible returns nil unless the program passes the sample, and its first
// fault in the light suite is a wrong answer. The
// sanitizers are left out, so that only names and clues count.
func judgeIfPlausible(path, text string) (*judge.Report, error) {
	ctx := context.Background()
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		return nil, err
	}
	source, err := language.Find(path)
	if err != nil {
		return nil, err
	}
	program, err := source.Build(ctx)
	if errors.As(err, new(*language.CompileError)) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	defer program.Remove()
	options := judge.Options{
		Command: program.Command(), Tests: []suite.File{{Boards: sampleBoards()}},
		Budget: 10 * time.Second, TimeLimit: 300 * time.Millisecond, MemoryLimit: 1 << 30, Seed: 1, Jobs: 1, Progress: func(string) {},
	}
	if r, err := judge.Grade(ctx, options, judge.FirstVerdict); err != nil || r.Verdict != judge.NoFault {
		return nil, err
	}
	options.TimeLimit, options.Tests = time.Second, lightSuite()
	if r, err := judge.Grade(ctx, options, judge.FirstVerdict); err != nil || r.Verdict != judge.WrongAnswer {
		return nil, err
	}
	options.Tests = nil
	return judge.Run(ctx, options)
}
