package main

import (
	"bytes"
	"context"
	_ "embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/curling/curling"
)

// tangledLevels has 24 puzzles of 24 throws, each followed by one-cell edits of it, as an editor
// would ask for. It is a fixed file, so that the figure can be compared from release to release.
//
//go:embed tangled.txt
var tangledLevels []byte

// tangled times the tangled levels, and any files that were named.
func (b *bench) tangled() error {
	var text bytes.Buffer
	path := filepath.Join(b.dir, "tangled.in")
	boards, err := curling.ReadAll(bytes.NewReader(tangledLevels))
	if err := errors.Join(err, curling.Write(&text, curling.Contest, boards...), os.WriteFile(path, text.Bytes(), 0o666)); err != nil {
		return err
	}
	fmt.Fprintln(b.table, "--limit 0 --jobs 1\tboards\tthat the rival finishes\trival\tvector\tratio\tportable\tratio")
	for _, file := range slices.Concat([]string{path}, b.files) {
		if err := b.raceDeepening(file); err != nil {
			return fmt.Errorf("%s: %w", file, err)
		}
	}
	return nil
}

// raceDeepening times the boards of a contest file that the rival finishes in some seconds each.
func (b *bench) raceDeepening(file string) error {
	const mostNodes = "100000000"
	text, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	boards, readErr := curling.ReadAll(bytes.NewReader(text))
	trial, err := b.once(file, []string{b.deepening, mostNodes})
	if err := errors.Join(readErr, err); err != nil {
		return err
	}
	var finished []curling.Board
	for i, answer := range bytes.Fields(trial.output) {
		if string(answer) != "?" {
			finished = append(finished, boards[i])
		}
	}
	var input bytes.Buffer
	path := filepath.Join(b.dir, "finished.in")
	if err := errors.Join(curling.Write(&input, curling.Contest, finished...), os.WriteFile(path, input.Bytes(), 0o666)); err != nil {
		return err
	}
	flags := []string{"solve", "--limit", "0", "--jobs", "1"}
	t, err := b.alternate(3, path, []string{b.deepening}, append([]string{b.curling}, flags...), append([]string{b.portable}, flags...))
	if err != nil {
		return err
	}
	if !bytes.Equal(t[0].output, t[1].output) || !bytes.Equal(t[0].output, t[2].output) {
		return errors.New("the answers differ from the rival's")
	}
	fmt.Fprintf(b.table, "%s\t%d\t%d\t%v\t%v\t%.1f×\t%v\t%.1f×\n",
		filepath.Base(file), len(boards), len(finished), t[0], t[1], t[0].over(t[1]), t[2], t[0].over(t[2]))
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
