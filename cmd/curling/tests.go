package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/export"
	"github.com/curling/curling/internal/words"
)

type testsFlags struct {
	layout string
	seed   uint64
	light  bool
}

func testsCommand() *cobra.Command {
	var f testsFlags
	cmd := &cobra.Command{
		Use:   "tests (DIR | FILE.zip)",
		Short: "Write test data that wrong programs fail",
		Long: `Tests writes a suite of valid contest files with their answers into a new or empty
folder, or a new zip file, and prints which files catch which known mistake.

The layout oj is NAME.in and NAME.out, for oj test -d DIR. The layout icpc is a whole
problem package for DOMjudge and Kattis, and is what a zip file has unless told.
The layout handout is what a class may have: the statement, the sample and starter files.`,
		Example: `  curling tests test
  curling tests --light --seed 7 curling.zip`,
		Args: cobra.ExactArgs(1),
		RunE: f.tests,
	}
	choiceFlag(cmd, &f.layout, "layout", "how to lay the files out", export.OJ, export.ICPC, export.ForClass)
	cmd.Flags().Uint64Var(&f.seed, "seed", suite.DefaultSeed, "the same `S` gives the same suite")
	cmd.Flags().BoolVar(&f.light, "light", false, "leave out the heavy files, which a right program may be too slow for")
	return cmd
}

func checkTarget(target string, zipped bool) error {
	if !zipped {
		return export.CheckEmpty(target)
	}
	if _, err := os.Lstat(target); err == nil {
		return fmt.Errorf("%s: the file is there already", target)
	}
	return outfile.Check(target)
}

func writeLayout(ctx context.Context, layout export.Layout, target string, zipped bool) error {
	if zipped {
		return outfile.Write(ctx, target, layout.WriteZip)
	}
	return layout.Write(ctx, target)
}

func (f *testsFlags) tests(cmd *cobra.Command, args []string) error {
	target := args[0]
	zipped := strings.EqualFold(filepath.Ext(target), ".zip")
	if zipped && !cmd.Flags().Changed("layout") {
		f.layout = export.ICPC
	}
	if err := checkTarget(target, zipped); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd.Context())
	if f.layout == export.ForClass {
		err := stop(writeLayout(ctx, export.Handout(), target, zipped))
		if err == nil {
			note("wrote the statement, the sample and three starter files to %s", target)
		}
		return err
	}
	line := progress.Start("making tests")
	files, err := suite.Make(ctx, f.seed, f.light, func(made int) {
		line.Say("making tests: " + words.Count(made, "file"))
	})
	line.Stop()
	if err == nil {
		layout := export.LayOut(f.layout, files)
		if zipped && f.layout == export.ICPC {
			layout.AddTimeLimit()
		}
		err = writeLayout(ctx, layout, target, zipped)
	}
	if err = stop(err); err != nil {
		return err
	}
	note("wrote %d files with their answers to %s", len(files), target)
	whole, _ := filepath.Abs(target)
	if f.layout == export.ICPC && !regexp.MustCompile(`^[a-z0-9]+(\.zip)?$`).MatchString(filepath.Base(whole)) {
		note("the format allows only a-z and 0-9 in the package's name; rename it before importing")
	}
	return suite.PrintCatches(os.Stdout, files)
}
