// Package shrink makes a contest file as small as it can while it still shows a fault.
package shrink

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// Smallest is the smallest valid board.
var Smallest = grid.Grid{Width: 2, Height: 1, Goal: grid.Point{X: 1}}

// File returns boards from which no board, row, column or block can be removed
// without fails turning false. Each file that it tries is a valid contest file.
// To stop it early, let fails return false from then on.
func File(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid {
	s := shrinker{boards: fewerBoards(boards, fails), fails: fails}
	s.replaceWithSmallest()
	for s.changed = true; s.changed; {
		s.changed = false
		for i := len(s.boards) - 1; i >= 0; i-- {
			s.cutLines(i)
			s.clearBlocks(i)
		}
		if s.changed {
			s.boards = fewerBoards(s.boards, fails)
		}
	}
	return s.boards
}

// fewerBoards is File for whole boards only.
func fewerBoards(boards []grid.Grid, fails func([]grid.Grid) bool) []grid.Grid {
	for before := 0; before != len(boards); {
		before = len(boards)
		removeRuns(func() int { return len(boards) }, func(from, to int) {
			if fewer := slices.Concat(boards[:from], boards[to:]); len(fewer) > 0 && fails(fewer) {
				boards = fewer
			}
		})
	}
	return boards
}

// removeRuns offers runs of items for removal, from all of them down to single ones.
func removeRuns(count func() int, remove func(from, to int)) {
	for size := count(); size > 0; size = min((size+1)/2, size-1) {
		for to := count(); to > 0; to -= size {
			remove(max(0, to-size), to)
		}
	}
}

type shrinker struct {
	boards  []grid.Grid
	fails   func([]grid.Grid) bool
	changed bool
}

// try puts g in place of the boards from..to, if the fault stays.
func (s *shrinker) try(from, to int, g grid.Grid) {
	boards := slices.Clone(s.boards)
	for i := from; i < to; i++ {
		boards[i] = g
	}
	if !slices.Equal(boards, s.boards) && s.fails(boards) {
		s.boards, s.changed = boards, true
	}
}

// replaceWithSmallest spares thousands of runs when a fault needs many boards
// but not their cells.
func (s *shrinker) replaceWithSmallest() {
	removeRuns(func() int { return len(s.boards) }, func(from, to int) {
		s.try(from, to, Smallest)
	})
}

func (s *shrinker) cutLines(i int) {
	removeRuns(func() int { return s.boards[i].Height }, func(from, to int) {
		if g, ok := withoutRows(s.boards[i], from, to); ok {
			s.try(i, i+1, g)
		}
	})
	removeRuns(func() int { return s.boards[i].Width }, func(from, to int) {
		if g, ok := withoutRows(s.boards[i].Transpose(), from, to); ok && g.Height >= grid.ContestMinWidth {
			s.try(i, i+1, g.Transpose())
		}
	})
}

// withoutRows reports false if the start or the goal is in the rows.
func withoutRows(g grid.Grid, from, to int) (grid.Grid, bool) {
	cut := func(p grid.Point) bool { return p.Y >= from && p.Y < to }
	return g.Map(g.Width, g.Height-(to-from), func(p grid.Point) grid.Point {
		if cut(p) {
			p.Y = -1
		} else if p.Y >= to {
			p.Y -= to - from
		}
		return p
	}), !cut(g.Start) && !cut(g.Goal)
}

func (s *shrinker) clearBlocks(i int) {
	removeRuns(func() int { return s.boards[i].Blocks() }, func(from, to int) {
		g := s.boards[i]
		for _, p := range slices.Collect(g.EachBlock)[from:to] {
			g.Flip(p)
		}
		s.try(i, i+1, g)
	})
}
