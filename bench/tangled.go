package main

import (
	"bytes"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/search"
)

const release = "7fd5ab2"

// tangledLevels climbs to boards with long routes and many choices, and follows
// each with one-cell edits of it, as an editor would ask for. It counts nodes only
// to bound a step, so that the boards are not chosen for being hard for this solver.
func tangledLevels() (boards []grid.Grid) {
	const levels, steps, edits, mostNodes = 16, 1200, 15, 60_000
	rng := rand.New(rand.NewPCG(2006, 3009))
	throws := func(g *grid.Grid, nodes int64) int {
		if a := solver.Solve(context.Background(), g, search.Request{Nodes: nodes}); a.Status == search.Solved {
			return a.Throws
		}
		return 0
	}
	for i := range levels {
		size := 10 + 2*(i%6)
		level, longest := grid.Grid{}, 0
		for step := 0; step < steps || longest == 0; step++ {
			g := level
			if step < steps/10 || longest == 0 {
				g = grid.Random(rng, size, size, 0.42)
			}
			for range 1 + rng.IntN(3) {
				g.FlipIfFree(g.RandomPoint(rng))
			}
			if n := throws(&g, mostNodes); n >= longest {
				level, longest = g, n
			}
		}
		boards = append(boards, level)
		for range edits {
			g := level
			g.FlipIfFree(g.RandomPoint(rng))
			if throws(&g, 20*mostNodes) > 0 {
				boards = append(boards, g)
			}
		}
	}
	return boards
}

// tangled times this solver beside the release's, on both paths. Files that were
// named are timed too.
func (b *bench) tangled() error {
	path, source := filepath.Join(b.dir, "tangled.in"), filepath.Join(b.dir, "release")
	unpack := exec.Command("sh", "-c", `mkdir -p "$1" && git archive "$0" | tar -x -C "$1"`, release, source)
	if output, err := unpack.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	if err := os.WriteFile(path, grid.ContestFile(tangledLevels()), 0o666); err != nil {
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
