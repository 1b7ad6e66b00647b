package shrink

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

func TestNothingMoreCanBeRemoved(t *testing.T) {
	var solver search.Solver
	fails := func(boards []grid.Grid) bool { // a 3 somewhere after a 4
		answers := solver.ContestAnswers(boards)
		i := slices.Index(answers, 4)
		return i >= 0 && slices.Contains(answers[i:], 3)
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for range 30 {
		var boards []grid.Grid
		for !fails(boards) {
			boards = append(boards, grid.RandomContest(rng, 20, 0.1, 0.5))
		}
		if boards = File(boards, fails); len(boards) != 2 || !fails(boards) {
			t.Fatalf("got\n%s", grid.ContestFile(boards))
		}
		for i, g := range boards {
			for _, smaller := range oneStepSmaller(g) {
				if fails(slices.Replace(slices.Clone(boards), i, i+1, smaller)) {
					t.Fatalf("%s could be %s", g.Sketch(), smaller.Sketch())
				}
			}
		}
	}
}

func oneStepSmaller(g grid.Grid) (all []grid.Grid) {
	for p := range g.EachBlock {
		all = append(all, g)
		all[len(all)-1].Flip(p)
	}
	for y := range g.Height {
		if h, ok := withoutRows(g, y, y+1); ok {
			all = append(all, h)
		}
	}
	for x := range g.Width {
		if h, ok := withoutRows(g.Transpose(), x, x+1); ok && g.Width > 2 {
			all = append(all, h.Transpose())
		}
	}
	return all
}
