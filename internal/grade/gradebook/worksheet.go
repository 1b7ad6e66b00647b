package grade

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Moodle's headings are in the site's language, and a teacher may have added columns. So a
// column is known by what it holds and by how the headings refer to each other:
//
//	Identifier      …  Grade  Maximum Grade  Grade can be changed  …  Last modified (grade)  Feedback comments
//	Participant 12            20.00          Yes

// Words of the worksheet, in the languages that are known here.
const (
	feedbackWords = `(?i)feedback|[ck]omm?ent|retroalim|フィードバック|反馈|回饋|отзыв|피드백`
	groupWords    = `(?i)^(group|groep|grup|グループ|小组|группа)`
	lateWords     = `(?i)\d.*(\blate\b|zu spät|verspätet|retard|tarde|ritardo|te laat|遅)|retard.*\d`
	noWords       = " no nein non não nee nej nei nie ne nem ei нет hayır いいえ 否 아니오 아니요 "
)

// columns returns those from first up to end whose cells all pass a test. Empty rows do not count.
func (b *Gradebook) columns(first, end int, test func(cell, firstCell string) bool) (found []int) {
	for i := first; i < end; i++ {
		if !slices.ContainsFunc(b.rows[1:], func(row []string) bool { return strings.Join(row, "") != "" && !test(row[i], b.rows[1][i]) }) {
			found = append(found, i)
		}
	}
	return found
}

func (b *Gradebook) isGroupColumn(column int) bool {
	return regexp.MustCompile(groupWords).MatchString(nameText(b.rows[0][column]))
}

func isParticipant(cell, first string) bool {
	word := strings.TrimRight(strings.TrimSpace(cell), "0123456789")
	return word != "" && word != strings.TrimSpace(cell) && strings.HasPrefix(strings.TrimSpace(first), word)
}

func isMaximum(cell, first string) bool {
	n, ok := number(cell)
	return ok && n > 0 && cell == first
}

func isScale(cell, first string) bool { return cell == first && strings.Contains(cell, "\n") }

func (b *Gradebook) findMoodleColumns(column string) error {
	headings := b.rows[0]
	b.layout, b.id = Moodle, b.heading("Identifier")
	if ids := b.columns(0, len(headings), isParticipant); b.id < 0 && ids != nil {
		b.id = ids[0]
	}
	date, named := b.findGradeDate()
	b.name, b.grade = min(b.id+1, len(headings)-1), max(b.heading("Grade"), named)
	if b.heading("Full name") >= 0 {
		b.name = b.heading("Full name")
	}
	if maxima := b.columns(2, date, isMaximum); b.grade < 0 && len(maxima) == 1 && b.holdsGrades(maxima[0]-1) {
		b.grade = maxima[0] - 1
	}
	if column != "" {
		b.grade = b.heading(column)
	}
	switch {
	case column != "" && b.grade < 0:
		return fmt.Errorf("it has no column %q", column)
	case b.heading("Scale") >= 0 || b.id >= 0 && b.columns(b.grade+1, date, isScale) != nil:
		return errors.New("the assignment is graded on a scale, but a score needs points")
	case b.id < 0:
		return errUnknownSheet
	case b.grade < 0:
		return errors.New("its column for the grade is not known; name it with --column")
	}
	maxima := b.columns(b.grade+1, date, isMaximum)
	if i := b.heading("Maximum Grade"); i >= 0 {
		maxima = []int{i}
	}
	if len(maxima) == 1 {
		b.maximum, b.changeable = b.rows[1][maxima[0]], min(maxima[0]+1, len(headings)-1)
	}
	if i := b.heading("Grade can be changed"); i >= 0 {
		b.changeable = i
	}
	b.feedback = b.heading("Feedback comments")
	if b.feedback < 0 && date+1 < len(headings) && regexp.MustCompile(feedbackWords).MatchString(nameText(headings[date+1])) {
		b.feedback = date + 1
	}
	return nil
}

// findGradeDate returns the column of "Last modified (grade)", or else the number of
// columns, and the column that its brackets name, or else -1.
func (b *Gradebook) findGradeDate() (date, named int) {
	date, named = len(b.rows[0]), -1
	brackets := regexp.MustCompile(`^(.+?)[(（](.+)[)）]\s*$`)
	seen := map[string]bool{} // the date of the submission comes first, and begins with the same words
	for i, heading := range b.rows[0] {
		m := brackets.FindStringSubmatch(nameText(heading))
		if m == nil {
			continue
		}
		if seen[m[1]] {
			return i, b.heading(m[2])
		}
		if seen[m[1]] = true; b.heading(m[2]) >= 0 {
			date, named = i, b.heading(m[2])
		}
	}
	return date, named
}

func (b *Gradebook) holdsGrades(column int) bool {
	return b.columns(column, column+1, func(cell, _ string) bool {
		_, ok := number(cell)
		return ok || cell == ""
	}) != nil
}
