package design

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/curling/curling/internal/solve/search"
)

// findPack spreads the boards evenly over a range of throws, easiest first. A length
// that has stopped yielding waits for the others. It returns the throws of those missing.
func findPack(stop search.Stop, designers []*designer) (missing []int) {
	const patience = 300 // tasks
	t := designers[0].team
	least, most := t.Throws, t.MostThrows
	boards, searches := make([]int, most+1), make([]exact, most+1) // for each number of throws
	for i := range t.Boards {
		steps := max(1, t.Boards-1)
		boards[least+(i*(most-least)+steps/2)/steps]++
	}
	for round := 0; len(t.found) < t.Boards && !stop(); round++ {
		for t.Throws = least; t.Throws <= most && !stop(); t.Throws++ {
			if boards[t.Throws] == 0 {
				continue
			}
			before := len(t.found)
			searches[t.Throws].find(stop, designers, boards[t.Throws], patience)
			boards[t.Throws] -= len(t.found) - before
			if round == 0 && t.Puzzle && !t.Tidy && t.Difficulty[1] == 0 && before > 0 {
				designers[0].keepRising(stop, t.found[before-1].difficulty(), t.found[before:])
			}
			slices.SortStableFunc(t.found[before:], func(a, b level) int { return cmp.Compare(a.difficulty(), b.difficulty()) })
		}
	}
	slices.SortStableFunc(t.found, func(a, b level) int { return cmp.Compare(a.throws, b.throws) })
	for throws, left := range boards {
		missing = append(missing, slices.Repeat([]int{throws}, left)...)
	}
	return missing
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
			if l.throws == d.Throws && l.difficulty() > puzzles[i].difficulty() && d.isNew(l.board) {
				puzzles[i] = l
			}
		}
	}
}
