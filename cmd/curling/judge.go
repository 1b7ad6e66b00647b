package main

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/outfile"
	"github.com/curling/curling/internal/progress"
)

func judgeCommand() *cobra.Command {
	var (
		options judge.Options
		threads jobs
		seed    seed
		save    string
		asJSON  bool
	)
	cmd := &cobra.Command{
		Use:   "judge [flags] -- COMMAND [ARG...]",
		Short: "Find out why a program is wrong",
		Long: `Judge runs a program on valid contest files until it finds a fault or the budget is
spent. It then shrinks the input, draws the shortest route, and names the likely
mistake. The exit code is 0 if no fault was found, and 1 for a fault.

The command is run directly, with no shell. This is no sandbox: the program can do
whatever you can, so judge only code that you trust.`,
		Example: `  g++ -O2 -o mine mine.cpp && curling judge -- ./mine
  curling judge --time-limit 30s --save failing.in -- python3 mine.py`,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return errors.New("no command to judge; name your program after --, as in: curling judge -- ./a.out")
			}
			if save != "" {
				program, _ := exec.LookPath(args[0])
				if err := outfile.Check(save, append(slices.Clone(args), program)...); err != nil {
					return err
				}
			}
			ctx, stop := interruptible(cmd.Context())
			line := progress.Start("judging")
			options.Command, options.Jobs, options.Seed, options.Progress = args, threads.count(), seed.value(cmd), line.Say
			report, err := judge.Run(ctx, options)
			line.Stop()
			if err = stop(err); err != nil {
				return err
			}
			if asJSON {
				err = json.NewEncoder(os.Stdout).Encode(report)
			} else {
				_, err = fmt.Fprint(color.Output, report.Text(!color.NoColor))
			}
			if err != nil || report.Verdict == judge.NoFault {
				return err
			}
			if save != "" {
				err = outfile.WriteText(cmd.Context(), save, report.Input)
			}
			return cmp.Or(err, error(negative))
		},
	}
	cmd.Flags().SetInterspersed(false) // what follows the command is the command's
	durationFlag(cmd, &options.Budget, "budget", 10*time.Second, "time to spend looking for a fault")
	durationFlag(cmd, &options.TimeLimit, "time-limit", 2*time.Second, "time that the program has for one file")
	threads.declare(cmd)
	seed.declare(cmd)
	cmd.Flags().StringVar(&save, "save", "", "write the failing input to `FILE`")
	cmd.Flags().BoolVar(&asJSON, "json", false, "print the report as JSON")
	return cmd
}
