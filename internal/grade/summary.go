package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/suite/check"
)

// Summary says how the class did, and what it got wrong, with a board for the next lecture.
func (c *Class) Summary() string {
	var wrong []*Student
	right, unmarked := 0, 0
	for _, s := range c.Students {
		switch {
		case s.Unmarked:
			unmarked++
		case s.IsRight:
			right++
		default:
			wrong = append(wrong, s)
		}
	}
	text := fmt.Sprintf("\nRight: %d of %d.", right, len(c.Students))
	if unmarked > 0 {
		text += fmt.Sprintf(" No mark: %d.", unmarked)
	}
	if wrong == nil {
		return text + "\n"
	}
	text += fmt.Sprintf(" Wrong: %d, with %s.\n", len(wrong), c.spread(wrong))

	groups := commonestFirst(wrong, (*Student).firstFault)
	for _, group := range groups {
		text += fmt.Sprintf("%4d  %s%s\n", len(group), group[0].firstFault(), mistakesOf(group))
	}
	if i := slices.IndexFunc(groups, func(group []*Student) bool { return group[0].Report.FailedCheck != nil }); i >= 0 {
		text += boardFor(groups[i])
	}
	return text
}

// spread words the marks of some students.
func (c *Class) spread(students []*Student) string {
	students = slices.SortedFunc(slices.Values(students), func(a, b *Student) int { return cmp.Compare(a.Share, b.Share) })
	score := func(i int) string { return c.score(&students[i].Result) }
	lowest, median, highest := score(0), score((len(students)-1)/2), score(len(students)-1)
	if lowest == highest {
		return "the mark " + lowest
	}
	return fmt.Sprintf("marks from %s to %s, and a median of %s", lowest, highest, median)
}

// commonestFirst groups the students for whom a text is the same.
func commonestFirst(students []*Student, text func(*Student) string) [][]*Student {
	groups := map[string][]*Student{}
	for _, s := range students {
		groups[text(s)] = append(groups[text(s)], s)
	}
	return slices.SortedFunc(maps.Values(groups), func(a, b []*Student) int {
		return cmp.Or(len(b)-len(a), strings.Compare(text(a[0]), text(b[0])))
	})
}

func (s *Student) firstFault() string {
	switch {
	case s.Report.FailedCheck != nil:
		return "first fail the check on " + check.Named(s.Report.FailedCheck.Name).Topic
	case s.Verdict == string(trial.CompileError):
		return "do not compile"
	case s.Report.Cause != "":
		return "fail for a known cause, given under To review"
	}
	return "fail in a way that no check places"
}

func mistakesOf(students []*Student) string {
	var counts []string
	for _, group := range commonestFirst(students, (*Student).mistakeNames) {
		if name := group[0].mistakeNames(); name != "" {
			counts = append(counts, fmt.Sprint(len(group), " ", name))
		}
	}
	if counts == nil {
		return ""
	}
	return " (likely " + strings.Join(counts, ", ") + ")"
}

// boardFor shows the input that the reports of most of the students have.
func boardFor(students []*Student) string {
	r := commonestFirst(students, func(s *Student) string { return s.Report.Input })[0][0].Report
	if r.Input == "" {
		return ""
	}
	const heading = "\nA board for the next lecture, on %s:\n%s%s\n%s\n"
	return fmt.Sprintf(heading, check.Named(r.FailedCheck.Name).Topic, r.Input, r.RouteSentence, r.RoutePicture)
}
