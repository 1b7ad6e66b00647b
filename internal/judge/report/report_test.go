package report

import (
	"regexp"
	"strings"
	"testing"

	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
)

func wrongAnswer() *Report {
	r := &Report{Verdict: trial.WrongAnswer, Seed: 77, TestFile: "own.in"}
	r.Input = "2 1\n2 3\n0 0\n"
	r.Expected = []int{1}
	r.Actual = []string{"2"}
	r.Lines = []language.Finding{{File: "a.c", Line: 3, Message: "a sanitizer's words"}}
	r.Mistakes = []explain.Mistake{{Name: "a-mistake"}}
	r.Repairs = []repair.Repair{{File: "a.c", Line: 9}}
	return r
}

func TestTheBestLeadComesFirst(t *testing.T) {
	text := wrongAnswer().Text()
	if !regexp.MustCompile(`(?s)Expected: 1.*a-mistake.*line 9.*sanitizer`).MatchString(text) {
		t.Error(text)
	}
}

func TestFeedbackHasNoSeedFileOrFlag(t *testing.T) {
	r := wrongAnswer()
	for _, word := range []string{"77", "own.in", "--"} {
		if !strings.Contains(r.Text(), word) || strings.Contains(r.Feedback(), word) {
			t.Errorf("%s belongs in the first alone:\n%s\n%s", word, r.Text(), r.Feedback())
		}
	}
}

func TestACauseStandsAlone(t *testing.T) {
	r := wrongAnswer()
	r.Cause = "It opens a file."
	if got := r.Text(); got != "It opens a file.\n" {
		t.Error(got)
	}
}

func TestAProgramsWordsCannotDriveTheTerminal(t *testing.T) {
	r := wrongAnswer()
	r.Verdict = trial.Crash
	r.Stderr = "\x1b[2J"
	r.Actual = []string{"\x1b[2J"}
	if text := r.Text(); strings.Contains(text, "\x1b") {
		t.Errorf("%q", text)
	}
}
