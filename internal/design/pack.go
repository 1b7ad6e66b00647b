package design

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/curling/curling/internal/solve/search"
)

// findPack spreads the boards evenly over a range of throws, easiest first.
func findPack(stop search.Stop, designers []*designer) {
	t := designers[0].team
	least, most := t.Throws, t.MostThrows
	boards := make([]int, most+1) // of each number of throws
	for i := range t.Boards {
		steps := max(1, t.Boards-1)
		boards[least+(i*(most-least)+steps/2)/steps]++
	}
	for t.Throws = least; t.Throws <= most && !stop(); t.Throws++ {
		if boards[t.Throws] == 0 {
			continue
		}
		before := len(t.found)
		findExactly(stop, designers, boards[t.Throws])
		if t.Puzzle && !t.Tidy && before > 0 {
			designers[0].keepRising(stop, t.found[before-1].difficulty(), t.found[before:])
		}
		slices.SortStableFunc(t.found[before:], func(a, b level) int { return cmp.Compare(a.difficulty(), b.difficulty()) })
	}
}

// keepRising works on the puzzles that are easier than a shorter one before them.
func (d *designer) keepRising(stop search.Stop, floor float64, puzzles []level) {
	d.rng = rand.New(rand.NewPCG(^d.Seed, uint64(len(d.found))))
	const tries = 5 // all but the first begin from a new puzzle
	for i := range puzzles {
		for try := 0; try < tries && puzzles[i].difficulty() < floor; try++ {
			l := puzzles[i]
			if try > 0 {
				l = d.puzzle(stop)
			}
			if l.throws == d.Throws {
				l = d.harden(stop, l, floor)
			}
			if l.throws == d.Throws && l.difficulty() > puzzles[i].difficulty() && !d.known[l.board] {
				d.known[l.board], puzzles[i] = true, l
			}
		}
	}
}
