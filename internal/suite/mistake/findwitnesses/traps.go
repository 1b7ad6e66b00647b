package main

import (
	"log"
	"math/rand/v2"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
)

// Boards against two shortcuts that no model has, since they fail only on large boards.

// A dive is a depth-first search whose memo keeps the gaps of a position in 64 bits.
type dive struct {
	order [4]rules.Direction
	bit   func(grid.Point) int // the number of a gap, of which only the last six bits count
	seen  map[[3]uint64]int    // the fewest throws to each cell and mask
	best  int
}

func (d dive) answer(g grid.Grid) int {
	d.best, d.seen = grid.ContestLimit+1, map[[3]uint64]int{}
	d.from(&g, 0, 0)
	return d.best
}

func (d *dive) from(g *grid.Grid, made int, mask uint64) {
	key := [3]uint64{uint64(g.Start.X), uint64(g.Start.Y), mask}
	if before, known := d.seen[key]; made+1 >= d.best || known && before <= made {
		return
	}
	d.seen[key] = made
	for _, direction := range d.order {
		switch t, err := rules.Slide(g, direction); {
		case err != nil:
		case t.Won:
			d.best = made + 1
			return
		default:
			t.Make(g)
			d.from(g, made+1, mask|1<<(d.bit(t.Gap)%64))
			t.Unmake(g)
		}
	}
}

// wonLate moves the goal of a slow board, and changes a few cells, until one route of 10 throws
// wins. Turned four ways, that route begins once with whichever throw a search tries last.
func wonLate(slow grid.Grid) grid.Grid {
	for rng := rand.New(rand.NewPCG(1, 3)); ; {
		g := slow
		g.Goal = grid.Point{X: rng.IntN(g.Width)}
		g.Rows[0] &^= 1 << g.Goal.X
		for range 3 {
			g.FlipIfFree(g.RandomPoint(rng))
		}
		a := solver.Solve(&g, search.Request{Limit: grid.ContestLimit, Routes: 2})
		if a.Throws == grid.ContestLimit && a.Routes == 1 {
			return g
		}
	}
}

// aliasedLines returns boards on which a memo of 64 bits takes two positions for one, in every
// order of directions, whether it numbers the blocks or the cells of an array of a usual width.
func aliasedLines() (text string) {
	var g grid.Grid
	var blocks []grid.Point
	numberings := []func(grid.Point) int{
		func(p grid.Point) int { return slices.Index(blocks, p) },
		func(p grid.Point) int { return p.X*grid.ContestMaxSize + p.Y },
	}
	for _, width := range []int{20, 21, 22, 25, 32} {
		numberings = append(numberings, func(p grid.Point) int { return p.Y*width + p.X })
	}
	rng := rand.New(rand.NewPCG(1, 4))
	for _, bit := range numberings {
		for orders := rules.Orders(); len(orders) > 0; {
			g = grid.Random(rng, grid.ContestMaxSize, grid.ContestMaxSize, 0.3+0.25*rng.Float64())
			a := solver.Try(&g, search.Request{Limit: grid.ContestLimit, Routes: 2}, search.QuickNodes)
			if a.Throws < 6 || a.Routes != 1 || mistake.Work(&g, grid.ContestLimit, 3000) == 3000 {
				continue
			}
			blocks = slices.Collect(g.EachBlock)
			fails := func(order [4]rules.Direction) bool { return dive{order: order, bit: bit}.answer(g) != a.Throws }
			if fails(orders[0]) {
				orders, text = slices.DeleteFunc(orders, fails), text+g.Sketch()+"\n"
				log.Printf("aliased: %d orders left", len(orders))
			}
		}
	}
	return text
}
