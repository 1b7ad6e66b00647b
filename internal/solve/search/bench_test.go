package search

import (
	"math/rand/v2"
	"testing"

	"github.com/curling/curling/internal/board/grid"
)

// BenchmarkTry times the search alone, for tuning. The figures that count are
// whole-process ratios, from go run ./bench.
func BenchmarkTry(b *testing.B) {
	for name, board := range map[string]func(*rand.Rand) grid.Grid{
		"batch": func(rng *rand.Rand) grid.Grid { return grid.Random(rng, 20, 20, 0.1+0.4*rng.Float64()) },
		"small": func(rng *rand.Rand) grid.Grid { return grid.RandomContest(rng, 6, 0.1, 0.5) },
	} {
		b.Run(name, func(b *testing.B) {
			rng, boards := rand.New(rand.NewPCG(1, 2)), make([]grid.Grid, 10_000)
			for i := range boards {
				boards[i] = board(rng)
			}
			var s Solver
			var nodes int64
			for i := 0; b.Loop(); i++ {
				nodes += s.Try(&boards[i%len(boards)], Request{Limit: grid.ContestLimit}, QuickNodes).Nodes
			}
			b.ReportMetric(float64(nodes)/float64(b.N), "nodes/op")
		})
	}
}
