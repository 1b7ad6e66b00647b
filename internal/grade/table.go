package grade

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/curling/curling/internal/words"
)

const byteOrderMark = "\ufeff"

// usage returns the time and the memory with the given units, or nothing if the program never ran.
func (r *Result) usage(seconds, mib string) (string, string) {
	if r.Report.PeakSeconds == 0 {
		return "", ""
	}
	return fmt.Sprintf("%.2f%s", r.Report.PeakSeconds, seconds), fmt.Sprintf("%.1f%s", r.Report.PeakMiB, mib)
}

func (r *Result) mistakeNames() string {
	var names []string
	for _, m := range r.Report.Mistakes {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}

// Table returns a line for each student, and under them whose work has changed and what to review.
func (c *Class) Table() string {
	rows := [][]string{
		{"name", "language", "verdict", "files passed", "time", "memory", "mistake", "score", "id", "file", "note"},
	}
	reviews := c.reviews()
	toReview := ""
	for _, s := range c.Students {
		seconds, mib := s.usage(" s", " MiB")
		rows = append(rows, []string{
			s.Name, s.Report.Language, s.Verdict, fmt.Sprintf("%d/%d", s.FilesPassed, s.Files), seconds, mib,
			s.mistakeNames(), c.score(&s.Result), s.submission.ID, s.gradedFile(), s.Note,
		})
		if reviews[s] != "" {
			toReview += fmt.Sprintf("  %s: %s\n", s.fullName(), reviews[s])
		}
	}
	if toReview == "" {
		return inColumns(rows) + c.changes()
	}
	return inColumns(rows) + c.changes() + "\nTo review:\n" + toReview
}

// List returns who was found with which files, and where in the gradebook their mark would go.
func (c *Class) List() string {
	rows := [][]string{{"name", "id", "layout", "row", "files"}}
	for _, s := range c.Students {
		var places []string
		for _, row := range s.place.Rows {
			places = append(places, fmt.Sprintf("%d (%s)", row+1, c.Book.Person(row)))
		}
		files := words.Printable(strings.Join(s.submission.Files(), ", "))
		rows = append(rows, []string{s.Name, s.submission.ID, string(s.submission.Layout), strings.Join(places, ", "), files})
	}
	if c.Book == nil {
		return inColumns(rows)
	}
	return inColumns(rows) + "\n" + c.Book.DescribeColumns()
}

// inColumns allows for wide characters.
func inColumns(rows [][]string) string {
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], uniseg.StringWidth(cell))
		}
	}
	var table strings.Builder
	for _, row := range rows {
		line := ""
		for i, cell := range row {
			cell = cmp.Or(cell, "-")
			line += cell + strings.Repeat(" ", widths[i]+2-uniseg.StringWidth(cell))
		}
		fmt.Fprintln(&table, strings.TrimRight(line, " "))
	}
	return table.String()
}

// PlainCSV returns the table for a spreadsheet. The files passed have two columns, since
// 3/34 would be taken for a date. Excel reads UTF-8 only after a byte-order mark.
func (c *Class) PlainCSV() string {
	rows := [][]string{{
		"name", "language", "verdict", "files_passed", "files", "seconds", "memory_mib",
		"mistake", "score", "id", "file", "other_files", "note", "review",
	}}
	reviews := c.reviews()
	for _, s := range c.Students {
		seconds, mib := s.usage("", "")
		rows = append(rows, []string{
			asText(s.Name), s.Report.Language, s.Verdict, fmt.Sprint(s.FilesPassed), fmt.Sprint(s.Files), seconds, mib,
			s.mistakeNames(), c.score(&s.Result), s.submission.ID, asText(s.File), fmt.Sprint(s.OtherFiles),
			asText(s.Note), asText(reviews[s]),
		})
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(rows) // to memory
	if strings.ContainsFunc(text.String(), func(r rune) bool { return r > unicode.MaxASCII }) {
		return byteOrderMark + text.String()
	}
	return text.String()
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@＝＋－＠") == 0 {
		return "'" + name
	}
	return name
}
