package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/curling/curling"
)

// tangledLevels makes puzzles, and follows each with one-cell edits of it, as an
// editor would ask for.
func tangledLevels() (boards []curling.Board, err error) {
	const edits = 20
	rng := rand.New(rand.NewPCG(2006, 3009))
	for size := 10; size <= 20; size += 2 {
		levels, err := curling.Generate(context.Background(), curling.GenerateOptions{Width: size, Height: size, Throws: 24, Puzzle: true, Boards: 4, Seed: 1})
		if err != nil {
			return nil, err
		}
		for _, level := range levels {
			boards = append(boards, level)
			for range edits {
				p := curling.Point{X: rng.IntN(size), Y: rng.IntN(size)}
				if edit, err := level.WithBlock(p, !level.Block(p)); err == nil {
					boards = append(boards, edit)
				}
			}
		}
	}
	return boards, nil
}

// tangled times the tangled levels, and any files that were named.
func (b *bench) tangled() error {
	var text bytes.Buffer
	path := filepath.Join(b.dir, "tangled.in")
	boards, err := tangledLevels()
	if err := errors.Join(err, curling.Write(&text, curling.Contest, boards...), os.WriteFile(path, text.Bytes(), 0o666)); err != nil {
		return err
	}
	fmt.Fprintln(b.table, "--limit 0 --jobs 1\tboards\ttime")
	for _, file := range slices.Concat([]string{path}, b.files) {
		t, err := b.alternate(3, file, []string{b.curling, "solve", "--limit", "0", "--jobs", "1"})
		if err != nil {
			return err
		}
		fmt.Fprintf(b.table, "%s\t%d\t%v\n", filepath.Base(file), bytes.Count(t[0].output, []byte("\n")), t[0])
	}
	return nil
}

// library times curling.SolveAll in this process, beside the command.
func (b *bench) library() error {
	path, _, err := b.save(batch)
	if err != nil {
		return err
	}
	fmt.Fprintln(b.table, "the batch\tthe command\tSolveAll\tof the command's time")
	for jobs := 1; jobs <= 2; jobs++ {
		var ours, commands []time.Duration
		for range b.runs {
			command, err := b.once(path, []string{b.curling, "solve", "--jobs", fmt.Sprint(jobs)})
			if err != nil {
				return err
			}
			took, err := solveAll(path, jobs)
			if err != nil {
				return err
			}
			ours, commands = append(ours, took), append(commands, command.Duration)
		}
		fmt.Fprintf(b.table, "--jobs %d\t%v\t%v\t%.2f\n", jobs, median(commands), median(ours), median(ours).over(median(commands)))
	}
	return nil
}

func solveAll(path string, jobs int) (time.Duration, error) {
	began := time.Now()
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer file.Close()
	for _, err := range curling.SolveAll(context.Background(), file, curling.BatchOptions{Options: curling.Options{Limit: curling.ContestLimit}, Jobs: jobs}) {
		if err != nil {
			return 0, err
		}
	}
	return time.Since(began), nil
}
