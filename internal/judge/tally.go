package judge

import (
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite"
)

// The kinds of board are numbered by their throws, up to one more than the limit. The rest are of the kind NoRoute.
const (
	NeedsEleven = grid.ContestLimit + 1
	NoRoute     = NeedsEleven + 1
)

// A Tally counts the boards of each kind.
type Tally struct {
	Kinds      [NoRoute + 1]Kind
	Unanswered int // heavy boards that the program had no time for, which are of no kind
	lightWrong int
}

// A Kind counts boards, and those of them that were answered rightly.
type Kind struct{ Right, All int }

// Share is from 0 to 1.
func (k Kind) Share() float64 { return float64(k.Right) / float64(k.All) }

func kindOf(solver *search.Solver, g *grid.Grid) int {
	if a := solver.Solve(g, search.Request{Limit: NeedsEleven}); a.Status == search.Solved {
		return a.Throws
	}
	return NoRoute
}

func (tally *Tally) add(t *trial.Trial) {
	var solver search.Solver
	for i := range t.Boards {
		if isOnlySlow(t) && !t.IsAnswered(i) {
			tally.Unanswered++
			continue
		}
		kind := &tally.Kinds[kindOf(&solver, &t.Boards[i])]
		kind.All++
		if t.IsRight(i) {
			kind.Right++
		} else if !t.Heavy {
			tally.lightWrong++
		}
	}
}

// addUnrun counts a file as if the program had passed a limit on it at once.
func (tally *Tally) addUnrun(f suite.File) {
	tally.add(&trial.Trial{File: f, Verdict: trial.TimeLimit})
}

// Boards returns how many were answered rightly, and how many count.
func (tally *Tally) Boards() (right, all int) {
	for _, kind := range tally.Kinds {
		right += kind.Right
		all += kind.All
	}
	return right, all
}

// Parts returns the sum of the kinds' shares, how many kinds there are, and the sum that the best constant would get.
func (tally *Tally) Parts() (sum, kinds, byConstant float64) {
	for _, kind := range tally.Kinds {
		if kind.All > 0 {
			kinds++
			sum += kind.Share()
		}
	}
	if tally.Kinds[NoRoute].All > 0 && tally.Kinds[NeedsEleven].All > 0 {
		return sum, kinds, 2 // the answer to both is -1
	}
	return sum, kinds, 1
}

// Share returns how much was answered rightly, from 0 to 1. Each kind of board counts the
// same, and the scale begins at what the best constant answer would get.
func (tally *Tally) Share() float64 {
	sum, kinds, byConstant := tally.Parts()
	if sum <= byConstant {
		return 0
	}
	return (sum - byConstant) / (kinds - byConstant)
}
