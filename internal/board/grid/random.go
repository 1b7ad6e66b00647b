package grid

import "math/rand/v2"

// Random returns a board with the start and the goal anywhere, and each other
// cell a block with the given probability. It must have room for two cells.
func Random(rng *rand.Rand, width, height int, density float64) Grid {
	g := Grid{Width: width, Height: height}
	for g.Start == g.Goal {
		g.Start, g.Goal = g.RandomPoint(rng), g.RandomPoint(rng)
	}
	for y := range height {
		for x := range width {
			if rng.Float64() < density {
				g.FlipIfFree(Point{x, y})
			}
		}
	}
	return g
}

// RandomContest returns a Random board of any contest size up to size×size,
// with a density between low and high.
func RandomContest(rng *rand.Rand, size int, low, high float64) Grid {
	width := ContestMinWidth + rng.IntN(size-ContestMinWidth+1)
	return Random(rng, width, 1+rng.IntN(size), low+(high-low)*rng.Float64())
}

// RandomPoint returns any cell of the board.
func (g *Grid) RandomPoint(rng *rand.Rand) Point {
	return Point{rng.IntN(g.Width), rng.IntN(g.Height)}
}
