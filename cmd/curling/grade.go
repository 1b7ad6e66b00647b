package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/grade"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/export"
	"github.com/curling/curling/internal/words"
)

type gradeFlags struct {
	runFlags
	light, list, keepMarks          bool
	layout                          string
	points                          float64
	csv, reports, gradebook, column string

	book *grade.Gradebook
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade (DIR | FILE.zip)",
		Short: "Judge a whole class on the same files",
		Long: `Grade takes a download from Moodle or Canvas, or a folder with one entry for each student.
It builds each student's programs, runs them on the suite of curling tests, and prints a
table with the best of each. The languages are ` + language.Names() + `.

On Linux each submission is confined: it has no network, and cannot read or change your
files or other students'. On other systems there is no sandbox, so use a container, as
docs/teachers.md shows.`,
		Example: `  curling grade --gradebook grades.csv --csv marked.csv --reports reports submissions.zip
  curling grade --list --gradebook grades.csv submissions.zip
  curling grade --light submissions`,
		Args: cobra.ExactArgs(1),
		RunE: f.grade,
	}
	f.declare(cmd, "use this file, or the .in files of this folder (`PATH`), instead of the suite")
	f.declareSandbox(cmd, true)
	cmd.Flags().BoolVar(&f.light, "light", false, "use the light suite, which slow languages pass")
	cmd.Flags().Uint64Var(&f.options.Explain.Seed, "seed", 1, "the same `S` gives the same suite")
	cmd.Flags().StringVar(&f.csv, "csv", "", "write the table for a spreadsheet, or the gradebook with its marks, to `FILE` too")
	cmd.Flags().StringVar(&f.reports, "reports", "", "write each student's explanation into the folder `DIR`, or into a .zip for upload as feedback")
	cmd.Flags().BoolVar(&f.list, "list", false, "print who was found, and where their mark would go; run nothing")
	cmd.Flags().BoolVar(&f.keepMarks, "keep-marks", false, "fill only the empty cells of the gradebook")
	choiceFlag(cmd, &f.layout, "layout", "how the download's names are read", "auto", "plain", "moodle", "canvas")
	cmd.Flags().StringVar(&f.gradebook, "gradebook", "", "the CSV `FILE` that Moodle or Canvas exported, to be filled in")
	cmd.Flags().StringVar(&f.column, "column", "", "the `NAME` of the assignment, if the gradebook has several")
	cmd.Flags().Float64Var(&f.points, "points", 0, "the score `N` for passing every file (default: the gradebook's maximum; with no gradebook, 100)")
	cmd.MarkFlagsMutuallyExclusive("light", "tests")
	return cmd
}

func (f *gradeFlags) readGradebook(cmd *cobra.Command) error {
	switch {
	case cmd.Flags().Changed("points") && !(f.points > 0 && f.points <= grade.MostPoints):
		return errors.New("--points wants a positive number")
	case f.gradebook == "" && (f.column != "" || f.keepMarks):
		return errors.New("each of --column and --keep-marks needs --gradebook FILE")
	case f.gradebook == "":
		f.points = cmp.Or(f.points, 100)
		return nil
	case f.csv == "" && !f.list:
		return errors.New("--gradebook needs --csv FILE, to write the marks to")
	}
	raw, err := os.ReadFile(f.gradebook)
	if err != nil {
		return err
	}
	if f.book, err = grade.ReadGradebook(raw, f.column); err != nil {
		return fmt.Errorf("%s: %w", f.gradebook, err)
	}
	f.inputs = append(f.inputs, f.gradebook)
	f.points, err = f.book.Points(f.points)
	return err
}

func (f *gradeFlags) reportsAreZipped() bool {
	return strings.EqualFold(filepath.Ext(f.reports), ".zip")
}

func (f *gradeFlags) reportFile(s *grade.Student) string {
	return filepath.Join(f.reports, s.ReportName+".txt")
}

// checkOutputs refuses, before any work is done, what could not be written after it.
func (f *gradeFlags) checkOutputs(class *grade.Class) error {
	f.inputs = append(f.inputs, class.Inputs...)
	if strings.HasPrefix(f.reports, "-") {
		return fmt.Errorf("the folder %s looks like a flag; is its name missing?", f.reports)
	}
	if err := outfile.Check(cmp.Or(f.csv, "-"), f.inputs...); err != nil || f.reports == "" {
		return err
	}
	if f.reportsAreZipped() {
		return outfile.Check(f.reports, append(f.inputs, f.csv)...)
	}
	err := os.MkdirAll(f.reports, 0o777)
	for _, s := range class.Students {
		err = cmp.Or(err, outfile.Check(f.reportFile(s), f.inputs...))
	}
	return err
}

func (f *gradeFlags) grade(cmd *cobra.Command, args []string) error {
	if err := cmp.Or(f.read(), f.readGradebook(cmd)); err != nil {
		return err
	}
	class, err := grade.Open(args[0], grade.Layout(f.layout), f.book, f.reports, f.tests)
	if err != nil {
		return err
	}
	defer class.Close()
	survivePipe()
	if len(class.Skipped) > 0 {
		note("passed over, as no source files: %s", words.Printable(strings.Join(class.Skipped, ", ")))
	}
	if len(class.Students) == 0 {
		return fmt.Errorf("%s: %w, and no subfolder", args[0], language.ErrNoSource)
	}
	if f.list {
		_, err := fmt.Print(class.List(f.book))
		return err
	}
	if err := f.checkOutputs(class); err != nil {
		return err
	}
	if err := f.checkSandbox(); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd.Context())
	return stop(f.run(ctx, class))
}

// run writes the marks before it looks for explanations, so that an interrupt then loses none.
func (f *gradeFlags) run(ctx context.Context, class *grade.Class) error {
	line := progress.Start("grading")
	defer line.Stop()
	counting := func(doing string) func(*grade.Student) {
		done := 0
		return func(*grade.Student) {
			done++
			line.Say(fmt.Sprintf("%s: %d of %s", doing, done, words.Count(len(class.Students), "submission")))
		}
	}
	if f.tests == "" {
		f.options.Tests = suite.Files(f.options.Explain.Seed, f.light)
	}
	if f.reports != "" {
		f.options.Explain.Depth = explain.Everything
	}
	if err := class.Mark(ctx, f.options, counting("grading")); err != nil {
		return err
	}
	if f.csv != "" && f.csv != "-" {
		sheet, _ := f.sheet(class)
		_ = outfile.WriteText(ctx, f.csv, sheet) // it is written again below, which will tell
	}
	reportErr := f.explain(ctx, class, counting("explaining"))
	line.Stop()
	return cmp.Or(reportErr, f.write(context.WithoutCancel(ctx), class))
}

// explain writes each report as soon as it is made. One that fails stops nothing.
func (f *gradeFlags) explain(ctx context.Context, class *grade.Class, count func(*grade.Student)) (reportErr error) {
	zipped := export.Layout{}
	err := class.Explain(ctx, f.jobs.count(), func(s *grade.Student) {
		count(s)
		if f.reportsAreZipped() {
			zipped[s.FeedbackName()] = s.Report(f.options.Tests)
		} else if f.reports != "" {
			reportErr = cmp.Or(reportErr, outfile.WriteText(ctx, f.reportFile(s), s.Report(f.options.Tests)))
		}
	})
	if err == nil && f.reportsAreZipped() {
		err = outfile.Write(ctx, f.reports, zipped.WriteZip)
	}
	return cmp.Or(err, reportErr)
}

func (f *gradeFlags) sheet(class *grade.Class) (text string, notes []string) {
	if f.book == nil {
		return class.CSV(f.points), nil
	}
	return f.book.Fill(class, f.points, f.keepMarks)
}

// write puts the file before standard output, which may be a closed pipe.
func (f *gradeFlags) write(ctx context.Context, class *grade.Class) (err error) {
	sheet, notes := f.sheet(class)
	if f.csv != "" {
		err = outfile.WriteText(ctx, f.csv, sheet)
	}
	if f.csv != "-" {
		_, printErr := fmt.Print(class.Table(f.points))
		err = cmp.Or(err, printErr)
	}
	code := exitCode(0)
	for _, s := range class.Students {
		if s.Verdict == grade.NotJudged {
			notes, code = append(notes, s.Name+": "+s.Note), badInput
		}
	}
	for _, text := range notes {
		note("%s", text)
	}
	return cmp.Or(err, code.orNil())
}
