package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/cli/progress"
)

type rateFlags struct {
	limit       int
	timeout     time.Duration
	why, asJSON bool
}

func rateCommand() *cobra.Command {
	var f rateFlags
	cmd := &cobra.Command{
		Use:   "rate [FILE...]",
		Short: "Say how much of a puzzle each board is",
		Long: `Rate counts, along each board's shortest route: forks, where another throw wins or lets
the stone make three more; repeats of the direction before; and returns to a gap made
two or more throws earlier. One point more of difficulty means twice as many wrong
tries by a simulated player. It was not checked against people.

A puzzle has one shortest route, forks at three quarters of its throws before the last,
repeats at a quarter at most, and from six throws up a return.`,
		Example: `  curling rate --why pack.txt
  curling generate --puzzle --size 9x9 --throws 14 --boards 10 | curling rate --json`,
		RunE: f.rate,
	}
	limitFlag(cmd, &f.limit, 0)
	timeoutFlag(cmd, &f.timeout)
	cmd.Flags().BoolVar(&f.why, "why", false, "say which conditions of a puzzle fail, and show a rival route or the cells in reach")
	cmd.Flags().BoolVar(&f.asJSON, "json", false, "print one JSON object for each board")
	return cmd
}

func (f *rateFlags) rate(cmd *cobra.Command, files []string) error {
	endWithReader()
	number, code := 0, exitCode(0)
	for level, err := range levels(files) {
		if err != nil {
			return err
		}
		number++
		rating, err := f.rateOne(cmd.Context(), level.Board)
		if err != nil {
			code = undecided
			note("board %d: undecided when --timeout ran out", number)
		}
		if f.asJSON {
			err = json.NewEncoder(os.Stdout).Encode(ratingObject(number, level.Title, rating))
		} else {
			_, err = fmt.Print(ratingRow(number, level.Title, rating.Rating), whyText(level.Board, rating))
		}
		if err != nil {
			return err
		}
	}
	return code.orNil()
}

func (f *rateFlags) rateOne(ctx context.Context, b curling.Board) (curling.Explanation, error) {
	ctx, cancel := withTimeout(ctx, f.timeout)
	defer cancel()
	defer progress.Start("rating").Stop()
	options := curling.Options{Limit: f.limit, CountRoutes: curling.AllRoutes}
	if !f.why {
		rating, err := curling.Rate(ctx, b, options)
		return curling.Explanation{Rating: rating}, err
	}
	e, err := curling.Explain(ctx, b, options)
	e.Why = append([]string{}, e.Why...) // so that JSON has the list even if it is empty
	return e, err
}

func ratingObject(number int, title string, r curling.Explanation) any {
	type figures struct {
		Throws        int     `json:"throws"`
		Routes        *uint64 `json:"routes,omitempty"`
		RoutesAtLeast uint64  `json:"routes_at_least,omitempty"`
		Forks         int     `json:"forks"`
		Repeats       int     `json:"repeats"`
		Returns       int     `json:"returns"`
		Difficulty    float64 `json:"difficulty"`
		Puzzle        bool    `json:"puzzle"`
	}
	known := &figures{r.Throws, &r.Routes, 0, r.Forks, r.Repeats, r.Returns, r.Difficulty, r.Puzzle}
	if r.Status == curling.Unknown {
		known = nil
	} else if r.Status == curling.Solved && !r.RoutesExact {
		known.Routes, known.RoutesAtLeast = nil, r.Routes
	}
	var reach [][2]int
	for _, p := range r.Reach {
		reach = append(reach, [2]int{p.Y + 1, p.X + 1})
	}
	return struct {
		Board      int    `json:"board"`
		Title      string `json:"title,omitempty"`
		Status     string `json:"status"`
		LowerBound int    `json:"lower_bound,omitempty"`
		*figures
		Why        []string      `json:"why,omitzero"`
		Rival      curling.Route `json:"rival,omitempty"`
		Reach      [][2]int      `json:"reach,omitempty"`
		ReachExact bool          `json:"reach_exact,omitempty"`
	}{number, title, r.Status.String(), r.LowerBound, known, r.Why, r.Rival, reach, r.ReachExact}
}

// ratingRow returns a line of the table, and above the first its heading.
func ratingRow(number int, title string, r curling.Rating) (text string) {
	row := func(cells ...any) {
		text += strings.TrimRight(fmt.Sprintf("%5v  %6v  %6v  %5v  %7v  %7v  %10v  %-6v  %v", cells...), " ") + "\n"
	}
	if number == 1 {
		row("board", "throws", "routes", "forks", "repeats", "returns", "difficulty", "puzzle", "title")
	}
	routes, puzzle := strconv.FormatUint(r.Routes, 10), "no"
	if !r.RoutesExact {
		routes = ">=" + routes
	}
	if r.Puzzle {
		puzzle = "yes"
	}
	switch r.Status {
	case curling.Solved:
		row(number, r.Throws, routes, r.Forks, r.Repeats, r.Returns, fmt.Sprintf("%.1f", r.Difficulty), puzzle, title)
	case curling.NoRoute:
		row(number, -1, 0, "-", "-", "-", "-", puzzle, title)
	default:
		row(number, "?", "?", "?", "?", "?", "?", "?", title)
	}
	return text
}
