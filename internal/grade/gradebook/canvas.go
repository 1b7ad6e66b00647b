package gradebook

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/grade/download"
)

// findCanvasColumns takes the assignment whose heading, title or id is the given one, or else the only one.
func (b *Book) findCanvasColumns(wanted string) error {
	b.Site = download.Canvas
	b.id = b.heading("ID")
	b.name = max(0, b.heading("Student"), b.heading("LastName"))
	b.firstName = b.heading("FirstName")
	assignment := regexp.MustCompile(`^(.*) \((\d+)\)$`)
	var all []string
	picked := 0
	for column := range b.rows[0] {
		parts := assignment.FindStringSubmatch(b.cell(0, column))
		if parts == nil {
			continue
		}
		if all == nil {
			b.personEnd = column
		}
		all = append(all, strconv.Quote(parts[0]))
		if wanted == "" || slices.ContainsFunc(parts, func(part string) bool { return strings.EqualFold(part, wanted) }) {
			b.grade = column
			picked++
		}
	}
	if all == nil {
		return errors.New("it has no column for an assignment, such as Curling (123); " +
			"create the assignment, and export again")
	}
	if picked != 1 {
		return fmt.Errorf("pick one assignment with --column: %s", strings.Join(all, ", "))
	}
	for row := 1; row < len(b.rows); row++ {
		isPointsPossible := b.cell(row, b.id) == "" && strings.ContainsAny(b.cell(row, b.grade), digits)
		if isPointsPossible {
			b.maximum = b.cell(row, b.grade)
			break
		}
	}
	return nil
}

// CanvasNames returns each student's name by id, or nil if the sheet is not Canvas's.
func (b *Book) CanvasNames() map[string]string {
	if b.Site != download.Canvas {
		return nil
	}
	names := map[string]string{}
	for _, row := range b.people() {
		names[b.idOf(row)] = b.nameOf(row)
	}
	return names
}

// forCanvas leaves only the columns up to the section, which say who a person is, and the assignment's.
// Canvas takes every cell that it is given, so the others would undo what was changed since the export.
func (b *Book) forCanvas(row []string) []string {
	return append(slices.Clone(row[:min(b.personEnd, b.heading("Section")+1)]), row[b.grade])
}
