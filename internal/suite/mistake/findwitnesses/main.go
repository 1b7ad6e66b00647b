// Findwitnesses writes witnesses.txt: for each program of each known mistake, a
// few small boards that it gets wrong. It keeps the witnesses that the file has.
// Given the name slowest.txt or aliased.txt it writes that instead. Each takes some minutes, and is seeded.
package main

import (
	"cmp"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
	"github.com/curling/curling/internal/suite/shrink"
)

const perProgram = 4

var solver search.Solver

func main() {
	name := append(os.Args, "witnesses.txt")[1]
	text := map[string]func() string{"witnesses.txt": witnessLines, "slowest.txt": slowestLines, "aliased.txt": aliasedLines}[name]
	if err := os.WriteFile(name, []byte(text()), 0o666); err != nil {
		log.Fatal(err)
	}
}

func witnessLines() string {
	var text strings.Builder
	found := map[string][][]grid.Grid{}
	for _, m := range mistake.All() {
		found[m.Name] = witnesses(m)
		log.Printf("%s: %d witnesses for %d programs", m.Name, len(found[m.Name]), len(m.Programs))
	}
	tellApart(found)
	for _, m := range mistake.All() {
		files := found[m.Name]
		slices.SortStableFunc(files, func(a, b []grid.Grid) int { return cmp.Compare(cells(a), cells(b)) })
		for _, file := range files {
			text.WriteString(m.Name)
			for _, g := range file {
				text.WriteString(" " + g.Sketch())
			}
			text.WriteString("\n")
		}
	}
	return text.String()
}

func fails(p *mistake.Program, file []grid.Grid) bool {
	return p.Fails(file, solver.ContestAnswers(file))
}

func witnesses(m mistake.Mistake) [][]grid.Grid {
	files := m.Witnesses()
	rng := rand.New(rand.NewPCG(1, 1))
	known := func(file []grid.Grid) bool {
		return slices.ContainsFunc(files, func(f []grid.Grid) bool { return slices.Equal(f, file) })
	}
	for i := range m.Programs {
		p, failed := &m.Programs[i], 0
		for _, file := range files {
			if fails(p, file) {
				failed++
			}
		}
		for failed < perProgram {
			file := candidate(rng, p, files)
			if !fails(p, file) {
				continue
			}
			if file = smallest(rng, file, func(f []grid.Grid) bool { return fails(p, f) && !known(f) && light(f) }); file != nil {
				files = append(files, file)
				failed++
			}
		}
	}
	return files
}

// tellApart adds witnesses until no two mistakes answer all of them alike.
func tellApart(found map[string][][]grid.Grid) {
	rng := rand.New(rand.NewPCG(1, 3))
	for {
		var boards []grid.Grid
		for _, m := range mistake.All() {
			boards = append(boards, slices.Concat(found[m.Name]...)...)
		}
		name, p, q := mistake.LookAlikes(boards, 1)
		if p == nil {
			return
		}
		log.Printf("%s needs telling apart", name)
		good := func(f []grid.Grid) bool {
			return fails(p, f) && light(f) && p.Start().Answer(&f[0]) != q.Start().Answer(&f[0])
		}
		var file []grid.Grid
		for tries := 0; file == nil; tries++ {
			if tries == 2_000_000 {
				log.Fatalf("these seem to be one program; keep it under one mistake only:\n%+v\n%+v", p, q)
			}
			file = smallest(rng, candidate(rng, p, found[name]), good)
		}
		found[name] = append(found[name], file)
	}
}

func light(file []grid.Grid) bool {
	return !slices.ContainsFunc(file, func(g grid.Grid) bool { return !mistake.IsLight(&g) })
}

// smallest shrinks a good file, and then looks for others with fewer cells, since
// shrinking alone stops far from the least. It returns nil if the file is no good.
func smallest(rng *rand.Rand, file []grid.Grid, good func([]grid.Grid) bool) []grid.Grid {
	if !good(file) {
		return nil
	}
	file = shrink.File(file, good)
	for tries := 0; tries < 300_000 && len(file) == 1; tries++ {
		other := []grid.Grid{grid.RandomContest(rng, 9, 0.2, 0.7)}
		if cells(other) < cells(file) && good(other) {
			file = shrink.File(other, good)
		}
	}
	return file
}

// candidate is a random file or, since a mistake's forms fail on like boards, a
// known witness turned and slightly changed.
func candidate(rng *rand.Rand, p *mistake.Program, known [][]grid.Grid) []grid.Grid {
	if p.Remembers() {
		return []grid.Grid{grid.RandomContest(rng, 7, 0.1, 0.6), grid.RandomContest(rng, 7, 0.1, 0.6)}
	}
	if len(known) > 0 && rng.IntN(2) == 0 {
		g := known[rng.IntN(len(known))][0].Images()[rng.IntN(8)]
		for range rng.IntN(4) {
			g.FlipIfFree(g.RandomPoint(rng))
		}
		if g.Width >= grid.ContestMinWidth {
			return []grid.Grid{g}
		}
	}
	return []grid.Grid{grid.RandomContest(rng, []int{8, 8, 11, 20}[rng.IntN(4)], 0.2, 0.65)}
}

func cells(file []grid.Grid) (n int) {
	for _, g := range file {
		n += g.Width * g.Height
	}
	return n
}
