package grade

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/curling/curling/internal/words"
)

// idOf returns the digits at the end of a row's id, as in "Participant 123".
func (b *Gradebook) idOf(row []string) string {
	cell := strings.TrimSpace(row[b.id])
	return cell[len(strings.TrimRight(cell, "0123456789")):]
}

func (b *Gradebook) rowsWhere(test func(row []string) bool) (rows []int) {
	for i, row := range b.rows {
		if i > 0 && b.idOf(row) != "" && test(row) {
			rows = append(rows, i)
		}
	}
	return rows
}

// canvasName returns the name of the user with an id, or "". The book may be nil.
func (b *Gradebook) canvasName(id string) string {
	if b == nil {
		return ""
	}
	for _, i := range b.rowsWhere(func(row []string) bool { return b.idOf(row) == id }) {
		return cmp.Or(b.rows[i][b.name], "?")
	}
	return ""
}

// ownRows finds a person by id. Moodle's groups have ids of the same form, so there
// the name must agree too. Under blind marking it is the word before the id.
func (b *Gradebook) ownRows(s *Student) []int {
	return b.rowsWhere(func(row []string) bool {
		isNamed := func(cell string) bool { return isSamePerson(cell, s.Name) || letters(cell) == letters(s.Name+s.ID) }
		return b.idOf(row) == cmp.Or(s.ID, s.label.name) && (s.label.layout != Moodle || slices.ContainsFunc(row, isNamed))
	})
}

// memberRows finds a group by its name in a column. Those in no group are the group 0.
func (b *Gradebook) memberRows(column int) func(*Student) []int {
	groups := map[string][]int{}
	for _, i := range b.rowsWhere(func([]string) bool { return true }) {
		name := letters(b.rows[i][column])
		groups[name] = append(groups[name], i)
	}
	return func(s *Student) []int {
		isDefault := s.label.layout == Moodle && strings.Trim(s.ID, "0") == ""
		if rows := groups[letters(s.Name)]; rows != nil || !isDefault || !b.isGroupColumn(column) {
			return rows
		}
		return groups[""]
	}
}

// findRows decides once whether the download is of people or of groups: by which finds more of them.
func (b *Gradebook) findRows(students []*Student) error {
	ways := []func(*Student) []int{b.ownRows}
	for column := 0; b.layout == Moodle && column < b.grade; column++ {
		if b.isGroupColumn(column) {
			ways = slices.Insert(ways, 0, b.memberRows(column)) // the first way wins a tie
		} else if column != b.name {
			ways = append(ways, b.memberRows(column))
		}
	}
	most := 0
	for _, way := range ways {
		found := make([][]int, len(students))
		count := 0
		for i, s := range students {
			if s.label.layout == b.layout || s.label.layout == Plain {
				found[i] = way(s)
			}
			count += min(1, len(found[i]))
		}
		for i := 0; i < len(students) && count > most; i++ {
			students[i].rows = found[i]
		}
		most = max(most, count)
	}
	if most == 0 && len(students) > 0 {
		return fmt.Errorf("none of the download's students, such as %s, is in the gradebook; are both of the same assignment?", students[0].fullName())
	}
	owners, isLate := map[int]*Student{}, regexp.MustCompile(lateWords).MatchString
	for _, s := range students {
		for _, i := range s.rows {
			if other := owners[i]; other != nil {
				return fmt.Errorf("both %s and %s fit row %d of the gradebook; remove or rename one", other.fullName(), s.fullName(), i+1)
			}
			owners[i] = s
			s.label.late = s.label.late || b.layout == Moodle && slices.ContainsFunc(b.rows[i][min(b.name+1, b.grade):b.grade], isLate)
		}
	}
	return nil
}

func (s *Student) fullName() string { return strings.TrimSpace(s.Name + " " + s.ID) }

func (b *Gradebook) nameOf(row []string) string {
	return words.Printable(nameText(row[b.name])) + " " + b.idOf(row)
}

// Fill returns the sheet with the class's marks, and notes on each mark that was there
// already and on who is in only one of the two. With keep, it fills only empty cells.
func (b *Gradebook) Fill(c *Class, points float64, keep bool) (text string, notes []string) {
	rows, filled := slices.Clone(b.rows), map[int]bool{}
	notes = slices.Clone(b.caveats)
	var strangers, absent []string
	for _, s := range c.Students {
		if s.rows == nil {
			strangers = append(strangers, s.fullName())
		}
		for _, i := range s.rows {
			rows[i], filled[i] = slices.Clone(rows[i]), true
			if note := b.fill(rows[i], s, points, keep); note != "" {
				notes = append(notes, b.nameOf(rows[i])+": "+words.Printable(note))
			}
		}
	}
	for _, i := range b.rowsWhere(func([]string) bool { return true }) {
		if !filled[i] {
			absent = append(absent, b.nameOf(rows[i]))
		}
	}
	if strangers != nil {
		notes = append(notes, "in the download but not in the gradebook, so with no mark there: "+strings.Join(strangers, "; "))
	}
	if absent != nil {
		notes = append(notes, "in the gradebook but not in the download, so left as they were: "+strings.Join(absent, "; "))
	}
	return b.mark + csvText(rows, b.separator, b.crlf), notes
}

func (b *Gradebook) fill(row []string, s *Student, points float64, keep bool) (note string) {
	old, score := strings.TrimSpace(row[b.grade]), s.score(points)
	if strings.Contains(b.maximum, ",") {
		score = strings.Replace(score, ".", ",", 1)
	}
	was, isNumber := number(old)
	is, _ := number(score)
	switch {
	case score == "":
		return ""
	case strings.EqualFold(old, "EX"):
		return "excused, so the score of " + score + " is not entered"
	case b.changeable >= 0 && strings.Contains(noWords, " "+strings.ToLower(nameText(row[b.changeable]))+" "):
		return "the grade cannot be changed, so the score of " + score + " is not entered"
	case old != "" && keep:
		return fmt.Sprintf("the mark %s is kept, and the score of %s is not entered", old, score)
	case old != "" && (!isNumber || was != is):
		note = fmt.Sprintf("the mark %s is replaced by %s", old, score)
	}
	row[b.grade] = score
	if b.feedback >= 0 && (!keep || row[b.feedback] == "") {
		row[b.feedback] = s.feedback()
	}
	return note
}
