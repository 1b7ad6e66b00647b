package grade

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/words"
)

// reviews returns, for each student, what a teacher should look at. For most that is "".
func (c *Class) reviews() map[*Student]string {
	authors := map[string][]*Student{}
	for _, s := range c.Students {
		authors[s.fingerprint] = append(authors[s.fingerprint], s)
	}
	reviews := map[*Student]string{}
	for _, s := range c.Students {
		reasons := append(c.doubtsOfMark(s), s.entered.Review...)
		if s.submission.IsGroup && s.place.Rows != nil {
			const sentence = "named after a group, so only the row of %s is filled; Canvas does not say who else is in it"
			reasons = append(reasons, fmt.Sprintf(sentence, c.book.Person(s.place.Rows[0])))
		}
		if s.submission.Late || s.place.Late {
			reasons = append(reasons, "late")
		}
		var others []string
		for _, other := range authors[s.fingerprint] {
			if other != s && s.fingerprint != "" {
				others = append(others, other.fullName())
			}
		}
		if others != nil {
			reasons = append(reasons, "the same source as "+firstFew(others, ", "))
		}
		reviews[s] = words.Printable(strings.Join(reasons, "; "))
	}
	return reviews
}

func (c *Class) doubtsOfMark(s *Student) (reasons []string) {
	switch {
	case s.unmarked:
		return []string{"not judged: " + s.Note}
	case s.isRight && s.report.Verdict == trial.Malformed:
		return []string{"right but for extra output: " + s.report.Detail}
	case s.isRight && s.report.Verdict == trial.Crash:
		return []string{"right but for its exit code: " + s.report.Detail}
	case s.isRight:
		return nil
	}
	switch {
	case s.report.Cause != "":
		reasons = append(reasons, "fails for a known cause: "+strings.TrimSuffix(s.report.Cause, "."))
	case c.scale.score(&s.Result) == "0":
		reasons = append(reasons, "scores 0: "+s.causeOfZero())
	case s.graded.FailsOnlyHeavyBoards():
		reasons = append(reasons, "fails only on the hardest boards")
	}
	if fixes := s.report.Repairs; len(fixes) > 0 && !fixes[0].OnlyAlone {
		reasons = append(reasons, fmt.Sprintf("one line from right: %s:%d", fixes[0].File, fixes[0].Line))
	}
	return reasons
}

func (s *Student) causeOfZero() string {
	cause := faults[trial.Verdict(s.Verdict)]
	detail := cmp.Or(firstError(s.graded.Errors()), s.report.Detail, s.mistakeNames())
	if s.report.Verdict == trial.WrongAnswer {
		detail = s.mistakeNames()
	}
	if detail == "" {
		return cause
	}
	return fmt.Sprintf("%s (%.200s)", cause, detail)
}

// firstError returns the line of a compiler's or a program's words that names an error, or "".
func firstError(said string) string {
	pattern := regexp.MustCompile(`(?m)^.*(\berror:|\w(Error|Exception)\b|undefined reference|\.go:\d+:|no class has).*$`)
	return strings.TrimSpace(pattern.FindString(said))
}
