package design

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
)

// findPack spreads the boards evenly over a range of throws, easiest first.
func findPack(ctx context.Context, designers []*designer) {
	t := designers[0].team
	least, most := t.Throws, t.MostThrows
	boards := make([]int, most+1) // of each number of throws
	for i := range t.Boards {
		steps := max(1, t.Boards-1)
		boards[least+(i*(most-least)+steps/2)/steps]++
	}
	for t.Throws = least; t.Throws <= most && ctx.Err() == nil; t.Throws++ {
		if boards[t.Throws] == 0 {
			continue
		}
		before := len(t.found)
		findExactly(ctx, designers, boards[t.Throws])
		if t.Puzzle && !t.Tidy && before > 0 {
			designers[0].keepRising(ctx, t.found[before-1].difficulty(), t.found[before:])
		}
		slices.SortStableFunc(t.found[before:], func(a, b level) int { return cmp.Compare(a.difficulty(), b.difficulty()) })
	}
}

// keepRising works on the puzzles that are easier than a shorter one before them.
func (d *designer) keepRising(ctx context.Context, floor float64, puzzles []level) {
	d.rng = rand.New(rand.NewPCG(^d.Seed, uint64(len(d.found))))
	const tries = 5 // all but the first begin from a new puzzle
	for i := range puzzles {
		for try := 0; try < tries && puzzles[i].difficulty() < floor; try++ {
			l := puzzles[i]
			if try > 0 {
				l = d.puzzle(ctx)
			}
			if l.throws == d.Throws {
				l = d.harden(ctx, l, floor)
			}
			if l.throws == d.Throws && l.difficulty() > puzzles[i].difficulty() && !d.known[l.board] {
				d.known[l.board], puzzles[i] = true, l
			}
		}
	}
}
