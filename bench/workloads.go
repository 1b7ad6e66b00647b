package main

import (
	"bytes"
	"math/rand/v2"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// A workload is a seeded contest file.
type workload struct {
	name   string
	boards int
	board  func(*rand.Rand) grid.Grid // nil for the contest's sample
	ending string                     // of each line, if not a plain line feed
}

var (
	batch    = workload{name: "batch", boards: 10_000, board: batchBoard}
	contests = []workload{
		batch,
		{name: "batch-crlf", boards: 10_000, board: batchBoard, ending: "\r\n"},
		{name: "batch-spaces", boards: 10_000, board: batchBoard, ending: " \n"},
		{name: "hard", boards: 10_000, board: hardBoard},
		{name: "small", boards: 200_000, board: func(rng *rand.Rand) grid.Grid { return grid.RandomContest(rng, 6, 0.1, 0.5) }},
		{name: "contest", boards: 100, board: batchBoard},
		{name: "sample", boards: 6},
	}
	unlimited = []workload{
		{name: "corners", boards: 30, board: cornersBoard},
		{name: "any-size", boards: 10_000, board: anySizeBoard},
		{name: "any-size-200k", boards: 200_000, board: anySizeBoard},
	}
)

func batchBoard(rng *rand.Rand) grid.Grid { return grid.Random(rng, 20, 20, 0.1+0.4*rng.Float64()) }

func anySizeBoard(rng *rand.Rand) grid.Grid { return grid.RandomContest(rng, 20, 0.05, 0.7) }

var solver search.Solver

// hardBoard is a batch board whose answer is 9, 10 or -1.
func hardBoard(rng *rand.Rand) grid.Grid {
	for {
		g := batchBoard(rng)
		if solver.Solve(&g, search.Request{Limit: 8}).Status == search.NoRoute {
			return g
		}
	}
}

// cornersBoard is 64×64, with the start and the goal in opposite corners.
func cornersBoard(rng *rand.Rand) grid.Grid {
	g := grid.Random(rng, 64, 64, 0.1+0.4*rng.Float64())
	g.Start, g.Goal = grid.Point{X: 1, Y: 1}, grid.Point{X: 62, Y: 62}
	g.Rows[1] &^= 1 << 1
	g.Rows[62] &^= 1 << 62
	return g
}

// make returns the workload's text, and the nodes that its boards take at the
// contest's limit.
func (w workload) make() (text []byte, nodes int64) {
	rng := rand.New(rand.NewPCG(2006, 3009))
	for i := range w.boards {
		var g grid.Grid
		if w.board != nil {
			g = w.board(rng)
		} else {
			g = sampleBoards()[i]
		}
		text = g.AppendContest(text)
		nodes += solver.Solve(&g, search.Request{Limit: grid.ContestLimit}).Nodes
	}
	text = append(text, grid.Terminator...)
	if w.ending != "" {
		text = bytes.ReplaceAll(text, []byte("\n"), []byte(w.ending))
	}
	return text, nodes
}

// sampleBoards returns the six boards of the contest's sample (ACM ICPC Japan Domestic 2006, problem D).
func sampleBoards() (boards []grid.Grid) {
	const sample = "GS #..S#./##..../.....G/....../#....#/.##### ##S##G #.S##G S.#########G S.##########G"
	for sketch := range strings.FieldsSeq(sample) {
		boards = append(boards, grid.FromSketch(sketch))
	}
	return boards
}
