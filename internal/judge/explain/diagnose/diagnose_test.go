package diagnose

import (
	"slices"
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
	for _, c := range []struct {
		name  string
		fault fault
		want  string
	}{
		{
			name:  "a known mistake",
			fault: func(_ *grid.Grid, _ *rules.Throw, made int) bool { return made < 9 },
			want:  "limit-9",
		},
		{
			name:  "a constant",
			fault: func(*grid.Grid, *rules.Throw, int) bool { return false },
		},
		{
			name:  "an unknown mistake",
			fault: func(_ *grid.Grid, t *rules.Throw, _ int) bool { return t.Direction != rules.Up },
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			s := &study{ctx: t.Context(), program: c.fault.ask, seed: 1}
			var found Fault
			for found.Boards == nil {
				samples := s.ask(s.lightFile(9, (*suite.Maker).Long))
				if i := slices.IndexFunc(samples, sample.isWrong); i >= 0 {
					found.Boards = []grid.Grid{samples[i].board}
				}
			}
			found.Answers, _ = c.fault.ask(found.Boards)
			got := ""
			if known, _ := Name(t.Context(), c.fault.ask, found, 1); known != nil {
				got = known.Name
			}
			if got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}
