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
	for range 1000 {
		g := grid.Random(rng, 2+rng.IntN(31), 1+rng.IntN(24), rng.Float64()*0.7)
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
