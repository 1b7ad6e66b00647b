package rate

import (
	"cmp"
	"math"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// The modelled player knows the best count, and sees at a glance which throws are
// barred or leave the board. At each position of the route they try the other
// throws in an order that leans toward the goal. Having begun on a wrong one, they
// try all that can follow it, as far as their foresight, their patience and the count go.

const foresight, patience = 8, 60 // throws in a row, and in all, after one wrong throw

// The chance that a wrong throw is tried before the right one, by where it stops.
const nearerTheGoal, asNear, furtherOff = 0.75, 0.5, 0.25

// Difficulty is the base-2 logarithm, to one decimal, of one more than the wrong
// throws that the player can expect to try. A route with no choices has 0.
func Difficulty(g grid.Grid, route []rules.Throw) float64 {
	return math.Round(10*Effort(g, route)) / 10
}

// MostDifficulty is an upper bound for a route of so many throws: each but the last
// has three wrong ones beside it at most.
func MostDifficulty(throws int) float64 {
	return math.Ceil(10*math.Log2(1+float64(throws-1)*3*nearerTheGoal*patience)) / 10
}

// Effort is Difficulty before it is rounded.
func Effort(g grid.Grid, route []rules.Throw) float64 {
	wasted := 0.0
	for i, right := range route {
		for _, d := range rules.Directions {
			wrong, err := rules.Slide(&g, d)
			if err != nil || d == right.Direction || right.Won {
				continue
			}
			lure := cmp.Compare(wrong.To.Distance(g.Goal), right.To.Distance(g.Goal))
			chance := [...]float64{nearerTheGoal, asNear, furtherOff}[1+lure]
			wasted += chance * float64(tries(&g, wrong, min(foresight, len(route)-i), patience))
		}
		right.Make(&g)
	}
	return math.Log2(1 + wasted)
}

// tries counts a throw and all that can follow it, up to so many in a row and most in all.
func tries(g *grid.Grid, t rules.Throw, throws, most int) int {
	count := 1
	if throws == 1 || t.Won {
		return count
	}
	t.Make(g)
	for _, d := range rules.Directions {
		if next, err := rules.Slide(g, d); err == nil && count < most {
			count += tries(g, next, throws-1, most-count)
		}
	}
	t.Unmake(g)
	return count
}
