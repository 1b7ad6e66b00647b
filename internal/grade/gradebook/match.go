package gradebook

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/words"
)

// The one rule: a mark goes into a row only if exactly that row matches exactly, or it is
// a member's row of exactly one group. Anything else is a question for the teacher.

// A Place is where a submission's mark goes.
type Place struct {
	Rows    []int // none if it is not in the sheet
	IsGroup bool
	Late    bool // by the sheet's status
}

// A match is the rows that a submission fits by one column.
type match struct {
	column int
	rows   []int
}

// A matcher holds submissions against a book.
type matcher struct {
	*Book
	people []int
	chosen int // the only column to match with, or none
}

// Place finds each submission's rows. The heading, if not "", is that of the only column to match names with.
func (b *Book) Place(submissions []*download.Submission, heading string) ([]Place, error) {
	m := matcher{Book: b, people: b.people(), chosen: none}
	if heading != "" {
		m.chosen = b.heading(heading)
		if m.chosen == none {
			return nil, fmt.Errorf("the gradebook has no column %q to --match names with", heading)
		}
	}
	places := make([]Place, len(submissions))
	owners := map[int]*download.Submission{}
	for i, s := range submissions {
		place, err := m.placeOf(s)
		if err != nil {
			return nil, err
		}
		for _, row := range place.Rows {
			if other := owners[row]; other != nil {
				return nil, fmt.Errorf("both %s and %s fit row %d of the gradebook; remove or rename one",
					words.Printable(other.Entry), words.Printable(s.Entry), row+1)
			}
			owners[row] = s
		}
		places[i] = place
	}
	if len(owners) == 0 && len(submissions) > 0 {
		const sentence = "none of the download's students, such as %s, is in the gradebook; " +
			"are both of the same assignment? If the names stand in some column, give it with --match"
		return nil, fmt.Errorf(sentence, submissions[0])
	}
	return places, nil
}

func (m matcher) placeOf(s *download.Submission) (Place, error) {
	if s.Layout.Columns() == nil {
		return Place{}, fmt.Errorf("for a download from %s only the plain CSV is written; leave out --gradebook", s.Layout)
	}
	if s.Layout != m.Site && s.Layout != download.Plain {
		return Place{}, nil
	}
	var matches []match
	for _, column := range m.columnsFor(s) {
		if rows := m.rowsFor(s, column); rows != nil {
			matches = append(matches, match{column: column, rows: rows})
		}
	}
	if matches == nil {
		return Place{}, m.checkNearMiss(s)
	}
	first := matches[0]
	for _, other := range matches[1:] {
		if !slices.Equal(other.rows, first.rows) {
			return Place{}, m.whichOf(s, first, other)
		}
	}
	last := matches[len(matches)-1]
	isGroup := last.column == m.group || s.Layout == download.Moodle && last.column != m.id && last.column != m.name
	for _, row := range first.rows[1:] {
		if !isGroup || m.cell(row, last.column) != m.cell(first.rows[0], last.column) {
			return Place{}, fmt.Errorf("%s fits both %s and %s; rename it, or give --match a column that tells them apart",
				words.Printable(s.Entry), m.describe(first.column, first.rows[0]), m.describe(first.column, row))
		}
	}
	isLate := func(row int) bool { return latePattern().MatchString(m.cell(row, m.status)) }
	return Place{Rows: first.rows, IsGroup: isGroup, Late: slices.ContainsFunc(first.rows, isLate)}, nil
}

func (m matcher) columnsFor(s *download.Submission) (columns []int) {
	if m.chosen != none && s.Layout != download.Canvas {
		return []int{m.chosen}
	}
	for _, kind := range s.Layout.Columns() {
		switch kind {
		case download.IDColumn:
			columns = append(columns, m.id)
		case download.GroupColumn:
			columns = append(columns, m.group)
		case download.PersonColumns:
			for column := range m.personEnd {
				columns = append(columns, column)
			}
		}
	}
	// These say nothing of who a person is.
	others := []int{none, m.status, m.heading("Section"), m.heading("Marker")}
	return slices.DeleteFunc(columns, func(column int) bool { return slices.Contains(others, column) })
}

func (m matcher) rowsFor(s *download.Submission, column int) []int {
	rows := m.rowsWhere(func(row int) bool { return m.fits(s, column, row) })
	isDefaultGroup := s.Layout == download.Moodle && strings.Trim(s.ID, "0") == ""
	if rows == nil && isDefaultGroup && column == m.heading("Group") {
		return m.rowsWhere(func(row int) bool { return m.cell(row, column) == "" })
	}
	return rows
}

func (m matcher) rowsWhere(test func(row int) bool) (rows []int) {
	for _, row := range m.people {
		if test(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

// fits compares a submission's name with what its site would have made of a row.
func (m matcher) fits(s *download.Submission, column, row int) bool {
	name := norm.NFC.String(strings.TrimSpace(s.Name))
	cell := m.cell(row, column)
	switch {
	case s.Layout == download.Plain:
		return name != "" && (name == cell || name == withoutZeroDecimals(cell) || column == m.id && name == m.idOf(row))
	case column != m.id:
		return cell != "" && name == moodleFileName(cell)
	case s.ID != m.idOf(row):
		return false
	case s.Layout == download.Canvas || m.chosen == m.id:
		return true
	}
	// Moodle's groups have ids of the same form, so the name must agree too.
	isBlindMarked := name+s.ID == strings.ReplaceAll(cell, " "+s.ID, s.ID)
	return isBlindMarked || name == moodleFileName(m.cell(row, m.name))
}

// moodleFileName does to a name what Moodle does for a download.
func moodleFileName(name string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case r == '_':
			return ' '
		case unicode.IsControl(r) || strings.ContainsRune("&<>\"`|':\\/", r):
			return -1
		}
		return r
	}, name))
}

// checkNearMiss asks about a submission from Moodle that has a participant's id, and not their name.
func (m matcher) checkNearMiss(s *download.Submission) error {
	rows := m.rowsWhere(func(row int) bool { return m.idOf(row) == s.ID })
	if s.Layout != download.Moodle || m.chosen != none || rows == nil {
		return nil
	}
	const sentence = "%s may be %s under another name, or a group with the same id; " +
		"give --match %q to go by ids alone, or --match with the heading of the groups' column"
	return fmt.Errorf(sentence, s, m.Person(rows[0]), m.cell(0, m.id))
}

func (m matcher) whichOf(s *download.Submission, a, b match) error {
	return fmt.Errorf("%s fits both %s and %s; give --match %q or --match %q", words.Printable(s.Entry),
		m.describe(a.column, a.rows[0]), m.describe(b.column, b.rows[0]), m.cell(0, a.column), m.cell(0, b.column))
}

func (m matcher) describe(column, row int) string {
	return fmt.Sprintf("row %d (%s, whose %q is %q)", row+1, m.Person(row), m.cell(0, column), m.cell(row, column))
}
