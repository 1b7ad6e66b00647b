package grade

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/rivo/uniseg"

	"github.com/curling/curling/internal/words"
)

const byteOrderMark = "\ufeff"

// score returns the share of the files passed, times the points, or "" for a student who was not judged.
func (r *Result) score(points float64) string {
	if r.unmarked {
		return ""
	}
	return strconv.FormatFloat(min(points, math.Round(100*points*float64(r.Passed)/float64(r.Files))/100), 'f', -1, 64)
}

// usage returns the time and the memory with the given units, or nothing if the program never ran.
func (r *Result) usage(seconds, mib string) (string, string) {
	if r.report.PeakSeconds == 0 {
		return "", ""
	}
	return fmt.Sprintf("%.2f%s", r.report.PeakSeconds, seconds), fmt.Sprintf("%.1f%s", r.report.PeakMiB, mib)
}

func (r *Result) mistakeNames() string {
	var names []string
	for _, m := range r.report.Mistakes {
		names = append(names, m.Name)
	}
	return strings.Join(names, ", ")
}

// Table returns a line for each student, and under them what to review.
func (c *Class) Table(points float64) string {
	rows := [][]string{{"name", "language", "verdict", "files passed", "time", "memory", "mistake", "score", "id", "file", "note"}}
	for _, s := range c.Students {
		seconds, mib := s.usage(" s", " MiB")
		rows = append(rows, []string{s.Name, s.report.Language, s.Verdict, fmt.Sprintf("%d/%d", s.Passed, s.Files), seconds, mib,
			s.mistakeNames(), s.score(points), s.ID, s.graded(), s.Note})
	}
	text, heading, reviews := inColumns(rows), "\nTo review:\n", c.reviews()
	for _, s := range c.Students {
		if reviews[s] != "" {
			text, heading = fmt.Sprintf("%s%s  %s: %s\n", text, heading, s.fullName(), reviews[s]), ""
		}
	}
	return text
}

// List returns who was found with which files, and where in the book their mark would go. The book may be nil.
func (c *Class) List(book *Gradebook) string {
	rows := [][]string{{"name", "id", "layout", "row", "files"}}
	for _, s := range c.Students {
		var places, files []string
		for _, i := range s.rows {
			places = append(places, fmt.Sprintf("%d (%s)", i+1, book.nameOf(book.rows[i])))
		}
		for _, it := range s.items {
			files = append(files, words.Printable(it.name))
		}
		rows = append(rows, []string{s.Name, s.ID, string(s.label.layout), strings.Join(places, ", "), strings.Join(files, ", ")})
	}
	if book == nil {
		return inColumns(rows)
	}
	text := fmt.Sprintf("%s\nMarks go into column %d, %q.\n", inColumns(rows), book.grade+1, nameText(book.rows[0][book.grade]))
	if book.feedback >= 0 {
		text += fmt.Sprintf("Feedback goes into column %d, %q.\n", book.feedback+1, nameText(book.rows[0][book.feedback]))
	}
	return text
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

// CSV returns the table for a spreadsheet. The files passed have two columns, since
// 3/34 would be taken for a date. Excel reads UTF-8 only after a byte-order mark.
func (c *Class) CSV(points float64) string {
	rows := [][]string{{"name", "language", "verdict", "files_passed", "files", "seconds", "memory_mib", "mistake", "score", "id", "file", "other_files", "note", "review"}}
	reviews := c.reviews()
	for _, s := range c.Students {
		seconds, mib := s.usage("", "")
		rows = append(rows, []string{asText(s.Name), s.report.Language, s.Verdict, fmt.Sprint(s.Passed), fmt.Sprint(s.Files), seconds, mib,
			s.mistakeNames(), s.score(points), s.ID, asText(s.File), fmt.Sprint(s.Others), asText(s.Note), asText(reviews[s])})
	}
	text := csvText(rows, ',', false)
	if strings.ContainsFunc(text, func(r rune) bool { return r > unicode.MaxASCII }) {
		return byteOrderMark + text
	}
	return text
}

func csvText(rows [][]string, separator rune, crlf bool) string {
	var text bytes.Buffer
	w := csv.NewWriter(&text)
	w.Comma, w.UseCRLF = separator, crlf
	_ = w.WriteAll(rows) // to memory
	return text.String()
}

// asText keeps a spreadsheet from taking a name for a formula.
func asText(name string) string {
	if strings.IndexAny(strings.TrimSpace(name), "=+-@＝＋－＠") == 0 {
		return "'" + name
	}
	return name
}
