package gradebook

import (
	"encoding/csv"
	"fmt"
	"html"
	"slices"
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
	Stands  bool     // every row of the submission now has that score
	Review  []string // a sentence on each row that keeps another
	Entries []Entry
}

// An Entry is a text that was entered into a cell.
type Entry struct {
	Cell           string // tells it from those of other people and assignments, in any export
	Text, Replaced string
}

// OwnTexts returns those texts of a cell that are not the teacher's.
type OwnTexts func(cell string) []string

// Fill returns the sheet with the marks, and what became of each. It fills
// only the cells that are empty, or have one of our own texts.
func (b *Book) Fill(marks []Mark, own OwnTexts) (text string, outcomes []Outcome) {
	rows := slices.Clone(b.rows)
	for _, mark := range marks {
		outcome := Outcome{Stands: mark.Rows != nil && mark.Score != ""}
		for _, row := range mark.Rows {
			rows[row] = slices.Clone(rows[row])
			review := b.fillRow(row, mark, own, func(column int, text string) {
				rows[row][column] = text
				entry := Entry{Cell: b.cellID(row, column), Text: text, Replaced: b.cell(row, column)}
				outcome.Entries = append(outcome.Entries, entry)
			})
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

// cellID rests on the site's ids: Moodle's for a participant belongs to the assignment, and Canvas's heading has one.
func (b *Book) cellID(row, column int) string {
	if b.Site == download.Plain {
		return fmt.Sprintf("%q", []any{b.rows[0], b.rows[row][:b.personEnd]})
	}
	return fmt.Sprintf("%q", []string{b.cell(0, column), b.Person(row)})
}

// fillRow enters a mark and its comment. It returns a sentence if the row is left with another mark than the score.
func (b *Book) fillRow(row int, mark Mark, own OwnTexts, enter func(column int, text string)) (review string) {
	// A site may write a number or some HTML in another way than it was given.
	isFree := func(column int) bool {
		cell := b.cell(row, column)
		isSame := func(text string) bool { return asPlainText(cell) == asPlainText(text) || sameAmount(cell, text) }
		return cell == "" || slices.ContainsFunc(own(b.cellID(row, column)), isSame)
	}
	old := b.cell(row, b.grade)
	switch {
	case mark.Score == "" && old != "":
		return fmt.Sprintf("the mark %s is kept", old)
	case mark.Score == "":
		return ""
	case strings.EqualFold(old, "EX"):
		return "excused, so the score of " + mark.Score + " is not entered"
	case noPattern().MatchString(b.cell(row, b.changeable)) && !sameAmount(old, mark.Score):
		return "the grade cannot be changed, so the score of " + mark.Score + " is not entered"
	}
	if b.feedback != none && isFree(b.feedback) {
		enter(b.feedback, asHTML(mark.Feedback))
	}
	switch {
	case isFree(b.grade) && b.decimalComma:
		enter(b.grade, strings.Replace(mark.Score, ".", ",", 1))
	case isFree(b.grade):
		enter(b.grade, mark.Score)
	case !sameAmount(old, mark.Score):
		return fmt.Sprintf("the mark %s is kept, but the score is %s", old, mark.Score)
	}
	return ""
}

// sameAmount reports whether two texts are one number, however each writes it.
func sameAmount(a, b string) bool {
	return slices.ContainsFunc(amountsIn(a), func(x amount) bool {
		return slices.ContainsFunc(amountsIn(b), func(y amount) bool { return x.value == y.value })
	})
}

func asPlainText(cell string) string {
	return strings.Join(strings.Fields(html.UnescapeString(cell)), " ")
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
