package suite

import (
	"cmp"
	"math/rand/v2"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
)

// A Maker draws contest boards of various kinds. The solver takes about a
// microsecond a board, so most kinds are found by drawing until one fits.
type Maker struct {
	*rand.Rand
	MaxSize int  // of the boards that have no set size; the contest's if 0
	Light   bool // draw only boards that even a search with no pruning is soon done with
	solver  search.Solver
}

// MixedKinds take turns to fill a series of random files.
var MixedKinds = [2]func(*Maker) grid.Grid{(*Maker).Random, (*Maker).Long}

// Answers returns the right answers to a file.
func (m *Maker) Answers(boards []grid.Grid) []int { return m.solver.ContestAnswers(boards) }

// Several returns n boards of one kind.
func (m *Maker) Several(n int, board func(*Maker) grid.Grid) []grid.Grid {
	boards := make([]grid.Grid, n)
	for i := range boards {
		boards[i] = m.one(board)
	}
	return boards
}

// one draws until it has a board that is as light as is wanted.
func (m *Maker) one(board func(*Maker) grid.Grid) grid.Grid {
	for {
		if g := board(m); m.allows(&g) {
			return g
		}
	}
}

// Random returns a board of any size and density.
func (m *Maker) Random() grid.Grid {
	return grid.RandomContest(m.Rand, cmp.Or(m.MaxSize, grid.ContestMaxSize), 0.05, 0.65)
}

func (m *Maker) solve(g *grid.Grid, limit int) *search.Answer {
	return m.solver.Try(g, search.Request{Limit: limit, Routes: 2}, search.QuickNodes)
}

// Long returns a random board that needs at least four throws, and has a route.
func (m *Maker) Long() grid.Grid {
	for {
		g := m.Random()
		if a := m.solve(&g, grid.ContestLimit+2); a.Status == search.Solved && a.Throws >= 4 {
			return g
		}
	}
}

func (m *Maker) needing(throws int) grid.Grid {
	for {
		g := m.Random()
		if a := m.solve(&g, throws); a.Status == search.Solved && a.Throws == throws {
			return g
		}
	}
}

// hopeless returns a board with no route, though the stone has room to move.
func (m *Maker) hopeless() grid.Grid {
	for {
		if g := m.Random(); m.solve(&g, 0).Status == search.NoRoute && mistake.Work(&g, grid.ContestLimit, 30) == 30 {
			return g
		}
	}
}

// unique returns the throws of the only shortest route, if it has at least so many.
func (m *Maker) unique(g *grid.Grid, least int) []rules.Throw {
	a := m.solve(g, grid.ContestLimit)
	if !a.Counted || a.Routes != 1 || a.Throws < least {
		return nil
	}
	return rules.Replay(g, string(a.Route))
}

// Winding returns a board whose only shortest route is long, crosses gaps that
// are not the newest, and comes back to cells. A program that loses any one
// position on the way gets it wrong.
func (m *Maker) Winding() grid.Grid {
	size := grid.ContestMaxSize
	if m.Light {
		size = 9 // larger ones are seldom both winding and light
	}
	for {
		g := grid.RandomContest(m.Rand, size, 0.2, 0.6)
		oldGaps, visited := map[grid.Point]int{}, map[grid.Point]bool{}
		crossings, returns := 0, 0
		for i, t := range m.unique(&g, 6) {
			for gap, made := range oldGaps {
				if made < i-1 && t.Passes(gap) && gap != t.From {
					crossings++
				}
			}
			if visited[t.From] = true; visited[t.To] {
				returns++
			}
			oldGaps[t.Gap] = i
		}
		if crossings > 0 && (returns > 0 || crossings > 1) {
			return g
		}
	}
}

// farReaching returns a board whose only shortest route breaks a block at one
// end of its longer side.
func (m *Maker) farReaching(width, height int) grid.Grid {
	densest := 0.5
	if min(width, height) == grid.ContestMaxSize {
		densest = 0.16 // denser ones are seldom light
	}
	for {
		g := grid.Random(m.Rand, width, height, densest*(0.4+0.6*m.Float64()))
		for _, t := range m.unique(&g, min(width, height, 4)+1) {
			if !t.Won && (width >= height && t.Gap.X%(width-1) == 0 || height >= width && t.Gap.Y%(height-1) == 0) ||
				t.Won && min(width, height) < 3 {
				return g
			}
		}
	}
}

// varied returns the board turned, set on a larger one, and slightly changed.
func (m *Maker) varied(g grid.Grid) grid.Grid {
	g = g.Images()[m.IntN(8)]
	grow := func(n, least int) int { return max(least, min(n+m.IntN(4), grid.ContestMaxSize)) }
	width, height := grow(g.Width, grid.ContestMinWidth), grow(g.Height, 1)
	g = g.Placed(width, height, grid.Point{X: m.IntN(width - g.Width + 1), Y: m.IntN(height - g.Height + 1)})
	for range m.IntN(1 + width*height/4) {
		g.FlipIfFree(g.RandomPoint(m.Rand))
	}
	return g
}
