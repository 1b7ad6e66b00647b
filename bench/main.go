// Bench measures the curling command as a whole process against the baseline
// program, on seeded workloads. Run it from the project's root. It needs
// wc, git, tar, and the compilers that curling judge knows.
//
//	go run ./bench [-runs N] [-only PART] [-against COMMIT] [-keep DIR] [FILE...]
//
// Each FILE is solved with no limit, and checked against the .ans file beside it
// if there is one.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"text/tabwriter"
)

// A bench is the programs, built, and the table being printed.
type bench struct {
	dir, curling, portable string
	baseline, deepening    string
	files                  []string // named by the user
	against                string   // the commit that the waits are compared with
	runs                   int
	table                  *tabwriter.Writer
}

func main() {
	log.SetFlags(0)
	b := &bench{table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	flag.IntVar(&b.runs, "runs", 15, "runs of each program; the median counts")
	flag.StringVar(&b.dir, "keep", "", "a folder in which to leave the workloads and programs")
	flag.StringVar(&b.against, "against", "d7dd8fc", "the commit that the waits are compared with")
	only := flag.String("only", "", "the parts to run, with commas: "+
		"throughput, library, tangled, nolimit, tail, pipe, generate, languages, class, waits")
	flag.Parse()
	b.files = flag.Args()
	if err := b.run(*only); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(only string) (err error) {
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "curling-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(b.dir)
	}
	if b.dir, err = filepath.Abs(b.dir); err != nil {
		return err
	}
	if err := b.build(); err != nil {
		return err
	}
	ran := false
	for _, part := range []struct {
		name string
		run  func() error
	}{
		{"throughput", b.throughput},
		{"library", b.library},
		{"tangled", b.tangled},
		{"nolimit", b.noLimit},
		{"tail", b.tail},
		{"pipe", b.pipe},
		{"generate", b.generate},
		{"languages", b.languages},
		{"class", b.class},
		{"waits", b.waits},
	} {
		if only != "" && !slices.Contains(strings.Split(only, ","), part.name) {
			continue
		}
		ran, err = true, part.run()
		fmt.Fprintln(b.table)
		if flushErr := b.table.Flush(); err != nil || flushErr != nil {
			return errors.Join(err, flushErr)
		}
	}
	if !ran {
		return fmt.Errorf("there is no part %q", only)
	}
	return nil
}

func (b *bench) build() error {
	b.curling, b.portable = filepath.Join(b.dir, "curling"), filepath.Join(b.dir, "portable")
	b.baseline, b.deepening = filepath.Join(b.dir, "baseline"), filepath.Join(b.dir, "deepening")
	if err := os.MkdirAll(b.dir, 0o777); err != nil {
		return err
	}
	if err := os.Setenv("CGO_ENABLED", "0"); err != nil { // as a release is built
		return err
	}
	return runAll(
		exec.Command("go", "build", "-ldflags=-s -w", "-o", b.curling, "./cmd/curling"),
		exec.Command("go", "build", "-ldflags=-s -w", "-tags", "purego", "-o", b.portable, "./cmd/curling"),
		exec.Command("g++", "-O2", "-o", b.baseline, "bench/baseline/pruned-dfs.cpp"),
		exec.Command("g++", "-O2", "-o", b.deepening, "bench/baseline/deepening.cpp"),
	)
}

func runAll(commands ...*exec.Cmd) error {
	for _, cmd := range commands {
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", cmd, err, output)
		}
	}
	return nil
}
