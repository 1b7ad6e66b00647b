// Package gradebook reads Moodle's grading worksheet, Canvas's gradebook or a plain roster, finds each
// submission's rows in it, and fills in the marks.
package gradebook

import (
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"

	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/words"
)

// none stands for a column that a sheet lacks.
const none = -1

// A Book is a sheet with a row for each student.
type Book struct {
	Site download.Layout // Moodle, Canvas, or Plain for a roster

	rows      [][]string // the headings first, and all of one length
	separator rune
	hadBOM    bool
	crlf      bool

	id, name, grade int
	firstName       int // if it has a column of its own
	personEnd       int // the columns before this one describe a person
	group           int
	status          int
	feedback        int
	changeable      int    // says whether a grade can be changed
	maximum         string // as the sheet has it, or ""
	decimalComma    bool
}

var errNoStudents = errors.New("it must have its headings in the first line, and a line for each student")

// Read reads a sheet. The column, if not "", is the one for the marks.
func Read(raw []byte, column string) (*Book, error) {
	b := &Book{firstName: none, group: none, status: none, feedback: none, changeable: none}
	if err := b.readRows(raw); err != nil {
		return nil, err
	}
	find := b.findRosterColumns
	switch {
	case b.isMoodles():
		find = b.findMoodleColumns
	case b.heading("ID") != none && b.heading("Section") != none:
		find = b.findCanvasColumns
	}
	if err := find(column); err != nil {
		return nil, err
	}
	return b, b.checkIDs()
}

func (b *Book) readRows(raw []byte) error {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return err
	}
	if strings.HasPrefix(text, "PK") {
		return errors.New("this is a spreadsheet's own format; use a CSV file, as Moodle and Canvas export")
	}
	b.hadBOM = text != string(raw)
	if end := strings.IndexAny(text, "\r\n"); end >= 0 && text[end] == '\r' {
		b.crlf = true
		if !strings.HasPrefix(text[end:], "\r\n") {
			text = strings.ReplaceAll(text, "\r", "\n")
		}
	}
	firstLine, rest, _ := strings.Cut(text, "\n")
	// Such a line is for Excel, and neither site takes it.
	if strings.HasPrefix(strings.ToLower(strings.Trim(firstLine, `"`)), "sep=") {
		text = rest
	}
	b.separator = slices.MaxFunc([]rune{',', ';', '\t'}, func(x, y rune) int {
		return strings.Count(firstLine, string(x)) - strings.Count(firstLine, string(y))
	})
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma = b.separator
	reader.FieldsPerRecord = -1
	b.rows, err = reader.ReadAll()
	if err != nil {
		return err
	}
	if len(b.rows) < 2 {
		return errNoStudents
	}
	width := len(slices.MaxFunc(b.rows, func(x, y []string) int { return len(x) - len(y) }))
	for i, row := range b.rows {
		b.rows[i] = append(row, make([]string, width-len(row))...)
	}
	return nil
}

// cell returns a cell as UTF-8, in composed form and without the space around it.
func (b *Book) cell(row, column int) string {
	if column == none {
		return ""
	}
	return norm.NFC.String(strings.TrimSpace(download.NameText(b.rows[row][column])))
}

// heading returns the column with that heading, or none.
func (b *Book) heading(name string) int {
	for column := range b.rows[0] {
		if strings.EqualFold(b.cell(0, column), name) {
			return column
		}
	}
	return none
}

// withoutZeroDecimals undoes a spreadsheet's turning 1102 into 1102.0.
func withoutZeroDecimals(cell string) string {
	if match := wholeWithDecimals().FindStringSubmatch(cell); match != nil {
		return match[1]
	}
	return cell
}

var wholeWithDecimals = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^(\d+)[.,]0{1,2}$`) })

const digits = "0123456789"

// idOf returns the digits at the end of a row's id, as in "Participant 123".
func (b *Book) idOf(row int) string {
	cell := withoutZeroDecimals(b.cell(row, b.id))
	return cell[len(strings.TrimRight(cell, digits)):]
}

// people returns the rows that have an id or, in a roster, any text.
func (b *Book) people() (rows []int) {
	for row := 1; row < len(b.rows); row++ {
		if b.idOf(row) != "" || b.Site == download.Plain && !b.isEmpty(row) {
			rows = append(rows, row)
		}
	}
	return rows
}

// checkIDs refuses ids that a spreadsheet has spoilt, whose last digits could be another student's id.
func (b *Book) checkIDs() error {
	isSpoilt := regexp.MustCompile(`\d[.,' Ee+]+\d+$`).MatchString
	for _, row := range b.people() {
		if cell := withoutZeroDecimals(b.cell(row, b.id)); isSpoilt(cell) {
			const sentence = "row %d has the id %q, as a spreadsheet writes a number; use the file as the site exported it"
			return fmt.Errorf(sentence, row+1, cell)
		}
	}
	return nil
}

func (b *Book) isEmpty(row int) bool { return strings.TrimSpace(strings.Join(b.rows[row], "")) == "" }

func (b *Book) nameOf(row int) string {
	if b.firstName == none {
		return b.cell(row, b.name)
	}
	return b.cell(row, b.name) + ", " + b.cell(row, b.firstName)
}

// Person names a row for a message.
func (b *Book) Person(row int) string {
	return strings.TrimSpace(words.Printable(b.nameOf(row)) + " " + b.idOf(row))
}

// DescribeColumns says which columns will be filled.
func (b *Book) DescribeColumns() string {
	text := fmt.Sprintf("Marks go into column %d, %q.\n", b.grade+1, b.cell(0, b.grade))
	if b.feedback != none {
		text += fmt.Sprintf("Feedback goes into column %d, %q.\n", b.feedback+1, b.cell(0, b.feedback))
	}
	return text
}
