//go:build !purego

package search

import (
	"math/rand/v2"
	"testing"

	"github.com/curling/curling/internal/board/grid"
)

func TestVectorLayersEqualPortableOnes(t *testing.T) {
	if !vectors {
		t.Skip("this processor has no AVX2")
	}
	defer func() { vectors = true }()
	const depth = 12
	var fast, plain Solver
	rng := rand.New(rand.NewPCG(1, 1))
	sides := []int{2, 3, 4, 5, 8, 9, 12, 13, 16, 17, 21, 22, 24, 25, 32, 33, 36, 37, 48, 49, 63, 64} // where lanes or groups change
	for i := range 2 * len(sides) * len(sides) {
		g := grid.Random(rng, sides[i%len(sides)], sides[i/len(sides)%len(sides)]-rng.IntN(2), rng.Float64()*rng.Float64())
		for _, s := range []*Solver{&fast, &plain} {
			vectors = s == &fast
			s.position.load(&g)
			s.bound.reset(&s.position, cellAt(g.Start))
			for s.bound.built < depth {
				s.bound.grow(depth, spot{}, false)
			}
		}
		for i := range g.Width * g.Height {
			c := cellAt(grid.Point{X: i % g.Width, Y: i / g.Width})
			same := fast.position.runs(c) == plain.position.runs(c)
			a, b := fast.bound.spotOf(c), plain.bound.spotOf(c)
			for k := 1; k <= depth; k++ {
				same = same && fast.bound.layer(k, a).within(a) == plain.bound.layer(k, b).within(b)
			}
			if !same {
				t.Fatalf("they differ at column %d, row %d of\n%s", c.x(), c.y(), g.AppendPicture(nil))
			}
		}
	}
}
