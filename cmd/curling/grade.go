package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/grade"
	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/grade/gradebook"
	"github.com/curling/curling/internal/grade/record"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/sandbox"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/words"
)

type gradeFlags struct {
	runFlags
	class        grade.Options
	list         bool
	record       string
	layout       string
	csv, reports string
	review       string
	gradebook    string
	column       string
}

func gradeCommand() *cobra.Command {
	var f gradeFlags
	cmd := &cobra.Command{
		Use:   "grade (DIR | FILE.zip)",
		Short: "Judge a whole class on the same files",
		Long: `Grade takes a download from Moodle, Canvas, Blackboard or Brightspace, or a folder with one
entry for each student. It builds each student's programs, runs them on a private suite, and
prints a table with the best of each. Run again, it judges only the work that has changed.
The languages are ` + language.Names() + `.

A program with no wrong answer gets all the points, even if it is slow on the hardest boards.
Any other gets at most 60% of them, in proportion to the boards that it answers rightly.

Each submission is confined: it has no network, and cannot read or change your files or
other students'. That needs Linux; on other systems use WSL 2 or a container.`,
		Example: `  curling grade --gradebook grades.csv --csv marked.csv --reports reports submissions.zip
  curling grade --list --gradebook grades.csv submissions.zip
  curling grade --partial 50 submissions`,
		Args: cobra.ExactArgs(1),
		RunE: f.grade,
	}
	f.declare(cmd, runDefaults{
		testsUsage:   "use this file, or the .in files of this folder (`PATH`), instead of the suite",
		sandboxUsage: "confine the compiler and the program; this needs Linux",
		repairBudget: 10 * time.Second,
	})
	flags := cmd.Flags()
	flags.Uint64Var(&f.options.Explain.Seed, "seed", 0, "the same `S` gives the same suite (default: your private seed)")
	flags.StringVar(&f.review, "review", "", "write the table, with what is to be reviewed, to the CSV `FILE`")
	flags.StringVar(&f.csv, "csv", "",
		"write the table for a spreadsheet, or the gradebook with its marks, to `FILE` too")
	flags.StringVar(&f.reports, "reports", "",
		"write each student's explanation into the folder `DIR`, or into a .zip for upload as feedback")
	flags.BoolVar(&f.list, "list", false, "print who was found, and where their mark would go; run nothing")
	flags.BoolVar(&f.class.KeepMarks, "keep-marks", false, "keep even the marks and comments that grade gave earlier")
	flags.StringVar(&f.record, "record", "",
		"keep the private seed and the results in `DIR` (default: curling/grade in your configuration folder)")
	choiceFlag(cmd, &f.layout, "layout", "how the download's names are read",
		"auto", "plain", "moodle", "canvas", "blackboard", "brightspace")
	flags.StringVar(&f.gradebook, "gradebook", "", "the CSV `FILE` to fill in: Moodle's, Canvas's, or a roster")
	flags.StringVar(&f.column, "column", "", "the `NAME` of the gradebook's column for the marks, if that is in doubt")
	flags.StringVar(&f.class.Match, "match", "", "match names only with the gradebook's column of this `HEADING`")
	flags.Float64Var(&f.class.Points, "points", 0,
		"the score `N` for a right program (default: the gradebook's maximum; with no gradebook, 100)")
	intFlag(cmd, &f.class.Partial, "partial", 60, 0, 100, "the percentage of the points that a wrong program can get")
	return cmd
}

func (f *gradeFlags) readGradebook(cmd *cobra.Command) error {
	points := f.class.Points
	switch {
	case cmd.Flags().Changed("points") && !(points > 0 && points <= gradebook.MostPoints):
		return errors.New("--points wants a positive number")
	case f.gradebook == "" && (f.column != "" || f.class.Match != "" || f.class.KeepMarks):
		return errors.New("each of --column, --match and --keep-marks needs --gradebook FILE")
	case f.gradebook == "":
		f.class.Points = cmp.Or(points, gradebook.UsualPoints)
		return nil
	case f.csv == "" && !f.list:
		return errors.New("--gradebook needs --csv FILE, to write the marks to")
	}
	raw, err := os.ReadFile(f.gradebook)
	if err != nil {
		return err
	}
	f.class.Book, err = gradebook.Read(raw, f.column)
	if err != nil {
		return fmt.Errorf("%s: %w", f.gradebook, err)
	}
	if info, err := os.Stat(f.gradebook); err == nil {
		f.class.BookVersion = fmt.Sprint(sha256.Sum256(raw), info.ModTime().UnixNano())
	}
	f.inputs = append(f.inputs, f.gradebook)
	f.class.Points, err = f.class.Book.Points(points)
	return err
}

func (f *gradeFlags) grade(cmd *cobra.Command, args []string) error {
	if err := f.read(); err != nil {
		return err
	}
	if f.tests != "" {
		if err := suite.CheckFitForMarks(f.options.Files); err != nil {
			return fmt.Errorf("%s: %w", f.tests, err)
		}
	}
	if err := f.readGradebook(cmd); err != nil {
		return err
	}
	f.class.Layout = download.Layout(f.layout)
	f.class.NotStudents = []string{f.reports, f.tests, f.record}
	class, err := grade.Open(args[0], f.class)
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
		_, err := fmt.Print(class.List())
		return err
	}
	return f.markClass(cmd, class)
}

func (f *gradeFlags) markClass(cmd *cobra.Command, class *grade.Class) (err error) {
	if err := f.checkSandbox(); err != nil {
		return err
	}
	if class.Record, err = f.openRecord(cmd); err != nil {
		return err
	}
	out := &gradeOutputs{class: class, csv: f.csv, reports: f.reports, review: f.review}
	if err := out.check(append(f.inputs, class.Inputs...)); err != nil {
		return err
	}
	ctx, stop := interruptible(cmd.Context())
	err = f.run(ctx, class, out)
	if ctx.Err() != nil {
		note("interrupted. %s", out.whatWasWritten())
	}
	return stop(err)
}

// openRecord takes the private seed from the record, unless the teacher has given a seed or the tests.
func (f *gradeFlags) openRecord(cmd *cobra.Command) (*record.Record, error) {
	needsSeed := !cmd.Flags().Changed("seed") && f.tests == ""
	kept, err := record.Open(f.record)
	switch {
	case err != nil && (needsSeed || f.record != ""):
		return nil, fmt.Errorf("there is no place for the private seed and the results: %w; name one with --record DIR", err)
	case err != nil:
		note("no result is kept for the next run: %v; name a place with --record DIR", err)
		return nil, nil
	case sandbox.CanRead(kept.Dir):
		return nil, fmt.Errorf("submissions could read %s, among the system's files; name another --record", kept.Dir)
	case !needsSeed:
		return kept, nil
	}
	seed, sentence, err := kept.Seed()
	if err != nil {
		return nil, err
	}
	note("%s", sentence)
	f.options.Explain.Seed = seed
	return kept, nil
}

func (f *gradeFlags) marking() grade.Marking {
	if f.reports != "" {
		f.options.Explain.Depth = explain.Everything
	}
	m := grade.Marking{Options: f.options}
	if f.tests != "" {
		m.Suite = func() []suite.File { return f.options.Files }
		m.SuiteID = suite.Checksum(f.options.Files)
		return m
	}
	m.Suite = sync.OnceValue(func() []suite.File { return suite.Runs(f.options.Explain.Seed, f.options.Light) })
	m.SuiteID = fmt.Sprint(f.options.Explain.Seed, f.options.Light)
	return m
}

// run writes the marks before it looks for explanations, so that an interrupt then loses none.
func (f *gradeFlags) run(ctx context.Context, class *grade.Class, out *gradeOutputs) error {
	line := progress.Start("grading")
	defer line.Stop()
	done := 0
	count := func(doing string) {
		done++
		line.Say(fmt.Sprintf("%s: %d of %s", doing, done, words.Count(len(class.Students), "submission")))
	}
	if err := class.Mark(ctx, f.marking(), func(*grade.Student) { count("grading") }); err != nil {
		return err
	}
	out.writeMarksEarly(ctx)
	done = 0
	err := class.Explain(ctx, f.jobs.count(), func(s *grade.Student) {
		count("explaining")
		out.addReport(ctx, s)
	})
	line.Stop()
	if err == nil {
		out.writeFeedback(ctx)
	}
	return out.finish(context.WithoutCancel(ctx))
}
