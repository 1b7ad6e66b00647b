package gradebook

import (
	"cmp"
	"errors"

	"github.com/curling/curling/internal/grade/download"
)

// A roster is the teacher's own list of the class: a line of headings, and a line for each student.

// findRosterColumns takes the column with the given heading, or else one that is plainly
// for marks. If there is none, it adds one.
func (b *Book) findRosterColumns(wanted string) error {
	b.Site = download.Plain
	b.id = none
	b.name = max(0, b.headingLike(`(?i)name|student`, 0))
	b.grade = b.heading(wanted)
	if wanted == "" {
		const marks = `(?i)^(marks?|scores?|grades?|points)$`
		b.grade = b.headingLike(marks, 0)
		if b.grade != none && b.headingLike(marks, b.grade+1) != none {
			return errors.New("several of its columns may be for the marks; name one, or a new one, with --column")
		}
	}
	if b.grade == none {
		b.grade = len(b.rows[0])
		for i, row := range b.rows {
			b.rows[i] = append(row, "")
		}
		b.rows[0][b.grade] = cmp.Or(wanted, "Mark")
	}
	b.personEnd = b.grade
	return nil
}
