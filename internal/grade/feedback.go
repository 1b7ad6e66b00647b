package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/words"
)

var faults = map[trial.Verdict]string{
	trial.WrongAnswer: "it gave a wrong answer", trial.TimeLimit: "it ran out of time", trial.MemoryLimit: "it took too much memory",
	trial.Crash: "it crashed", trial.Malformed: "its output is not one number a line", trial.CompileError: "it does not compile",
	NoSource: "no source file was found",
}

// feedback returns a few sentences for the gradebook.
func (s *Student) feedback() string {
	text := fmt.Sprintf("Passed %d of %s", s.Passed, words.Count(s.Files, "test file"))
	if fault := faults[trial.Verdict(s.Verdict)]; fault != "" {
		text += ": " + fault
	}
	text += "."
	for _, m := range s.report.Mistakes {
		text += " Likely mistake: " + m.Sentence
	}
	return strings.TrimSpace(text + " " + s.report.Cause)
}

// Report returns what the student gets. The tests are those that the class was marked on.
func (s *Student) Report(tests []suite.File) string {
	if s.judged == nil {
		return fmt.Sprintf("%s: not judged: %s\n", s.Name, s.Note)
	}
	r, titles := s.report, map[trial.Verdict][]string{}
	const notRun = ""
	for i, f := range tests {
		verdict, title := trial.Verdict(notRun), words.Printable(cmp.Or(f.Number, f.Name))
		if i < len(s.judged.Verdicts) {
			verdict = s.judged.Verdicts[i]
		}
		titles[verdict] = append(titles[verdict], title)
		if f.Name == r.TestFile {
			r.TestFile = "test file " + title
		}
	}
	text := fmt.Sprintf("%s: %d of %s passed\nThe program is %s.\n\n", s.Name, s.Passed, words.Count(s.Files, "file"), s.graded())
	list := func(heading string, verdict trial.Verdict) {
		if titles[verdict] != nil {
			text += fmt.Sprintf("%s: %s\n", heading, strings.Join(titles[verdict], ", "))
		}
	}
	list("Test files passed", trial.NoFault)
	for _, verdict := range slices.Sorted(maps.Keys(faults)) {
		list("Failed, as "+faults[verdict], verdict)
	}
	list("Not run, and counted as failed", notRun)
	return text + "\n" + r.Text(false)
}

// reviews returns, for each student, what a teacher should look at. For most that is "".
func (c *Class) reviews() map[*Student]string {
	authors, reviews := map[string][]string{}, map[*Student]string{}
	for _, s := range c.Students {
		authors[s.fingerprint] = append(authors[s.fingerprint], s.fullName())
	}
	for _, s := range c.Students {
		var reasons []string
		say := func(holds bool, reason string) {
			if holds {
				reasons = append(reasons, words.Printable(reason))
			}
		}
		say(s.unmarked, "not judged: "+s.Note)
		say(!s.unmarked && s.unread != nil && s.Passed < s.Files, "partly not judged: "+strings.Join(s.unread, "; "))
		say(s.judged != nil && s.judged.IsRightButForExtraOutput(), "right but for extra output")
		say(s.report.Cause != "", "fails for a known cause: "+strings.TrimSuffix(s.report.Cause, "."))
		if fixes := s.report.Repairs; len(fixes) > 0 {
			say(!fixes[0].OnlyAlone, fmt.Sprintf("one line from right: %s:%d", fixes[0].File, fixes[0].Line))
		}
		say(s.label.late, "late")
		others := slices.DeleteFunc(slices.Clone(authors[s.fingerprint]), func(name string) bool { return name == s.fullName() })
		say(s.fingerprint != "" && len(others) > 0, "the same source as "+firstFew(others))
		reviews[s] = strings.Join(reasons, "; ")
	}
	return reviews
}
