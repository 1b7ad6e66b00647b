package grade

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/run"
	"github.com/curling/curling/internal/words"
)

// A Gradebook is Moodle's grading worksheet, or Canvas's exported gradebook. Moodle's
// headings are in the site's language, so its columns are also known by their place.
type Gradebook struct {
	Maximum float64 // 0 if it gives none

	rows      [][]string // the headings first, and all of one length
	separator rune
	mark      string // the byte-order mark, if it had one
	crlf      bool

	system                    system
	id, name, grade, feedback int // columns; the last is -1 if there is none
	decimalComma              bool
}

// ReadGradebook reads a sheet. The column, if not "", picks the assignment.
func ReadGradebook(raw []byte, column string) (*Gradebook, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(text, "PK") {
		return nil, errors.New("this is a spreadsheet's own format; use the CSV file that Moodle or Canvas exported")
	}
	headings, _, _ := strings.Cut(text, "\n")
	b := &Gradebook{crlf: strings.HasSuffix(headings, "\r")}
	if text != string(raw) {
		b.mark = byteOrderMark
	}
	b.separator = slices.MaxFunc([]rune{',', ';', '\t'}, func(x, y rune) int {
		return strings.Count(headings, string(x)) - strings.Count(headings, string(y))
	})
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord = b.separator, -1
	if b.rows, err = reader.ReadAll(); err != nil {
		return nil, err
	}
	if len(b.rows) < 2 || len(b.rows[0]) < 2 {
		return nil, errUnknownSheet
	}
	for i, row := range b.rows {
		b.rows[i] = append(row, make([]string, max(0, len(b.rows[0])-len(row)))...)
	}
	if b.id = b.heading("ID"); b.id >= 0 && max(b.heading("Student"), b.heading("Section")) >= 0 {
		return b, b.findCanvasColumns(column)
	}
	return b, b.findMoodleColumns(column)
}

var errUnknownSheet = errors.New("this is neither Moodle's grading worksheet nor Canvas's gradebook, with its headings in the first line and a line for each student")

func (b *Gradebook) heading(name string) int {
	return slices.IndexFunc(b.rows[0], func(h string) bool { return strings.EqualFold(strings.TrimSpace(h), name) })
}

func number(cell string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(cell), ",", ".", 1), 64)
	return n, err == nil && n > 0 && n <= MostPoints
}

// MostPoints is the highest maximum score.
const MostPoints = 1e6

func (b *Gradebook) findCanvasColumns(column string) error {
	b.system, b.feedback = canvas, -1
	assignment := regexp.MustCompile(`^(.*) \((\d+)\)$`)
	var all, picked []string
	for i, heading := range b.rows[0] {
		m := assignment.FindStringSubmatch(heading)
		if m == nil {
			continue
		}
		all = append(all, strconv.Quote(heading))
		if column == "" || slices.ContainsFunc(m, func(part string) bool { return strings.EqualFold(part, column) }) {
			b.grade, picked = i, append(picked, heading)
		}
	}
	if len(all) == 0 {
		return errors.New("it has no column for an assignment, such as Curling (123); create the assignment, and export again")
	}
	if len(picked) != 1 {
		return fmt.Errorf("pick one assignment with --column: %s", strings.Join(all, ", "))
	}
	for _, row := range b.rows[1:] {
		if points, ok := number(row[b.grade]); ok && row[b.id] == "" {
			b.Maximum, b.decimalComma = points, strings.Contains(row[b.grade], ",")
		}
	}
	return nil
}

// findMoodleColumns takes for the maximum the last column that has one decimal number
// all the way down. The grade stands before it, and the feedback after the last date,
// whose heading has brackets.
func (b *Gradebook) findMoodleColumns(column string) error {
	b.system, b.id, b.name, b.grade, b.feedback = moodle, max(0, b.heading("Identifier")), 1, b.heading("Grade"), b.heading("Feedback comments")
	headings, first, maximum := b.rows[0], b.rows[1], b.heading("Maximum Grade")
	for i := len(headings) - 1; i > 1 && maximum < 0; i-- {
		if _, ok := number(first[i]); ok && strings.ContainsAny(first[i], ".,") && !slices.ContainsFunc(b.rows[1:], func(row []string) bool { return row[i] != first[i] }) {
			maximum = i
		}
	}
	if maximum > 0 {
		b.Maximum, _ = number(first[maximum])
		b.decimalComma = strings.Contains(first[maximum], ",")
	}
	hasBrackets := func(i int) bool { return strings.ContainsAny(language.ValidText(headings[i]), "(（") }
	if last := len(headings) - 1; b.grade < 0 && b.feedback < 0 && hasBrackets(last-1) && !hasBrackets(last) {
		b.feedback = last
	}
	switch {
	case b.idOf(first) == "":
		return errUnknownSheet
	case column != "" && b.heading(column) < 0:
		return fmt.Errorf("it has no column %q", column)
	case column != "":
		b.grade = b.heading(column)
	case b.heading("Scale") >= 0:
		return errors.New("the assignment is graded on a scale, but a score needs points")
	case b.grade < 0 && maximum < 0:
		return errors.New("its column for the grade is not known; name it with --column")
	case b.grade < 0:
		b.grade = maximum - 1
	}
	return nil
}

// idOf returns the digits at the end of a row's id, as in "Participant 123".
func (b *Gradebook) idOf(row []string) string {
	cell := strings.TrimSpace(row[b.id])
	return cell[len(strings.TrimRight(cell, "0123456789")):]
}

// CheckPoints refuses a score that Moodle would skip in silence.
func (b *Gradebook) CheckPoints(points float64) error {
	if b.system == moodle && b.Maximum > 0 && points > b.Maximum {
		return fmt.Errorf("--points %v is above the gradebook's maximum of %v", points, b.Maximum)
	}
	return nil
}

// rowsOf returns a student's row, or those of a Moodle group's members. A group's id
// is of another series than a person's, so its name decides.
func (b *Gradebook) rowsOf(s *Student) (rows []int) {
	var members []int
	for i, row := range b.rows {
		if id := b.idOf(row); i > 0 && id != "" && (id == s.ID || s.ID == "" && id == s.Name) {
			rows = append(rows, i)
		}
		isNamed := func(cell string) bool { return strings.ReplaceAll(cell, "_", " ") == s.Name }
		if i > 0 && b.system == moodle && b.grade > b.name && !isNamed(row[b.name]) && slices.ContainsFunc(row[b.name:b.grade], isNamed) {
			members = append(members, i)
		}
	}
	if members != nil {
		return members
	}
	return rows
}

// Fill returns the sheet with the class's marks, and notes on who is in only one of the two.
func (b *Gradebook) Fill(c *Class, points float64) (text string, notes []string) {
	filled := map[int]bool{0: true}
	var strangers, absent []string
	for _, s := range c.Students {
		rows := b.rowsOf(s)
		if len(rows) == 0 {
			strangers = append(strangers, strings.TrimSpace(s.Name+" "+s.ID))
		}
		for _, i := range rows {
			filled[i] = true
			if s.Verdict != NotJudged {
				b.fill(b.rows[i], s, points)
			}
		}
	}
	for i, row := range b.rows {
		if !filled[i] && b.idOf(row) != "" {
			absent = append(absent, words.Printable(language.ValidText(row[b.name]))+" "+b.idOf(row))
		}
	}
	if strangers != nil {
		notes = append(notes, "in the download but not in the gradebook, so with no mark there: "+strings.Join(strangers, "; "))
	}
	if absent != nil {
		notes = append(notes, "in the gradebook but not in the download, so left as they were: "+strings.Join(absent, "; "))
	}
	return b.mark + csvText(b.rows, b.separator, b.crlf), notes
}

var faults = map[run.Verdict]string{
	run.WrongAnswer: "it gave a wrong answer", run.TimeLimit: "it passed the time limit", run.MemoryLimit: "it passed the memory limit",
	run.Crash: "it crashed", run.Malformed: "its output is not one number a line", run.CompileError: "it does not compile",
	NoSource: "no source file was found",
}

func (b *Gradebook) fill(row []string, s *Student, points float64) {
	row[b.grade] = s.score(points)
	if b.decimalComma {
		row[b.grade] = strings.Replace(row[b.grade], ".", ",", 1)
	}
	if b.feedback < 0 {
		return
	}
	sentence := fmt.Sprintf("Passed %d of %s", s.Passed, words.Count(s.Files, "test file"))
	if fault := faults[run.Verdict(s.Verdict)]; fault != "" {
		sentence += ": " + fault
	}
	if len(s.Mistakes) > 0 {
		sentence += " (likely mistake: " + strings.Join(s.Mistakes, ", ") + ")"
	}
	row[b.feedback] = sentence + "."
}
