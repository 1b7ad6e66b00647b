package grade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/words"
)

// reviews returns, for each student, what a teacher should look at. For most that is "".
func (c *Class) reviews() map[*Student]string {
	authors := map[string][]string{} // their names, by fingerprint
	for _, s := range c.Students {
		authors[s.Fingerprint] = append(authors[s.Fingerprint], s.fullName())
	}
	reviews := map[*Student]string{}
	for _, s := range c.Students {
		reasons := append(c.doubtsOfMark(s), s.entered.Review...)
		if s.submission.IsGroup && s.place.Rows != nil {
			const sentence = "named after a group, so only the row of %s is filled; Canvas does not say who else is in it"
			reasons = append(reasons, fmt.Sprintf(sentence, c.Book.Person(s.place.Rows[0])))
		}
		if s.submission.Late || s.place.Late {
			reasons = append(reasons, "late")
		}
		if alike := authors[s.Fingerprint]; len(alike) > 1 && s.Fingerprint != "" {
			own := slices.Index(alike, s.fullName())
			reasons = append(reasons, "the same source as "+firstFew(slices.Concat(alike[:own], alike[own+1:]), ", "))
		}
		reviews[s] = words.Printable(strings.Join(reasons, "; "))
	}
	return reviews
}

func (c *Class) doubtsOfMark(s *Student) (reasons []string) {
	switch {
	case s.Unmarked:
		return []string{"not judged: " + s.Note}
	case s.IsRight && s.Report.Verdict == trial.Malformed:
		return []string{"right but for extra output: " + s.Report.Detail}
	case s.IsRight && s.Report.Verdict == trial.Crash:
		return []string{"right but for its exit code: " + s.Report.Detail}
	case s.IsRight:
		return nil
	}
	switch {
	case s.Report.Cause != "":
		reasons = append(reasons, "fails for a known cause: "+strings.TrimSuffix(s.Report.Cause, "."))
	case c.score(&s.Result) == "0":
		reasons = append(reasons, "scores 0: "+s.causeOfZero())
	case s.FailsOnlyHeavyBoards:
		reasons = append(reasons, "fails only on the hardest boards")
	}
	if fixes := s.Report.Repairs; len(fixes) > 0 && !fixes[0].OnlyAlone {
		reasons = append(reasons, fmt.Sprintf("one line from right: %s:%d", fixes[0].File, fixes[0].Line))
	}
	return reasons
}

func (s *Student) causeOfZero() string {
	cause := faults[trial.Verdict(s.Verdict)]
	detail := cmp.Or(firstError(s.Errors), s.Report.Detail, s.mistakeNames())
	if s.Report.Verdict == trial.WrongAnswer {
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
