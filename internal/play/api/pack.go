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
func Warnings(levels []curling.Level, results []curling.Result, limit int) []string {
	const most = 10
	warnings, undecided := []string{}, 0
	for i, l := range levels[:min(len(levels), len(results))] {
		switch r := results[i]; r.Status {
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

// answers solves the first level, and as many more as there is time for. The page asks
// again for the rest, so a level is undecided only after it had all the time to itself.
func answers(ctx context.Context, r *request) (any, error) {
	results := []curling.Result{}
	for i, l := range r.Levels {
		result, err := curling.Solve(ctx, l.Board, curling.Options{Limit: r.Limit, Memory: searchMemory})
		if err != nil && i > 0 {
			break
		}
		results = append(results, result)
	}
	return results, nil
}

func check(_ context.Context, r *request) (any, error) {
	return Warnings(r.Levels, r.Results, r.Limit), nil
}

// sheet returns a worksheet, with the request's text for its title.
func sheet(_ context.Context, r *request) (any, error) {
	var exercises []worksheet.Exercise
	for i, l := range r.Levels[:min(len(r.Levels), len(r.Results))] {
		exercises = append(exercises, worksheet.Exercise{Level: l, Number: i + 1, Result: r.Results[i]})
	}
	var page strings.Builder
	err := worksheet.Write(&page, r.Text, exercises, r.Limit)
	return page.String(), err
}
