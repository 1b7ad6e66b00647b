package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/curling/curling"
)

const release = "7fd5ab2"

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

// tangled times this solver beside the release's, on both paths. Files that were
// named are timed too.
func (b *bench) tangled() error {
	path, source := filepath.Join(b.dir, "tangled.in"), filepath.Join(b.dir, "release")
	unpack := exec.Command("sh", "-c", `mkdir -p "$1" && git archive "$0" | tar -x -C "$1"`, release, source)
	if output, err := unpack.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	var text bytes.Buffer
	boards, err := tangledLevels()
	if err := errors.Join(err, curling.Write(&text, curling.Contest, boards...), os.WriteFile(path, text.Bytes(), 0o666)); err != nil {
		return err
	}
	fmt.Fprintf(b.table, "--limit 0 --jobs 1\tpath\tboards\trelease %s\tnow\tratio\n", release)
	for _, tags := range []string{"", "purego"} {
		old, now := filepath.Join(b.dir, "old"), filepath.Join(b.dir, "now")
		for program, dir := range map[string]string{old: source, now: "."} {
			if output, err := exec.Command("go", "build", "-C", dir, "-buildvcs=false", "-tags", tags, "-o", program, "./cmd/curling").CombinedOutput(); err != nil {
				return fmt.Errorf("%w\n%s", err, output)
			}
		}
		flags := []string{"solve", "--limit", "0", "--jobs", "1", "--route"}
		for _, file := range slices.Concat([]string{path}, b.files) {
			t, err := b.alternate(1, file, append([]string{old}, flags...), append([]string{now}, flags...))
			if err != nil {
				return err
			}
			if !bytes.Equal(t[0].output, t[1].output) {
				return fmt.Errorf("%s: the routes differ from the release's", file)
			}
			fmt.Fprintf(b.table, "%s\t%s\t%d\t%v\t%v\t%.1f×\n", file, map[string]string{"": "vector", "purego": "portable"}[tags],
				bytes.Count(t[0].output, []byte("\n")), t[0], t[1], t[0].over(t[1]))
		}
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
