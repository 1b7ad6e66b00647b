package judge

import (
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite"
)

// The kinds of board are numbered by their throws, up to one more than the limit. The rest have no route.
const (
	noRoute     = 0
	needsEleven = grid.ContestLimit + 1
)

// A Tally counts the boards of each kind, and those of them that were answered rightly.
type Tally struct {
	kinds      [needsEleven + 1]struct{ right, all int }
	lightWrong int
}

func kindOf(solver *search.Solver, g *grid.Grid) int {
	if a := solver.Solve(g, search.Request{Limit: needsEleven}); a.Status == search.Solved {
		return a.Throws
	}
	return noRoute
}

// add leaves out the heavy boards that the program had no time for.
func (tally *Tally) add(t *trial.Trial) {
	var solver search.Solver
	for i := range t.Boards {
		if isOnlySlow(t) && !t.IsAnswered(i) {
			return
		}
		kind := &tally.kinds[kindOf(&solver, &t.Boards[i])]
		kind.all++
		if t.IsRight(i) {
			kind.right++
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
	for _, kind := range tally.kinds {
		right += kind.right
		all += kind.all
	}
	return right, all
}

// Share returns how much was answered rightly, from 0 to 1. Each kind of board counts the
// same, and the scale begins at what the best constant answer would get.
func (tally *Tally) Share() float64 {
	var kinds, earned float64
	for _, kind := range tally.kinds {
		if kind.all > 0 {
			kinds++
			earned += float64(kind.right) / float64(kind.all)
		}
	}
	byConstant := 1.0
	if tally.kinds[noRoute].all > 0 && tally.kinds[needsEleven].all > 0 {
		byConstant = 2 // the answer to both is -1
	}
	if earned <= byConstant {
		return 0
	}
	return (earned - byConstant) / (kinds - byConstant)
}
