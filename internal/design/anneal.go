package design

import (
	"math"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// temperature is in throws: a change that loses one is kept about one time in 30.
const temperature = 0.3

// anneal walks from a random board toward the wanted answer, for at most the
// given number of steps. It returns no throws if it does not get there.
func (d *designer) anneal(stop search.Stop, steps int) level {
	var current grid.Grid
	cost, nearest := math.Inf(1), 0
	defer func() { d.saw(nearest) }()
	for step := 0; step < steps && (step%64 != 0 || !stop()); step++ {
		g := current
		if g.Width == 0 {
			g = grid.Random(d.rng, d.Width, d.Height, 0.15+0.35*d.rng.Float64())
		} else {
			d.change(&g)
		}
		// A board that takes the quick search long is passed over, not solved.
		a := d.solver.Try(&g, search.Request{Limit: d.Throws + 2, Routes: 2}, int64(40*(d.Throws+5)))
		if !a.Counted {
			continue
		}
		miss := float64(distance(a.Throws, d.Throws))
		if d.Unique && a.Routes > 1 {
			miss += 0.6
		} else if distance(a.Throws, d.Throws) < distance(nearest, d.Throws) {
			nearest = a.Throws
		}
		if miss == 0 {
			return level{board: g, throws: a.Throws}
		}
		if miss <= cost+temperature*d.rng.ExpFloat64() {
			current, cost = g, miss
		}
	}
	return level{}
}

// change flips a few cells, or moves the start or the goal.
func (d *designer) change(g *grid.Grid) {
	if d.rng.IntN(3) > 0 {
		for range 1 + d.rng.IntN(1+g.Width*g.Height/40) {
			g.FlipIfFree(g.RandomPoint(d.rng))
		}
		return
	}
	d.moveAnEnd(g)
}

// moveAnEnd moves the start or the goal, a little or anywhere, if the cell is free.
func (d *designer) moveAnEnd(g *grid.Grid) bool {
	end, p := [...]*grid.Point{&g.Start, &g.Goal}[d.rng.IntN(2)], g.RandomPoint(d.rng)
	if d.rng.IntN(2) == 0 {
		p = d.near(*end, 2)
	}
	if !g.Contains(p) || p == g.Start || p == g.Goal {
		return false
	}
	if g.Block(p) {
		d.symmetry.flip(g, p)
	}
	*end = p
	return true
}

// near returns a place within some rows and columns of p, perhaps off the board.
func (d *designer) near(p grid.Point, cells int) grid.Point {
	return grid.Point{X: p.X + d.rng.IntN(2*cells+1) - cells, Y: p.Y + d.rng.IntN(2*cells+1) - cells}
}
