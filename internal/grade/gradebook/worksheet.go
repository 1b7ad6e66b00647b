package gradebook

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/curling/curling/internal/grade/download"
)

// Moodle's columns are found by their English headings. On a site in another language they are
// found by their fixed order, in which the bracketed ones may be missing:
//
//	Identifier, Full name, [Email address, ...], Status, [Group], Grade, Maximum Grade, Grade can be changed,
//	Last modified (submission), [Online text], Last modified (grade), [Feedback comments]

// Words in other languages. A wrong guess by one of them changes no mark.
const (
	feedbackWords = `(?i)feedback|[ck]omm?ent|retroalim|フィードバック|反馈|回饋|отзыв|피드백`
	statusWords   = `(?i)^(status|statut|stato|estado|ステータス|状態|状态|статус|상태)$`
	lateWords     = `(?i)\d.*(\blate\b|zu spät|verspätet|retard|tarde|ritardo|te laat|遅)|retard.*\d`
	// Moodle itself refuses to change such a grade, so these only spare the teacher a surprise.
	noWords = `(?i)^(no|nein|non|não|nee|nej|nei|nie|ne|nem|ei|нет|hayır|いいえ|否|아니오|아니요)$`
)

// These two are tried on every row.
var (
	latePattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(lateWords) })
	noPattern   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(noWords) })
)

// isMoodles knows a worksheet in another language by its participants, and by the dates that an upload needs.
func (b *Book) isMoodles() bool {
	return b.heading("Identifier") != none || b.allCells(0, isParticipant) && b.datesAfter(0) != nil
}

func (b *Book) findMoodleColumns(wanted string) error {
	b.Site = download.Moodle
	b.id = max(0, b.heading("Identifier"))
	b.name = b.headingOr("Full name", b.id+1)
	if b.heading("Scale") != none || b.hasScale() {
		return errors.New("the assignment is graded on a scale, but a score needs points")
	}
	if err := b.findGrade(wanted); err != nil {
		return err
	}
	b.personEnd = b.grade
	b.group = b.heading("Group")
	if b.heading("Identifier") == none && b.grade-1 > b.name {
		b.group = b.grade - 1 // or else the status, which no group is called after
	}
	b.status = b.headingLike(statusWords, 0)
	b.feedback = b.heading("Feedback comments")
	if dates := b.datesAfter(b.grade); b.feedback == none && dates != nil {
		if after := dates[len(dates)-1] + 1; b.headingLike(feedbackWords, after) == after {
			b.feedback = after
		}
	}
	return nil
}

// findGrade finds the three columns from the grade on.
func (b *Book) findGrade(wanted string) error {
	b.grade = b.heading(cmp.Or(wanted, "Grade"))
	if wanted != "" && b.grade == none {
		return fmt.Errorf("it has no column %q", wanted)
	}
	if b.grade == none {
		var fitting []int
		for column := b.name + 1; column < len(b.rows[0]); column++ {
			if b.beginsGradeColumns(column) {
				fitting = append(fitting, column)
			}
		}
		if len(fitting) != 1 {
			return errors.New("its column for the grade is not known; " +
				"name it with --column, and give the maximum with --points")
		}
		b.grade = fitting[0]
	}
	maximum := b.heading("Maximum Grade")
	b.changeable = b.heading("Grade can be changed")
	if maximum == none && b.beginsGradeColumns(b.grade) {
		maximum = b.grade + 1
		b.changeable = b.grade + 2
	}
	if people := b.people(); people != nil {
		b.maximum = b.cell(people[0], maximum)
	}
	return nil
}

// beginsGradeColumns reports whether a column has grades or nothing, the next one maximum
// for all, the one after that words, and the fourth a date.
func (b *Book) beginsGradeColumns(column int) bool {
	isGrade := func(cell, _ string) bool { return cell == "" || amountsIn(cell) != nil }
	isMaximum := func(cell, first string) bool { return cell == first && amountsIn(cell) != nil }
	isWord := func(cell, _ string) bool { return !strings.ContainsAny(cell, digits) }
	return slices.Contains(b.datesAfter(column), column+3) &&
		b.allCells(column+2, isWord) && b.allCells(column+1, isMaximum) && b.allCells(column, isGrade)
}

// datesAfter returns the first two columns after the given one whose headings end in brackets.
func (b *Book) datesAfter(column int) (dates []int) {
	for len(dates) < 2 {
		column = b.headingLike(`.[(（].+[)）]$`, column+1)
		if column == none {
			break
		}
		dates = append(dates, column)
	}
	return dates
}

// hasScale looks, before the dates, for a column that has the same several lines in every row.
func (b *Book) hasScale() bool {
	isScale := func(cell, first string) bool { return cell == first && strings.Contains(cell, "\n") }
	dates := b.datesAfter(b.name)
	for column := 0; dates != nil && column < dates[0]; column++ {
		if b.allCells(column, isScale) {
			return true
		}
	}
	return false
}

func isParticipant(cell, first string) bool {
	word := strings.TrimRight(cell, digits)
	return word != "" && word != cell && strings.HasPrefix(first, word)
}

// allCells reports whether each cell of a column passes a test, which gets the first one too. Empty rows do not count.
func (b *Book) allCells(column int, test func(cell, first string) bool) bool {
	for row := 1; row < len(b.rows); row++ {
		if !b.isEmpty(row) && !test(b.cell(row, column), b.cell(1, column)) {
			return false
		}
	}
	return true
}

func (b *Book) headingOr(name string, otherwise int) int {
	if column := b.heading(name); column != none {
		return column
	}
	return min(otherwise, len(b.rows[0])-1)
}

// headingLike returns the first column from the given one on whose heading matches a pattern, or none.
func (b *Book) headingLike(pattern string, from int) int {
	matches := regexp.MustCompile(pattern).MatchString
	for column := from; column < len(b.rows[0]); column++ {
		if matches(b.cell(0, column)) {
			return column
		}
	}
	return none
}
