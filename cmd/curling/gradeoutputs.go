package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/grade"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite/export"
)

// gradeOutputs writes a class's marks and reports, and keeps track of what is written.
type gradeOutputs struct {
	class        *grade.Class
	csv, reports string
	review       string

	feedback        export.Layout // the reports for a zip, by name
	marksWritten    bool
	reportsWritten  int
	feedbackWritten bool
	notRemembered   error // why the record could not be written
	notes           []string
	errs            []error // a report that cannot be written stops nothing
}

func (o *gradeOutputs) reportsAreZipped() bool {
	return strings.EqualFold(filepath.Ext(o.reports), ".zip")
}

func (o *gradeOutputs) reportFile(s *grade.Student) string {
	return filepath.Join(o.reports, s.ReportName+".txt")
}

// check refuses, before any work is done, what could not be written after it.
func (o *gradeOutputs) check(inputs []string) error {
	if strings.HasPrefix(o.reports, "-") {
		return fmt.Errorf("the folder %s looks like a flag; is its name missing?", o.reports)
	}
	if err := outfile.Check(cmp.Or(o.csv, "-"), inputs...); err != nil {
		return err
	}
	if o.class.Record.WasEdited(o.csv) {
		const sentence = "%s has changed since grade wrote it, and is left as it is; " +
			"give --csv another name, or remove the file. To keep its marks, give it as the --gradebook"
		return fmt.Errorf(sentence, o.csv)
	}
	if o.review != "" && filepath.Clean(o.review) == filepath.Clean(o.csv) {
		return errors.New("--review and --csv need a file each")
	}
	if err := outfile.Check(cmp.Or(o.review, "-"), inputs...); err != nil {
		return err
	}
	if o.reports == "" {
		return nil
	}
	if o.reportsAreZipped() {
		if err := o.class.CheckFeedback(); err != nil {
			return err
		}
		o.feedback = export.Layout{}
		return outfile.Check(o.reports, append(inputs, o.csv)...)
	}
	if err := os.MkdirAll(o.reports, 0o777); err != nil {
		return err
	}
	// No report has the name of a source, and to hold each against every source would take long in a large class.
	inputs = slices.DeleteFunc(inputs, func(path string) bool { return language.Of(path) != nil })
	for _, s := range o.class.Students {
		if err := outfile.Check(o.reportFile(s), inputs...); err != nil {
			return err
		}
	}
	return nil
}

// writeMarksEarly reports no error, since finish writes the file again.
func (o *gradeOutputs) writeMarksEarly(ctx context.Context) {
	sheet := o.class.Sheet()
	if o.csv != "" && o.csv != "-" {
		_ = o.writeMarks(ctx, sheet)
	}
}

// writeMarks writes the CSV if there is to be one, and then has the record keep what was given.
func (o *gradeOutputs) writeMarks(ctx context.Context, sheet string) error {
	var noted error
	if o.csv != "" {
		noted = o.class.Record.NoteWritten(o.csv, sheet)
		if err := outfile.WriteText(ctx, o.csv, sheet); err != nil {
			return err
		}
		o.marksWritten = true
	}
	o.notRemembered = errors.Join(noted, o.class.Remember())
	return nil
}

// addReport writes a report as soon as it is made, or keeps it for the zip.
func (o *gradeOutputs) addReport(ctx context.Context, s *grade.Student) {
	if o.reports == "" {
		return
	}
	if !o.reportsAreZipped() {
		if err := outfile.WriteText(ctx, o.reportFile(s), o.class.Report(s)); err != nil {
			o.errs = append(o.errs, err)
			return
		}
		o.reportsWritten++
		return
	}
	name, reason := s.FeedbackName()
	if name == "" {
		const sentence = "%s: the report is left out of %s, since %s; --reports DIR writes every report"
		o.notes = append(o.notes, fmt.Sprintf(sentence, s.Name, o.reports, reason))
		return
	}
	o.feedback[name] = o.class.Feedback(s)
}

func (o *gradeOutputs) writeFeedback(ctx context.Context) {
	if !o.reportsAreZipped() {
		return
	}
	err := outfile.Write(ctx, o.reports, o.feedback.WriteZip)
	o.feedbackWritten = err == nil
	o.errs = append(o.errs, err)
}

// finish writes the marks, with all that the explanations add, before standard output, which may be a closed pipe.
func (o *gradeOutputs) finish(ctx context.Context) error {
	sheet := o.class.Sheet()
	notes := o.class.Mismatches()
	o.errs = append(o.errs, o.writeMarks(ctx, sheet))
	if o.notRemembered != nil {
		notes = append(notes, fmt.Sprintf("the next run will not know these marks as its own: %.200v", o.notRemembered))
	}
	if o.review != "" {
		o.errs = append(o.errs, outfile.WriteText(ctx, o.review, o.class.PlainCSV()))
	}
	if o.csv != "-" && o.review != "-" {
		_, err := fmt.Print(o.class.Table(), o.class.Summary())
		o.errs = append(o.errs, err)
	}
	code := exitCode(0)
	for _, s := range o.class.Students {
		if s.Verdict == grade.NotJudged {
			notes = append(notes, s.Name+": "+s.Note)
			code = badInput
		}
	}
	for _, text := range append(notes, o.notes...) {
		note("%s", text)
	}
	if err := errors.Join(o.errs...); err != nil {
		return err
	}
	return code.orNil()
}

// whatWasWritten is for after an interrupt.
func (o *gradeOutputs) whatWasWritten() string {
	var sentences []string
	switch {
	case o.marksWritten:
		sentences = append(sentences, fmt.Sprintf("All marks are written to %s.", o.csv))
	case o.csv != "":
		sentences = append(sentences, fmt.Sprintf("No mark was written: %s is as it was.", o.csv))
	}
	switch {
	case o.feedbackWritten:
		sentences = append(sentences, fmt.Sprintf("The reports are written to %s.", o.reports))
	case o.reportsAreZipped():
		sentences = append(sentences, fmt.Sprintf("No report was written: %s is as it was.", o.reports))
	case o.reports != "":
		written := fmt.Sprintf("Reports written to %s: %d of %d.", o.reports, o.reportsWritten, len(o.class.Students))
		sentences = append(sentences, written)
	}
	return cmp.Or(strings.Join(sentences, " "), "No file was written.")
}
