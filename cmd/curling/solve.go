package main

import (
	"fmt"
	"math"
	"os"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/solve/batch"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

type solveFlags struct {
	printer batch.Printer
	timeout time.Duration
	jobs    jobs
	memory  int
}

func solveCommand() *cobra.Command {
	var flags solveFlags
	cmd := &cobra.Command{
		Use:   "solve [FILE...]",
		Short: "Print the least number of throws for each board",
		Long: `Solve prints one line for each board of the files, or of standard input: the least
number of throws, -1 if no route is within the limit, or ? if time ran out.

Boards are in the contest's format, or pictures made of . # S G.`,
		Example: `  curling solve boards.txt
  curling solve --limit 0 --route --count-routes boards.txt
  echo 'S.#.G' | curling solve --json`,
		RunE: flags.solve,
	}
	flags.declare(cmd)
	return cmd
}

func (f *solveFlags) declare(cmd *cobra.Command) {
	limitFlag(cmd, &f.printer.Limit, curling.ContestLimit)
	timeoutFlag(cmd, &f.timeout)
	f.jobs.declare(cmd)
	intFlag(cmd, &f.memory, "memory", search.DefaultMemory>>20, search.MinMemory>>20, math.MaxInt>>20,
		"cap on the memory of all searches together, in MiB")
	cmd.Flags().BoolVar(&f.printer.Route, "route", false, "print the alphabetically first shortest route too")
	cmd.Flags().BoolVar(&f.printer.Count, "count-routes", false, "print the number of shortest routes too")
	cmd.Flags().BoolVar(&f.printer.JSON, "json", false, "print one JSON object for each board")
}

func (f *solveFlags) solve(cmd *cobra.Command, files []string) error {
	endWithReader()
	typed := slices.Contains(orStandardInput(files), "-") && progress.IsTerminal(os.Stdin)
	line := progress.Start("")
	defer line.Stop()

	p := &f.printer
	p.Results, p.Notes, p.NameFiles = line.Around(os.Stdout), line.Around(os.Stderr), len(files) > 1
	p.HintAtLimit = !cmd.Flags().Changed("limit") && progress.IsTerminal(os.Stderr)
	request := search.Request{Limit: p.Limit, Memory: f.memory << 20}
	if p.Count {
		request.Routes = curling.AllRoutes
	}
	err := batch.Run(cmd.Context(), sources(files), batch.Options[byte]{
		Request: request, Timeout: f.timeout, Jobs: f.jobs.count(), Format: p.Format, Deliver: p.Deliver,
		Unread:  func(source string, line int) { noteUnread(p.Notes, source, line) },
		Skipped: func(source, note string) { fmt.Fprintf(p.Notes, "curling: %s: %s\n", source, note) },
		Progress: func(answered, searching int) {
			if searching == 0 && (typed || answered == 0) {
				line.Say("") // it is the input that we are waiting for
			} else {
				line.Say("solving: " + words.Count(answered, "board") + " answered")
			}
		},
	})
	if err == nil && p.Undecided {
		return undecided
	}
	return err
}
