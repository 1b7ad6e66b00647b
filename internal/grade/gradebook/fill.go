package gradebook

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/words"
)

// A Mark is what to enter for one submission.
type Mark struct {
	Place
	Who      string
	Score    string // with a decimal point; "" for no mark
	Feedback string
}

// Fill returns the sheet with the marks, and notes on each mark that was there already
// and on who is in only one of the two. With keep, it fills only empty cells.
func (b *Book) Fill(marks []Mark, keep bool) (text string, notes []string) {
	rows := slices.Clone(b.rows)
	handedIn := map[int]bool{}
	var strangers, absent []string
	for _, mark := range marks {
		if mark.Rows == nil {
			strangers = append(strangers, mark.Who)
		}
		for _, row := range mark.Rows {
			handedIn[row] = true
			rows[row] = slices.Clone(rows[row])
			if note := b.fillRow(row, rows[row], mark, keep); note != "" {
				notes = append(notes, b.Person(row)+": "+words.Printable(note))
			}
		}
	}
	for _, row := range b.people() {
		if !handedIn[row] {
			absent = append(absent, b.Person(row))
		}
	}
	if strangers != nil {
		const heading = "in the download but not in the gradebook, so with no mark there: "
		notes = append(notes, heading+strings.Join(strangers, "; "))
	}
	if absent != nil {
		const heading = "in the gradebook but not in the download, so left as they were: "
		notes = append(notes, heading+strings.Join(absent, "; "))
	}
	var sheet strings.Builder
	if b.hadBOM {
		sheet.WriteString("\ufeff")
	}
	w := csv.NewWriter(&sheet)
	w.Comma = b.separator
	w.UseCRLF = b.crlf
	_ = w.WriteAll(rows) // to memory
	return sheet.String(), notes
}

// fillRow enters a mark into the cells of the row with the given number.
func (b *Book) fillRow(row int, cells []string, mark Mark, keep bool) (note string) {
	old, score := b.cell(row, b.grade), mark.Score
	if b.decimalComma {
		score = strings.Replace(score, ".", ",", 1)
	}
	value, _ := strconv.ParseFloat(mark.Score, 64) // it is a number, or not entered
	isSame := func(a amount) bool { return a.value == value }
	switch {
	case score == "":
		return ""
	case strings.EqualFold(old, "EX"):
		return "excused, so the score of " + score + " is not entered"
	case noPattern().MatchString(b.cell(row, b.changeable)):
		return "the grade cannot be changed, so the score of " + score + " is not entered"
	case old != "" && keep:
		return fmt.Sprintf("the mark %s is kept, and the score of %s is not entered", old, score)
	case old != "" && !slices.ContainsFunc(amountsIn(old), isSame):
		note = fmt.Sprintf("the mark %s is replaced by %s", old, score)
	}
	cells[b.grade] = score
	if b.feedback != none && (!keep || cells[b.feedback] == "") {
		cells[b.feedback] = mark.Feedback
	}
	return note
}
