package main

import (
	"os"
	"path/filepath"
	"regexp"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/progress"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/words"
)

func testsCommand() *cobra.Command {
	var layout string
	var seed uint64
	cmd := &cobra.Command{
		Use:   "tests DIR",
		Short: "Write test data that wrong programs fail",
		Long: `Tests writes a suite of valid contest files with their answers into a new or empty
folder, and prints which files catch which known mistake.

The layout oj is NAME.in and NAME.out, for oj test -d DIR. The layout icpc is a whole
problem package in the legacy-icpc format, for DOMjudge and Kattis.`,
		Example: `  curling tests test
  curling tests --layout icpc --seed 7 curling`,
		Args: cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			dir := args[0]
			if err := suite.CheckEmpty(dir); err != nil {
				return err
			}
			ctx, stop := interruptible(cmd.Context())
			line := progress.Start("making tests")
			files, err := suite.Make(ctx, seed, func(made int) { line.Say("making tests: " + words.Count(made, "file")) })
			line.Stop()
			if err == nil {
				err = suite.Write(ctx, dir, layout, files)
			}
			if err = stop(err); err != nil {
				return err
			}
			note("wrote %d files with their answers to %s", len(files), dir)
			if whole, _ := filepath.Abs(dir); layout == suite.ICPC && !regexp.MustCompile(`^[a-z0-9]+$`).MatchString(filepath.Base(whole)) {
				note("the format allows only a-z and 0-9 in the folder's name; rename it before importing")
			}
			return suite.PrintCatches(os.Stdout, files)
		},
	}
	choiceFlag(cmd, &layout, "layout", "how to lay the files out", suite.OJ, suite.ICPC)
	cmd.Flags().Uint64Var(&seed, "seed", 1, "the same `S` gives the same suite")
	return cmd
}
