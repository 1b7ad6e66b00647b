// Curling-page writes the game and its editor as one HTML file, which needs no
// server and no network. It runs the go command, and needs the project's source.
package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/play"
	"github.com/curling/curling/internal/play/api"
	"github.com/curling/curling/internal/play/onefile"
	"github.com/curling/curling/internal/words"
)

func main() {
	var output string
	var limit uint16
	cmd := &cobra.Command{
		Use:           "curling-page [-o FILE] [LEVELS]",
		Short:         "Write the game and its editor as one HTML file, with the ladder or the given levels",
		Example:       "  go run ./cmd/curling-page -o curling.html pack.txt",
		Args:          cobra.MaximumNArgs(1),
		SilenceErrors: true,
		SilenceUsage:  true,
		RunE:          func(cmd *cobra.Command, files []string) error { return write(cmd.Context(), output, files, int(limit)) },
	}
	cmd.Flags().StringVarP(&output, "output", "o", "curling.html", "the `FILE` to write; - for standard output")
	cmd.Flags().Uint16Var(&limit, "limit", 0, "most throws allowed; 0 for no limit")
	if err := cmd.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "curling-page:", err)
		os.Exit(2)
	}
}

func write(ctx context.Context, output string, files []string, limit int) error {
	if err := outfile.Check(output, files...); err != nil {
		return err
	}
	packs := play.BuiltIn()
	for _, name := range files {
		levels, err := read(name)
		if err != nil {
			return fmt.Errorf("%s: %w", name, err)
		}
		pack := play.Pack{Name: "Levels", Levels: levels}
		if name != "-" {
			pack.Name = words.Printable(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)))
		}
		packs = []play.Pack{pack}
	}
	pack := packs[0]
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	defer stop()
	var results []curling.Result
	for _, l := range pack.Levels {
		checking, cancel := context.WithTimeout(ctx, 10*time.Second)
		result, _ := curling.Solve(checking, l.Board, curling.Options{Limit: limit}) // one that is undecided gets a warning
		results = append(results, result)
		cancel()
	}
	for _, warning := range api.Warnings(pack.Levels, results, limit) {
		fmt.Fprintln(os.Stderr, "curling-page: warning:", warning)
	}
	line := progress.Start("compiling the solver to WebAssembly")
	// A browser searches about five times as slowly as the command.
	page, err := onefile.Build(ctx, play.Game{Packs: packs, Limit: limit, Timeout: 15 * time.Second})
	line.Stop()
	if err == nil {
		err = outfile.WriteText(ctx, output, page)
	}
	if err == nil && output != "-" {
		fmt.Fprintf(os.Stderr, "curling-page: wrote %s to %s\n", words.Count(len(pack.Levels), "level"), output)
	}
	return err
}

func read(name string) (levels []curling.Level, err error) {
	file := os.Stdin
	if name != "-" {
		if file, err = os.Open(name); err != nil {
			return nil, err
		}
		defer file.Close()
	}
	reader := curling.NewReader(file)
	levels, err = api.Collect(reader.Levels())
	if note := reader.Skipped(); note != "" {
		fmt.Fprintf(os.Stderr, "curling-page: %s: %s\n", name, note)
	}
	if line := reader.Unread(); line > 0 {
		fmt.Fprintf(os.Stderr, "curling-page: %s: line %d: boards after the 0 0 are not read\n", name, line)
	}
	return levels, err
}
