package gradebook

import (
	"encoding/csv"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/grade/download"
)

// A Mark is what to enter for one submission.
type Mark struct {
	Place
	Score    string // with a decimal point; "" for no mark
	Feedback string
}

// An Outcome is what became of a Mark.
type Outcome struct {
	Stands bool     // every row of the submission now has that score
	Review []string // a sentence on each row that keeps another
}

// Fill returns the sheet with the marks, and what became of each. It fills only empty cells.
func (b *Book) Fill(marks []Mark) (text string, outcomes []Outcome) {
	rows := slices.Clone(b.rows)
	for _, mark := range marks {
		outcome := Outcome{Stands: mark.Rows != nil && mark.Score != ""}
		for _, row := range mark.Rows {
			rows[row] = slices.Clone(rows[row])
			review := b.fillRow(row, rows[row], mark)
			if review == "" {
				continue
			}
			if mark.IsGroup {
				review = b.Person(row) + ": " + review
			}
			outcome.Stands = false
			outcome.Review = append(outcome.Review, review)
		}
		outcomes = append(outcomes, outcome)
	}
	return b.text(rows), outcomes
}

// fillRow enters a mark into the cells of the row with the given number. It
// returns a sentence if the row is left with another mark than the score.
func (b *Book) fillRow(row int, cells []string, mark Mark) (review string) {
	old := b.cell(row, b.grade)
	switch {
	case mark.Score == "" && old != "":
		return fmt.Sprintf("the mark %s is kept", old)
	case mark.Score == "":
		return ""
	case strings.EqualFold(old, "EX"):
		return "excused, so the score of " + mark.Score + " is not entered"
	case noPattern().MatchString(b.cell(row, b.changeable)) && !isAmount(old, mark.Score):
		return "the grade cannot be changed, so the score of " + mark.Score + " is not entered"
	}
	if b.feedback != none && b.cell(row, b.feedback) == "" {
		cells[b.feedback] = asHTML(mark.Feedback)
	}
	switch {
	case isAmount(old, mark.Score):
	case old != "":
		return fmt.Sprintf("the mark %s is kept, but the score is %s", old, mark.Score)
	case b.decimalComma:
		cells[b.grade] = strings.Replace(mark.Score, ".", ",", 1)
	default:
		cells[b.grade] = mark.Score
	}
	return ""
}

// isAmount reports whether a cell has the score, however it writes numbers.
func isAmount(cell, score string) bool {
	value, err := strconv.ParseFloat(score, 64)
	return err == nil && slices.ContainsFunc(amountsIn(cell), func(a amount) bool { return a.value == value })
}

// asHTML escapes text as Moodle does, which keeps comments and the names of groups as HTML.
func asHTML(text string) string {
	return strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;").Replace(text)
}

// text writes the rows in the form in which they were read.
func (b *Book) text(rows [][]string) string {
	var sheet strings.Builder
	if b.hadBOM {
		sheet.WriteString("\ufeff")
	}
	w := csv.NewWriter(&sheet)
	w.Comma = b.separator
	w.UseCRLF = b.crlf
	for _, row := range rows {
		if b.Site == download.Canvas {
			row = b.forCanvas(row)
		}
		_ = w.Write(row) // to memory
	}
	w.Flush()
	return sheet.String()
}

// Absent names the people of the sheet who have none of the places.
func (b *Book) Absent(places []Place) (people []string) {
	handedIn := map[int]bool{}
	for _, place := range places {
		for _, row := range place.Rows {
			handedIn[row] = true
		}
	}
	for _, row := range b.people() {
		if !handedIn[row] {
			people = append(people, b.Person(row))
		}
	}
	return people
}
