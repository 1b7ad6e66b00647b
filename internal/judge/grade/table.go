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
)

const byteOrderMark = "\ufeff"

// score returns the share of the files passed, times the points, or "" for a student who was not judged.
func (r *Result) score(points float64) string {
	if r.Verdict == NotJudged {
		return ""
	}
	return strconv.FormatFloat(min(points, math.Round(100*points*float64(r.Passed)/float64(r.Files))/100), 'f', -1, 64)
}

// usage returns the time and the memory with the given units, or nothing if the program never ran.
func (r *Result) usage(seconds, mib string) (string, string) {
	if r.Seconds == 0 {
		return "", ""
	}
	return fmt.Sprintf("%.2f%s", r.Seconds, seconds), fmt.Sprintf("%.1f%s", r.MiB, mib)
}

// Table returns a line for each student, in columns that allow for wide characters.
func (c *Class) Table(points float64) string {
	rows := [][]string{{"name", "language", "verdict", "files passed", "time", "memory", "mistake", "score", "id", "file", "note"}}
	for _, s := range c.Students {
		seconds, mib := s.usage(" s", " MiB")
		rows = append(rows, []string{s.Name, s.Language, s.Verdict, fmt.Sprintf("%d/%d", s.Passed, s.Files), seconds, mib,
			strings.Join(s.Mistakes, ", "), s.score(points), s.ID, s.graded(), s.Note})
	}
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
	rows := [][]string{{"name", "language", "verdict", "files_passed", "files", "seconds", "memory_mib", "mistake", "score", "id", "file", "other_files", "note"}}
	for _, s := range c.Students {
		seconds, mib := s.usage("", "")
		rows = append(rows, []string{asText(s.Name), s.Language, s.Verdict, fmt.Sprint(s.Passed), fmt.Sprint(s.Files), seconds, mib,
			strings.Join(s.Mistakes, ", "), s.score(points), s.ID, asText(s.File), fmt.Sprint(s.Others), asText(s.Note)})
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
