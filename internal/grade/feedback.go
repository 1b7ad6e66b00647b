package grade

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/words"
)

// What a student reads: in the gradebook, and in their report.

var faults = map[trial.Verdict]string{
	trial.WrongAnswer:  "it gives wrong answers",
	trial.TimeLimit:    "it runs out of time on light boards",
	trial.MemoryLimit:  "it takes too much memory on light boards",
	trial.Crash:        "it crashes",
	trial.Malformed:    "its output is not one number a line",
	trial.CompileError: "it does not compile",
}

// comment returns a few sentences for the gradebook.
func (s *Student) comment() string {
	if s.IsRight {
		return "The program is right: it gave no wrong answer."
	}
	text := "The program is not right: " + faults[trial.Verdict(s.Verdict)] + "."
	if s.Report.Cause != "" {
		return text + " " + s.Report.Cause
	}
	if len(s.Report.Mistakes) > 0 {
		return text + " Likely mistake: " + s.Report.Mistakes[0].Sentence
	}
	if c := s.Report.FailedCheck; c != nil {
		return text + " A guess: " + c.Guess
	}
	return text
}

// Report returns what the student gets: the mark, how it was reached, and the explanation.
// It states no mark unless the gradebook has that mark.
func (c *Class) Report(s *Student) string {
	if s.Unmarked {
		return fmt.Sprintf("%s: the work could not be judged automatically.\n%s\n", s.Name, s.Note)
	}
	statesMark := c.Book == nil || s.entered.Stands
	text := s.Name + ": your mark is the one in the gradebook.\n"
	if statesMark {
		text = fmt.Sprintf("%s: %s of %s\n", s.Name, c.score(&s.Result), formatPoints(c.Points))
	}
	right, all := s.Tally.Boards()
	switch {
	case s.IsRight:
		text += fmt.Sprintf("%s is right: it answered %s, and none wrongly.\n", s.gradedFile(), words.Count(right, "board"))
	case all == 0:
		text += fmt.Sprintf("%s could not be built, so it answered no board.\n", s.gradedFile())
	default:
		text += s.gradedFile() + " is not right. It answered these boards:\n\n" + c.account(&s.Result, statesMark)
	}
	if explanation := strings.TrimLeft(s.Report.Feedback(), "\n"); explanation != "" {
		text += "\n" + explanation
	}
	return text
}

// Feedback is Report for the zip that the site takes.
func (c *Class) Feedback(s *Student) string {
	if s.submission.Layout != download.Canvas {
		return c.Report(s)
	}
	// Canvas shows a returned file under the name of the attachment whose id it bears, whatever we call it.
	return "This is the report on your work, as plain text. Canvas may show it under the name of your own file,\n" +
		"so save it under another.\n\n" + c.Report(s)
}

// CheckFeedback returns an error unless reports can safely be named for the site's upload.
func (c *Class) CheckFeedback() error {
	isFromMoodle := func(s *Student) bool { return s.submission.Layout == download.Moodle }
	hasWorksheet := c.Book != nil && c.Book.Site == download.Moodle
	if !hasWorksheet && slices.ContainsFunc(c.Students, isFromMoodle) {
		return errors.New("a zip of feedback for Moodle needs its worksheet as --gradebook, to tell people from groups: " +
			"older sites give a group's file to a stranger. Or write the reports into a folder, with --reports DIR")
	}
	return nil
}

// FeedbackName returns the name for a student's report in the zip that their site takes.
// If the site could not deliver it, the name is "", and the reason says why.
func (s *Student) FeedbackName() (name, reason string) {
	layout := s.submission.Layout
	if layout != download.Moodle && layout != download.Canvas {
		return s.ReportName + ".txt", ""
	}
	name = s.submission.FeedbackName("report.txt")
	switch {
	case name == "":
		return "", "Canvas takes no file back for typed text"
	case layout == download.Moodle && s.place.IsGroup:
		return "", "older Moodle sites give a group's file to the person with the same id"
	case layout == download.Moodle && s.place.Rows == nil:
		return "", "they are not in the gradebook, so the id may be a stranger's"
	}
	return name, ""
}
