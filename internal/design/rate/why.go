package rate

import (
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

// Why returns a sentence for each condition on the shape of a puzzle that a route fails.
func Why(g grid.Grid, route []rules.Throw) (sentences []string) {
	s := ShapeOf(g, route)
	var plain, repeats []string
	for i, t := range route {
		if !t.Won && !isFork(&g, t) {
			plain = append(plain, fmt.Sprint(i+1))
		}
		if i > 0 && t.Direction == route[i-1].Direction {
			repeats = append(repeats, fmt.Sprint(i+1))
		}
		t.Make(&g)
	}
	if short := s.leastForks() - s.Forks; short > 0 {
		sentences = append(sentences, fmt.Sprintf("It has %s and needs %d, so %d more: at %s, no other throw lasts.",
			words.Count(s.Forks, "fork"), s.leastForks(), short, throwsNumbered(plain)))
	}
	if over := s.Repeats - s.mostRepeats(); over > 0 {
		sentences = append(sentences, fmt.Sprintf("It has %s and may have %d, so %d fewer: the direction is repeated at %s.",
			words.Count(s.Repeats, "repeat"), s.mostRepeats(), over, throwsNumbered(repeats)))
	}
	if s.Returns < s.leastReturns() {
		sentences = append(sentences, "It has 0 returns and needs 1: no throw enters a gap that was made two or more throws earlier.")
	}
	return sentences
}

func throwsNumbered(numbers []string) string {
	const shown = 12
	switch {
	case len(numbers) == 1:
		return "throw " + numbers[0]
	case len(numbers) > shown:
		return fmt.Sprintf("throws %s and %d more", strings.Join(numbers[:shown], ", "), len(numbers)-shown)
	}
	return "throws " + strings.Join(numbers, ", ")
}

// RestingCells returns, as the blocks of a board, the cells where the stone can come to rest
// within the limit, which is 0 for none. If there are too many positions to visit,
// it returns an upper estimate, and exact is false.
func RestingCells(g grid.Grid, limit int, stop search.Stop) (cells grid.Grid, exact bool) {
	const mostWork = 3_000_000 // gaps of all positions together
	work, code := 0, func(p grid.Point) rune { return rune(p.Y*grid.MaxSize + p.X) }
	upper := grid.Grid{Width: g.Width, Height: g.Height, Rows: search.FloodedCells(&g)}
	cells = grid.Grid{Width: g.Width, Height: g.Height}
	seen := map[string]bool{} // by the stone's cell and the gaps, in order
	var visit func(gaps []rune) (finished bool)
	visit = func(gaps []rune) bool {
		cells.Rows[g.Start.Y] |= 1 << g.Start.X
		here := string(code(g.Start)) + string(slices.Sorted(slices.Values(gaps)))
		if seen[here] || len(gaps) == limit && limit > 0 || cells == upper {
			return true
		}
		seen[here], work = true, work+1+len(gaps)
		if work > mostWork || len(seen)%1024 == 0 && stop.Now() {
			return false
		}
		for _, d := range rules.Directions {
			if t, err := rules.Slide(&g, d); err == nil && !t.Won {
				t.Make(&g)
				finished := visit(append(gaps, code(t.Gap)))
				t.Unmake(&g)
				if !finished {
					return false
				}
			}
		}
		return true
	}
	if visit(nil) || cells == upper {
		return cells, true
	}
	return upper, false
}
