package diagnose

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/suite"
)

// A fault changes a throw of the plain search below, and says whether it is made.
type fault func(g *grid.Grid, t *rules.Throw, made int) bool

func fewest(g grid.Grid, made int, f fault) int {
	best := 99
	for _, d := range rules.Directions {
		t, err := rules.Slide(&g, d)
		if err != nil || made == grid.ContestLimit || !f(&g, &t, made) {
			continue
		}
		if t.Won {
			return made + 1
		}
		after := g
		t.Make(&after)
		best = min(best, fewest(after, made+1, f))
	}
	return best
}

func (f fault) ask(boards []grid.Grid) (answers []int, _ error) {
	for _, g := range boards {
		answer := fewest(g, 0, f)
		if answer == 99 {
			answer = -1
		}
		answers = append(answers, answer)
	}
	return answers, nil
}

func TestWhatIsSaidOfWrongSolvers(t *testing.T) {
	for want, f := range map[string]fault{
		"^limit-9$":                     func(_ *grid.Grid, _ *rules.Throw, made int) bool { return made < 9 },
		"as if the limit were 6":        func(_ *grid.Grid, _ *rules.Throw, made int) bool { return made < 6 },
		"a throw up were never made":    func(_ *grid.Grid, t *rules.Throw, _ int) bool { return t.Direction != rules.Up },
		"^It prints -1 for every board": func(*grid.Grid, *rules.Throw, int) bool { return false },
		"a throw down stopped on the block": func(_ *grid.Grid, t *rules.Throw, _ int) bool {
			if t.Direction == rules.Down && !t.Won {
				t.To = t.Gap
			}
			return true
		},
	} {
		s := &study{ctx: t.Context(), program: f.ask, seed: 1}
		var found Fault
		for file := 0; found.Boards == nil; file++ {
			samples := s.ask(s.lightFile(file, 9, (*suite.Maker).Long))
			if i := slices.IndexFunc(samples, sample.isWrong); i >= 0 {
				found.Boards = []grid.Grid{samples[i].board}
			}
		}
		found.Answers, _ = f.ask(found.Boards)
		said, _ := Clues(t.Context(), f.ask, found, 1)
		if known, _ := Name(t.Context(), f.ask, found, 1); len(known) > 0 {
			said = []string{known[0].Name}
		}
		if text := strings.Join(said, "\n"); !regexp.MustCompile(want).MatchString(text) {
			t.Errorf("got %q, want %s", text, want)
		}
	}
}
