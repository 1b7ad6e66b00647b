package gradebook

import (
	"fmt"
	"html"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/words"
)

// The one rule: a submission's name or id must be that of one row and no other, or else the name
// of one group, whose members all get the mark. Anything else is a question for the teacher.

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
	people  []int
	chosen  int                         // the only column to match with, or none
	indexes map[lookup]map[string][]int // the rows, by the names that they answer to
}

// A lookup is a column, as a download of some layout would write its cells.
type lookup struct {
	layout download.Layout
	column int
}

// Place finds each submission's rows. The heading, if not "", is that of the only column to match names with.
func (b *Book) Place(submissions []*download.Submission, heading string) ([]Place, error) {
	m := matcher{Book: b, people: b.people(), chosen: none, indexes: map[lookup]map[string][]int{}}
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
	isRoster := m.Site == download.Plain
	switch {
	case s.IsAnonymous():
		return Place{}, fmt.Errorf("%s has an anonymous id, which no gradebook shows; "+
			"download again once Canvas shows the names, or leave out --gradebook", words.Printable(s.Entry))
	case !isRoster && s.Layout.Columns() == nil:
		const sentence = "for a download from %s only the plain CSV is written, or a roster of your own filled in"
		return Place{}, fmt.Errorf(sentence, s.Layout)
	case !isRoster && s.Layout != m.Site && s.Layout != download.Plain:
		return Place{}, nil
	}
	var matches []match
	for _, column := range m.columnsFor(s) {
		if rows := m.rowsFor(s, column); len(rows) > 0 {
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
	// A group's column is tried after a person's, so if it matched at all it is the last.
	groupColumn := matches[len(matches)-1].column
	isGroup := m.namesGroups(groupColumn, s.Layout)
	for _, row := range first.rows[1:] {
		if !isGroup || m.cell(row, groupColumn) != m.cell(first.rows[0], groupColumn) {
			return Place{}, fmt.Errorf("%s fits both %s and %s; rename it, or give --match a column that tells them apart",
				words.Printable(s.Entry), m.describe(first.column, first.rows[0]), m.describe(first.column, row))
		}
	}
	isLate := func(row int) bool { return latePattern().MatchString(m.cell(row, m.status)) }
	return Place{Rows: first.rows, IsGroup: isGroup, Late: slices.ContainsFunc(first.rows, isLate)}, nil
}

// namesGroups reports whether a column may put one submission into several rows. For
// Moodle, a column that --match gives is taken so unless it has people's ids or names.
func (m matcher) namesGroups(column int, layout download.Layout) bool {
	if column == m.group {
		return true
	}
	namesPeople := column == m.id || column == m.name
	return layout == download.Moodle && column == m.chosen && !namesPeople
}

func (m matcher) columnsFor(s *download.Submission) (columns []int) {
	kinds := s.Layout.Columns()
	if m.Site == download.Plain {
		kinds = download.Plain.Columns()
	}
	if m.chosen != none && (s.Layout != download.Canvas || m.Site == download.Plain) {
		return []int{m.chosen}
	}
	for _, kind := range kinds {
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

// rowsFor returns the rows whose cell in a column the site would have turned into the submission's name.
func (m matcher) rowsFor(s *download.Submission, column int) []int {
	index := m.index(lookup{layout: s.Layout, column: column})
	name := norm.NFC.String(strings.TrimSpace(s.Name))
	switch {
	case s.Layout == download.Canvas:
		return index[s.ID]
	case s.Layout == download.Moodle && column == m.id:
		// Moodle's groups have ids of the same form, so the name must agree too.
		return slices.DeleteFunc(slices.Clone(index[s.ID]), func(row int) bool {
			return m.chosen != m.id && !m.isCalled(row, name)
		})
	case name != "" && index[name] != nil:
		return index[name]
	}
	isDefaultGroup := s.Layout == download.Moodle && strings.Trim(s.ID, "0") == ""
	if isDefaultGroup && column == m.heading("Group") {
		return index[""]
	}
	return nil
}

// isCalled reports whether Moodle gives a row's work that name. Under blind marking it is the site's word for a
// participant. The word in the sheet is another string of the language pack, and may be spelt otherwise.
func (m matcher) isCalled(row int, name string) bool {
	word := strings.TrimSuffix(m.cell(row, m.id), m.idOf(row))
	isBlind := name == moodleFileName(word) || beginAlike(name, word)
	return name == moodleFileName(m.cell(row, m.name)) || isBlind
}

// beginAlike reports whether two words differ only in their endings, as Teilnehmerin and Teilnehmer*in do.
func beginAlike(a, b string) bool {
	const stem = 8 // bytes
	return len(a) >= stem && strings.HasPrefix(b, a[:stem]) && !strings.ContainsAny(a, " "+digits)
}

// index is made once for each lookup, so that a class takes linear time.
func (m matcher) index(l lookup) map[string][]int {
	if index, made := m.indexes[l]; made {
		return index
	}
	index := map[string][]int{}
	for _, row := range m.people {
		for _, name := range slices.Compact(m.namesOf(row, l)) {
			index[name] = append(index[name], row)
		}
	}
	m.indexes[l] = index
	return index
}

// namesOf returns the ways in which a download may write a cell.
func (m matcher) namesOf(row int, l lookup) []string {
	cell := m.cell(row, l.column)
	switch {
	case l.column == m.id && l.layout != download.Plain:
		return []string{m.idOf(row)}
	case l.column == m.id:
		return []string{cell, withoutZeroDecimals(cell), m.idOf(row)}
	case l.layout == download.Moodle:
		// A group's name is escaped as HTML first, and a person's is not.
		return []string{moodleFileName(cell), moodleFileName(asHTML(html.UnescapeString(cell)))}
	}
	return []string{cell, withoutZeroDecimals(cell)}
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
	if s.Layout != download.Moodle || m.Site != download.Moodle || m.chosen != none {
		return nil
	}
	rows := m.index(lookup{layout: download.Moodle, column: m.id})[s.ID]
	if rows == nil {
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
