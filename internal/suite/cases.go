// Package suite makes seeded test data that wrong programs fail.
package suite

import (
	"fmt"
	"hash/crc32"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite/mistake"
)

// A Case is the recipe for one contest file.
type Case struct {
	Name, Description string
	Heavy             bool // its boards may take a right program long
	alone             bool // it tests the length of a file, or a kind of first board
	make              func(*Maker) []grid.Grid
}

const elevenThrows = "eleven"

// maker goes by the case's name, so that adding a case leaves the boards of the others as they are.
func (c *Case) maker(seed uint64) *Maker {
	const nameBits = 1<<31 - 1 // which fit an int everywhere
	return NewMaker(seed, forSuite, int(crc32.ChecksumIEEE([]byte(c.Name))&nameBits))
}

// Boards makes the case's file. If it has several boards it has two different answers,
// so that a program which prints one number does not pass it.
func (c *Case) Boards(m *Maker) []grid.Grid {
	m.Light = !c.Heavy
	boards := c.make(m)
	for len(boards) > 1 && len(slices.Compact(m.Answers(boards))) == 1 {
		boards = append(boards[:min(len(boards), grid.ContestBoards-1)], m.one(func(m *Maker) grid.Grid { return m.needing(2 + m.IntN(3)) }))
	}
	return boards
}

// Cases returns the recipes: the sample, then each known mistake, then what
// unknown mistakes should fail on, and the slow files last.
func Cases() []Case {
	cases := []Case{{Name: "sample", Description: "Five small boards, for reading.", alone: true, make: sample}}
	for _, m := range mistake.All() {
		cases = append(cases, Case{
			Name:        m.Name,
			Description: "Boards against this mistake. " + m.Sentence,
			make:        func(maker *Maker) []grid.Grid { return maker.against(&m) },
		})
	}
	cases = append(cases, extremeCases()...)
	for i := 1; i <= 4; i++ {
		cases = append(cases, Case{
			Name:        fmt.Sprint("winding-", i),
			Description: "100 boards whose only shortest route is long, crosses its own gaps and comes back to cells.",
			make:        times(grid.ContestBoards, (*Maker).Winding),
		})
	}
	return append(cases,
		Case{
			Name:        "random",
			Description: "100 random boards of any size.",
			make:        times(grid.ContestBoards, (*Maker).Random),
		},
		Case{
			Name:        "hard",
			Description: "100 boards with many routes to try, half of them winding.",
			Heavy:       true,
			make:        (*Maker).hard,
		},
		Case{
			Name: "slowest",
			Description: "The slowest boards known for a plain search, turned every way. " +
				"A third of them are won, but late.",
			Heavy: true,
			make:  (*Maker).slowest,
		},
	)
}

// extremeCases go to the ends of what the contest allows: in answers, in sizes, and in the length of a file.
func extremeCases() []Case {
	return []Case{
		{
			Name:        "one-board",
			Description: "A file of a single board.",
			alone:       true,
			make:        times(1, (*Maker).Winding),
		},
		{
			Name:        "every-answer",
			Description: "Ten boards for each answer from 1 to 10.",
			make:        (*Maker).everyAnswer,
		},
		{
			Name:        elevenThrows,
			Description: "Boards that need exactly 11 throws, so the answer is -1, and one that is won.",
			make:        times(40, func(m *Maker) grid.Grid { return m.needing(11) }),
		},
		{
			Name:        "no-route",
			Description: "Boards with no route of any length, and one that is won.",
			alone:       true,
			make:        times(60, (*Maker).hopeless),
		},
		{
			Name:        "extreme-sizes",
			Description: "The least and greatest sizes: empty, full, and with routes along every side.",
			make:        (*Maker).Extremes,
		},
		{
			Name:        "largest",
			Description: "100 boards of 20x20, the largest file there can be.",
			alone:       true,
			make:        (*Maker).largest,
		},
	}
}

func times(n int, board func(*Maker) grid.Grid) func(*Maker) []grid.Grid {
	return func(m *Maker) []grid.Grid { return m.Several(n, board) }
}

func sample(*Maker) (boards []grid.Grid) {
	for _, sketch := range []string{"S.G", "S#G", ".#../..S#/#.../...G/.#..", "S.#..#/....../.G..../#....#", "#.S#G"} {
		boards = append(boards, grid.FromSketch(sketch))
	}
	return boards
}

// against returns the mistake's witnesses, and then variations that still expose it.
func (m *Maker) against(known *mistake.Mistake) []grid.Grid {
	const variations = 12
	witnesses := known.Witnesses()
	boards := slices.Concat(witnesses...)
	for goal := min(len(boards)+variations, grid.ContestBoards-1); len(boards) < goal; {
		file := slices.Clone(witnesses[m.IntN(len(witnesses))])
		file[len(file)-1] = m.varied(file[len(file)-1])
		if known.Programs[m.IntN(len(known.Programs))].Fails(file, m.Answers(file)) && m.allows(&file[len(file)-1]) {
			boards = append(boards, file...)
		}
	}
	return boards
}

func (m *Maker) everyAnswer() (boards []grid.Grid) {
	for i := range grid.ContestBoards {
		boards = append(boards, m.one(func(m *Maker) grid.Grid { return m.needing(1 + i%grid.ContestLimit) }))
	}
	return m.shuffled(boards)
}

// Extremes returns boards of the least and the greatest sizes.
func (m *Maker) Extremes() []grid.Grid {
	boards := []grid.Grid{grid.FromSketch("SG"), grid.FromSketch("GS")}
	for _, size := range [][2]int{{20, 20}, {20, 1}, {2, 20}, {20, 2}, {3, 20}} {
		width, height := size[0], size[1]
		for _, density := range []float64{0, 1} {
			boards = append(boards, grid.Random(m.Rand, width, height, density))
		}
		corners := []grid.Point{{}, {X: width - 1}, {X: width - 1, Y: height - 1}, {Y: height - 1}}
		for i, start := range corners {
			for _, goal := range []grid.Point{corners[(i+1)%4], corners[(i+3)%4]} {
				if start != goal {
					boards = append(boards, grid.Grid{Width: width, Height: height, Start: start, Goal: goal})
				}
			}
		}
		for range 8 {
			boards = append(boards, m.one(func(m *Maker) grid.Grid { return m.farReaching(width, height) }))
		}
	}
	return boards
}

func (m *Maker) largest() []grid.Grid {
	boards := mistake.Aliased()
	return m.shuffled(append(boards, m.Several(grid.ContestBoards-len(boards), func(m *Maker) grid.Grid { return m.farReaching(20, 20) })...))
}

// hard returns boards that are too heavy for the other files.
func (m *Maker) hard() (boards []grid.Grid) {
	for len(boards) < grid.ContestBoards {
		draw := m.Random
		if len(boards)%2 == 0 {
			draw = m.Winding
		}
		g := draw()
		if mistake.Work(&g, grid.ContestLimit, heavyBoardThrows) == heavyBoardThrows {
			boards = append(boards, g)
		}
	}
	return boards
}

// slowest has fewer than 100 boards, so that it tests a correct plain search
// without failing it under a usual time limit.
func (m *Maker) slowest() (boards []grid.Grid) {
	for _, g := range mistake.Slowest() {
		images := g.Images()
		boards = append(boards, images[:]...)
	}
	return m.shuffled(boards)
}

func (m *Maker) shuffled(boards []grid.Grid) []grid.Grid {
	m.Shuffle(len(boards), func(i, j int) { boards[i], boards[j] = boards[j], boards[i] })
	return boards
}
