package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/solve/search"
)

func (b *bench) throughput() error {
	fmt.Fprintln(b.table, "workload\tboards\tnodes\tbaseline\twc -l\t--jobs 1\tratio\t--jobs 2\tratio\tportable, --jobs 1\tratio")
	for _, w := range contests {
		path, nodes, err := b.save(w)
		if err != nil {
			return err
		}
		t, err := b.alternate(b.runs, path, []string{b.baseline}, []string{"wc", "-l"},
			[]string{b.curling, "solve", "--jobs", "1"}, []string{b.curling, "solve", "--jobs", "2"}, []string{b.portable, "solve", "--jobs", "1"})
		if err != nil {
			return err
		}
		if slices.ContainsFunc(t[2:], func(ours timing) bool { return !bytes.Equal(ours.output, t[0].output) }) {
			return fmt.Errorf("%s: the answers differ from the baseline's", w.name)
		}
		fmt.Fprintf(b.table, "%s\t%d\t%d\t%v\t%v\t%v\t%.1f×\t%v\t%.1f×\t%v\t%.1f×\n",
			w.name, w.boards, nodes, t[0], t[1], t[2], t[0].over(t[2]), t[3], t[0].over(t[3]), t[4], t[0].over(t[4]))
	}
	return nil
}

func (b *bench) noLimit() error {
	path, _, err := b.save(batch)
	if err != nil {
		return err
	}
	base, err := b.alternate(3, path, []string{b.baseline})
	if err != nil {
		return err
	}
	paths := slices.Clone(b.files)
	for _, w := range unlimited {
		if path, _, err = b.save(w); err != nil {
			return err
		}
		paths = append(paths, path)
	}
	fmt.Fprintln(b.table, "--limit 0 --timeout 1s\tboards\tnodes\tundecided\t--jobs 2\tof the baseline's time on batch")
	for _, path := range paths {
		t, err := b.alternate(3, path, []string{b.curling, "solve", "--limit", "0", "--timeout", "1s", "--jobs", "2"})
		if err != nil {
			return err
		}
		answers := t[0].output
		if want, err := os.ReadFile(strings.TrimSuffix(path, ".in") + ".ans"); err == nil && !bytes.Equal(answers, want) {
			return fmt.Errorf("%s: the answers differ from its .ans file", path)
		}
		nodes, err := unlimitedNodes(path)
		if err != nil {
			return err
		}
		fmt.Fprintf(b.table, "%s\t%d\t%d\t%d\t%v\t%.2f\n", filepath.Base(path),
			bytes.Count(answers, []byte("\n")), nodes, bytes.Count(answers, []byte("?")), t[0], t[0].over(base[0]))
	}
	return nil
}

func unlimitedNodes(path string) (nodes int64, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return 0, err
	}
	var g grid.Grid
	for s := scan.New(bytes.NewReader(text), 1<<16); ; {
		if err := s.Next(&g); errors.Is(err, io.EOF) {
			return nodes, nil
		} else if err != nil {
			return 0, err
		}
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		nodes += solver.Solve(&g, search.Request{Stop: search.StopWith(ctx)}).Nodes
		cancel()
	}
}

// tail times each of many boards of all shapes with no limit, inside this program.
func (b *bench) tail() error {
	const boards, timeout = 1_000_000, 5 * time.Second
	rng, undecided := rand.New(rand.NewPCG(2026, 64)), 0
	var times []time.Duration
	for range boards {
		g := grid.Random(rng, 2+rng.IntN(grid.MaxSize-1), 1+rng.IntN(grid.MaxSize), 0.03+0.6*rng.Float64()*rng.Float64())
		ctx, cancel := context.WithTimeout(context.Background(), timeout)
		began := time.Now()
		if !solver.Solve(&g, search.Request{Stop: search.StopWith(ctx)}).Settled() {
			undecided++
		}
		times = append(times, time.Since(began))
		cancel()
	}
	slices.Sort(times)
	over := func(t time.Duration) int {
		quicker, _ := slices.BinarySearch(times, t)
		return boards - quicker
	}
	fmt.Fprintf(b.table, "boards up to 64×64\tmedian\tover 0.1 s\tover 1 s\tundecided in %v\n", timeout)
	fmt.Fprintf(b.table, "%d\t%v\t%d\t%d\t%d\n",
		boards, times[boards/2], over(time.Second/10), over(time.Second), undecided)
	return nil
}

// pipe sends the batch through a pipe again and again.
func (b *bench) pipe() error {
	text, _ := batch.make()
	text = bytes.TrimSuffix(text, []byte(grid.Terminator))
	fmt.Fprintln(b.table, "boards through a pipe\ttime\tfor each board\tpeak memory")
	for _, copies := range []int{10, 100} {
		cmd := exec.Command(b.curling, "solve", "--jobs", "2")
		var answers bytes.Buffer
		cmd.Stdout = &answers
		in, err := cmd.StdinPipe()
		if err != nil {
			return err
		}
		began := time.Now()
		if err := cmd.Start(); err != nil {
			return err
		}
		for i := 0; i < copies && err == nil; i++ {
			_, err = in.Write(text)
		}
		peak := peakMemory(cmd.Process.Pid)
		if err := errors.Join(err, in.Close(), cmd.Wait()); err != nil {
			return err
		}
		took, boards := time.Since(began), copies*batch.boards
		if got := bytes.Count(answers.Bytes(), []byte("\n")); got != boards {
			return fmt.Errorf("%d answers to %d boards", got, boards)
		}
		fmt.Fprintf(b.table, "%d\t%v\t%v\t%s\n", boards, timing{Duration: took}, took/time.Duration(boards), peak)
	}
	return nil
}

// peakMemory asks Linux about a running process. The figure that wait returns
// would include the memory of this program, from which the process was forked.
func peakMemory(pid int) string {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	if match := regexp.MustCompile(`VmHWM:\s*(.*)`).FindSubmatch(status); match != nil {
		return string(match[1])
	}
	return "not known"
}
