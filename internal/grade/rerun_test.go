package grade

import (
	"bytes"
	"encoding/csv"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/curling/curling/internal/grade/record"
)

// A week is a teacher's runs, which share a record.
type week struct {
	*testing.T
	options Options
}

func newWeek(t *testing.T) *week {
	kept, err := record.Open(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	return &week{T: t, options: Options{Record: kept}}
}

// run marks the work of Ann and Bob, and returns the filled sheet and the class.
func (w *week) run(sheet, ann, bob string) (string, *Class) {
	w.options.BookVersion = sheet
	class := gradedWith(w.T, sheet, w.options, "Ann_1"+inMoodle, ann, "Bob_2"+inMoodle, bob)
	explained := class.Explain(w.Context(), 2, func(*Student) {})
	filled := class.Sheet()
	if err := errors.Join(explained, class.Remember()); err != nil {
		w.Fatal(err)
	}
	return filled, class
}

func marksIn(sheet string) string {
	rows, _ := csv.NewReader(strings.NewReader(sheet)).ReadAll()
	return rows[1][3] + " " + rows[2][3]
}

const twoStudents = moodleTop + "Participant 1,Ann," + moodleEnd + "Participant 2,Bob," + moodleEnd

func TestASecondRunUpdatesOnlyItsOwnMarks(t *testing.T) {
	t.Parallel()
	w := newWeek(t)
	monday, _ := w.run(twoStudents, half, half)
	exported := strings.NewReplacer("Ann,,3,", "Ann,,3.00,", "Bob,,3,", "Bob,,5.00,").Replace(monday)
	for range 2 {
		tuesday, class := w.run(exported, right, right)
		if marksIn(tuesday) != "10 5.00" || strings.Contains(tuesday, "not right") {
			t.Errorf("got\n%s", tuesday)
		}
		if !strings.Contains(class.Table(), "Bob 2: the mark 5.00 is kept, but the score is 10") {
			t.Error(class.Table())
		}
	}
	putBack := strings.Replace(exported, "5.00", "6", 1)
	if wednesday, _ := w.run(putBack, right, right); marksIn(wednesday) != "3.00 6" {
		t.Errorf("the teacher has put Ann's first mark back, and gets\n%s", wednesday)
	}
	w.options.KeepMarks = true
	if kept, _ := w.run(strings.Replace(putBack, "3.00", "10", 1), half, right); marksIn(kept) != "10 6" {
		t.Errorf("got\n%s", kept)
	}
}

func TestOnlyWorkThatHasChangedIsJudgedAgain(t *testing.T) {
	t.Parallel()
	w := newWeek(t)
	_, first := w.run(twoStudents, half, constant)
	_, second := w.run(twoStudents, half, right)
	if ann := second.Students[0]; ann.graded != nil || second.Report(ann) != first.Report(first.Students[0]) {
		t.Errorf("Ann was judged again, or got another report:\n%s", second.Report(ann))
	}
	if got := second.changes(); !strings.HasSuffix(got, "run:\n  Bob 2: was 0, now 10\n") {
		t.Error(got)
	}
	if got := first.Summary(); !strings.Contains(got, "Right: 0 of 2. Wrong: 2, with marks from 0 to 3") ||
		!strings.Contains(got, "1  first fail the check on one throw") || strings.Contains(got, "next lecture") {
		t.Error(got)
	}
	if _, alike := newWeek(t).run(twoStudents, half, half); !strings.Contains(alike.Summary(), "next lecture") {
		t.Error(alike.Summary())
	}

	entries, _ := filepath.Glob(filepath.Join(w.options.Record.Dir, "entries", "*"))
	for _, path := range entries {
		text, _ := os.ReadFile(path)
		if bytes.Contains(text, []byte("wrong_answer")) || bytes.Contains(text, []byte("program")) {
			t.Errorf("%s can be read", path)
		}
		if err := os.WriteFile(path, text[1:], 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if sheet, third := w.run(twoStudents, half, right); marksIn(sheet) != "3 10" || third.Students[0].graded == nil {
		t.Errorf("with a damaged record:\n%s", sheet)
	}
}

func TestAResultThatTheMachineCausedIsNotKept(t *testing.T) {
	t.Parallel()
	_, class := newWeek(t).run(twoStudents, "#error No space left on device", right)
	if ann, bob := class.Students[0], class.Students[1]; !ann.Unmarked || ann.resultKey != nil || bob.resultKey == nil {
		t.Errorf("got %+v", ann.Result)
	}
}
