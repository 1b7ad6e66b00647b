package grade

import (
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// A Gradebook is Moodle's grading worksheet, or Canvas's exported gradebook.
type Gradebook struct {
	rows      [][]string // the headings first, and all of one length
	separator rune
	mark      string // the byte-order mark, if it had one
	crlf      bool

	layout                    Layout
	id, name, grade, feedback int    // columns; the last is -1 if there is none
	changeable                int    // the column that says whether a grade can be changed, or -1
	maximum                   string // as the sheet has it, or ""
	caveats                   []string
}

// MostPoints is the highest maximum score.
const MostPoints = 1e6

var errUnknownSheet = errors.New("this is neither Moodle's grading worksheet nor Canvas's gradebook, " +
	"with its headings in the first line and a line for each student")

// ReadGradebook reads a sheet. The column, if not "", picks the assignment.
func ReadGradebook(raw []byte, column string) (*Gradebook, error) {
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(text, "PK") {
		return nil, errors.New("this is a spreadsheet's own format; use the CSV file that Moodle or Canvas exported")
	}
	b := &Gradebook{feedback: -1, changeable: -1}
	if text != string(raw) {
		b.mark = byteOrderMark
	}
	if end := strings.IndexAny(text, "\r\n"); end >= 0 && text[end] == '\r' {
		if b.crlf = true; !strings.HasPrefix(text[end:], "\r\n") {
			text = strings.ReplaceAll(text, "\r", "\n")
		}
	}
	headings, rest, _ := strings.Cut(text, "\n")
	if strings.HasPrefix(strings.ToLower(strings.Trim(headings, `"`)), "sep=") { // it is for Excel, and neither site takes it
		text = rest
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
	if b.id = b.heading("ID"); b.id >= 0 && max(b.heading("Student"), b.heading("Section")) >= 0 && b.heading("Identifier") < 0 {
		return b, b.findCanvasColumns(column)
	}
	return b, b.findMoodleColumns(column)
}

func (b *Gradebook) heading(name string) int {
	return slices.IndexFunc(b.rows[0], func(h string) bool { return strings.EqualFold(strings.TrimSpace(nameText(h)), name) })
}

func number(cell string) (float64, bool) {
	n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(cell), ",", ".", 1), 64)
	return n, err == nil && n >= 0 && n <= MostPoints
}

func (b *Gradebook) findCanvasColumns(column string) error {
	b.layout, b.name = Canvas, max(0, b.heading("Student"))
	assignment := regexp.MustCompile(`^(.*) \((\d+)\)$`)
	var all, picked []string
	for i, heading := range b.rows[0] {
		m := assignment.FindStringSubmatch(strings.TrimSpace(heading))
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
		if _, ok := number(row[b.grade]); ok && row[b.id] == "" && b.maximum == "" { // the row of the points possible
			b.maximum = row[b.grade]
		}
	}
	return nil
}

// Points returns the score for passing every file: the one asked for, or if that is 0 the sheet's maximum.
func (b *Gradebook) Points(asked float64) (float64, error) {
	maximum, known := number(b.maximum)
	switch {
	case asked > maximum && known && b.layout == Moodle: // which would skip the row in silence
		return 0, fmt.Errorf("--points %v is above the gradebook's maximum of %v", asked, maximum)
	case asked == 0 && !known && b.layout == Canvas:
		b.caveats = append(b.caveats, "the gradebook has no row of points possible, so the marks are out of 100; --points gives another maximum")
		return 100, nil
	case asked == 0 && !known:
		return 0, errors.New("the gradebook does not show the assignment's maximum; give it with --points")
	case asked == 0 && maximum == 0:
		return 0, errors.New("the assignment is worth 0 points; give the score for passing every file with --points")
	}
	return cmp.Or(asked, maximum), nil
}
