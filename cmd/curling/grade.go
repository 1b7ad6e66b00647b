package main

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/grade"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/suite"
	"github.com/curling/curling/internal/words"
)

type gradeFlags struct {
	runFlags
	light        bool
	csv, reports string
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade DIR",
		Short: "Judge a whole class on the same files",
		Long: `Grade takes each source file or subfolder of DIR as a submission, builds it, runs it on
the suite of curling tests, and prints a table. The languages are
` + language.Names() + `.

This is no sandbox: a submission can do whatever you can. Run other people's code in a
throwaway container, as docs/teachers.md shows.`,
		Example: `  curling grade submissions
  curling grade --light --csv marks.csv --reports reports submissions`,
		Args: cobra.ExactArgs(1),
		RunE: f.grade,
	}
	f.declare(cmd, "use this file, or the .in files of this folder (`PATH`), instead of the suite")
	cmd.Flags().BoolVar(&f.light, "light", false, "use the light suite, which slow languages pass")
	cmd.Flags().Uint64Var(&f.options.Seed, "seed", 1, "the same `S` gives the same suite")
	cmd.Flags().StringVar(&f.csv, "csv", "", "write the table for a spreadsheet to `FILE` too")
	cmd.Flags().StringVar(&f.reports, "reports", "", "write each student's explanation into the folder `DIR`")
	cmd.MarkFlagsMutuallyExclusive("light", "tests")
	return cmd
}

func (f *gradeFlags) reportFile(s *grade.Submission) string {
	return filepath.Join(f.reports, s.Name+".txt")
}

// class finds the submissions, and checks the outputs before any work is done.
func (f *gradeFlags) class(dir string) ([]*grade.Submission, error) {
	class, skipped, err := grade.Find(dir, f.reports, f.tests)
	if err != nil {
		return nil, err
	}
	if len(skipped) > 0 {
		note("passed over, as no source files: %s", words.Printable(strings.Join(skipped, ", ")))
	}
	if len(class) == 0 {
		return nil, fmt.Errorf("%s: %w, and no subfolder", dir, language.ErrNoSource)
	}
	for _, s := range class {
		if s.Source != nil {
			f.inputs = append(f.inputs, s.Source.Paths()...)
		}
	}
	if err := outfile.Check(cmp.Or(f.csv, "-"), f.inputs...); err != nil || f.reports == "" {
		return class, err
	}
	if strings.HasPrefix(f.reports, "-") {
		return nil, fmt.Errorf("the folder %s looks like a flag; is its name missing?", f.reports)
	}
	err = os.MkdirAll(f.reports, 0o777)
	for _, s := range class {
		err = cmp.Or(err, outfile.Check(f.reportFile(s), f.inputs...))
	}
	return class, err
}

func (f *gradeFlags) grade(cmd *cobra.Command, args []string) error {
	if err := f.read(); err != nil {
		return err
	}
	class, err := f.class(args[0])
	if err != nil {
		return err
	}
	if f.tests == "" {
		f.options.Tests = suite.Files(f.options.Seed, f.light)
	}
	depth := judge.NameMistakes
	if f.reports != "" {
		depth = judge.FullReport
	}
	ctx, stop := interruptible(cmd.Context())
	line := progress.Start("grading")
	err = grade.Run(ctx, class, f.options, depth, func(done int) {
		line.Say(fmt.Sprintf("grading: %d of %s", done, words.Count(len(class), "submission")))
	})
	line.Stop()
	if err == nil {
		err = f.write(ctx, class)
	}
	return stop(err)
}

func (f *gradeFlags) write(ctx context.Context, class []*grade.Submission) (err error) {
	files, code := len(f.options.Tests), exitCode(0)
	if f.csv != "-" {
		err = grade.WriteTable(os.Stdout, class, files)
	}
	if f.csv != "" {
		err = cmp.Or(err, outfile.Write(ctx, f.csv, func(w io.Writer) error { return grade.WriteCSV(w, class, files) }))
	}
	for _, s := range class {
		if f.reports != "" {
			err = cmp.Or(err, outfile.WriteText(ctx, f.reportFile(s), s.Explanation(files)))
		}
		if s.IsOurFault() {
			note("%s: %v", words.Printable(s.Name), s.Err)
			code = badInput
		}
	}
	return cmp.Or(err, code.orNil())
}
