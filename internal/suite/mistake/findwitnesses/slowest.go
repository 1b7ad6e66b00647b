package main

import (
	"log"
	"math"
	"math/rand/v2"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
)

// Boards on which a plain search works longest.

func slowestLines() (text string) {
	for _, g := range []grid.Grid{wonLate(slowest(3)), slowest(1), slowest(2)} {
		text += g.Sketch() + "\n"
	}
	return text
}

// slowest climbs toward the board on which a plain search makes the most throws.
// No stone from the middle can line up with a corner, so nothing is ever pruned.
func slowest(seed uint64) grid.Grid {
	rng := rand.New(rand.NewPCG(seed, 2))
	best, most := grid.Grid{Width: 20, Height: 20, Start: grid.Point{X: 10, Y: 10}}, 0
	for range 120 {
		best.FlipIfFree(best.RandomPoint(rng))
	}
	for range 5000 {
		g := best
		for range 1 + rng.IntN(2) {
			g.FlipIfFree(g.RandomPoint(rng))
		}
		if work := mistake.Work(&g, grid.ContestLimit, math.MaxInt); work >= most {
			best, most = g, work
		}
	}
	log.Printf("slowest: %d throws", most)
	return best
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
