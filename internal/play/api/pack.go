package api

import (
	"context"
	"fmt"
	"strings"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/play/worksheet"
	"github.com/curling/curling/internal/words"
)

// Warnings names the levels that cannot be won within the limit, or were not decided in time.
func Warnings(ctx context.Context, levels []curling.Level, limit int) []string {
	const most = 10
	warnings, undecided := []string{}, 0
	for i, l := range levels {
		switch r, _ := curling.Solve(ctx, l.Board, curling.Options{Limit: limit, Memory: searchMemory}); r.Status {
		case curling.Unknown:
			undecided++
		case curling.NoRoute:
			name := fmt.Sprint("Level ", i+1)
			if l.Title != "" && l.Title != name {
				name += fmt.Sprintf(" (%.40s)", words.Printable(l.Title))
			}
			warnings = append(warnings, fmt.Sprintf("%s has %s.", name, r.Scene(l.Board, limit).Caption))
		}
	}
	if more := len(warnings) - most; more > 0 {
		warnings = append(warnings[:most], fmt.Sprintf("So have %d more.", more))
	}
	if undecided > 0 {
		warnings = append(warnings, fmt.Sprintf("There was no time to check %s.", words.Count(undecided, "level")))
	}
	return warnings
}

func check(ctx context.Context, r *request) (any, error) {
	return Warnings(ctx, r.Levels, r.Limit), nil
}

// sheet returns a worksheet, with the request's text for its title.
func sheet(ctx context.Context, r *request) (any, error) {
	var exercises []worksheet.Exercise
	for i, l := range r.Levels {
		result, _ := curling.Solve(ctx, l.Board, curling.Options{Limit: r.Limit, Memory: searchMemory})
		exercises = append(exercises, worksheet.Exercise{Level: l, Number: i + 1, Result: result})
	}
	var page strings.Builder
	err := worksheet.Write(&page, r.Text, exercises, r.Limit)
	return page.String(), err
}
