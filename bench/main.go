// Bench measures the curling command as a whole process against the baseline
// program, on seeded workloads. Run it from the project's root. It needs
// wc, and the compilers that curling judge knows.
//
//	go run ./bench [-runs N] [-only PART] [-tags TAGS] [-keep DIR] [FILE...]
//
// Each FILE is solved with no limit, and checked against the .ans file beside it
// if there is one.
package main

import (
	_ "embed"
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

//go:embed baseline/pruned-dfs.cpp
var baselineSource []byte

// A bench is the two programs, built, and the table being printed.
type bench struct {
	dir, curling, baseline string
	files                  []string // named by the user
	runs                   int
	table                  *tabwriter.Writer
}

func main() {
	log.SetFlags(0)
	b := &bench{table: tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)}
	flag.IntVar(&b.runs, "runs", 15, "runs of each program; the median counts")
	flag.StringVar(&b.dir, "keep", "", "a folder in which to leave the workloads and programs")
	only := flag.String("only", "", "the parts to run, with commas: throughput, library, tangled, nolimit, pipe, generate, clues, languages, class")
	tags := flag.String("tags", "", "build tags for curling, such as purego")
	flag.Parse()
	b.files = flag.Args()
	if err := b.run(*only, *tags); err != nil {
		log.Fatal(err)
	}
}

func (b *bench) run(only, tags string) (err error) {
	if b.dir == "" {
		if b.dir, err = os.MkdirTemp("", "curling-bench"); err != nil {
			return err
		}
		defer os.RemoveAll(b.dir)
	}
	if b.dir, err = filepath.Abs(b.dir); err != nil {
		return err
	}
	if err := b.build(tags); err != nil {
		return err
	}
	ran := false
	for _, part := range []struct {
		name string
		run  func() error
	}{
		{"throughput", b.throughput}, {"library", b.library}, {"tangled", b.tangled}, {"nolimit", b.noLimit}, {"pipe", b.pipe},
		{"generate", b.generate}, {"clues", b.clues}, {"languages", b.languages}, {"class", b.class},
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

func (b *bench) build(tags string) error {
	b.curling, b.baseline = filepath.Join(b.dir, "curling"), filepath.Join(b.dir, "baseline")
	if err := os.MkdirAll(b.dir, 0o777); err != nil {
		return err
	}
	if err := os.WriteFile(b.baseline+".cpp", baselineSource, 0o666); err != nil {
		return err
	}
	for _, cmd := range []*exec.Cmd{
		exec.Command("go", "build", "-tags", tags, "-o", b.curling, "github.com/curling/curling/cmd/curling"),
		exec.Command("g++", "-O2", "-o", b.baseline, b.baseline+".cpp"),
	} {
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", cmd, err, output)
		}
	}
	return nil
}
