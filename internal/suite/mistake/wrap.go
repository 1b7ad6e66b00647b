package mistake

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// wrap is how far a Program lets an index go below 0, where Python counts from the other end.
type wrap uint8

const (
	wrapsOnce   wrap = 1 // the index -1 is looked at before the bounds
	wrapsAround wrap = 2 // only an IndexError ends the slide
	wrapsApart  wrap = 3 // and broken blocks are kept in a set, where -1 is not the last index
)

// answerWrapping is a plain search in which a stone that leaves at the left or the top goes on at the other side.
func (p *Program) answerWrapping(board *grid.Grid) int {
	s := wrappingSearch{board: *board, least: grid.Point{X: -1, Y: -1}, best: grid.ContestLimit + 1}
	s.keepsApart = p.wrap == wrapsApart
	if p.wrap != wrapsOnce {
		s.least = grid.Point{X: -board.Width, Y: -board.Height}
	}
	s.search(board.Start, 0)
	switch {
	case s.steps > maxSteps:
		return Undecided
	case s.best > grid.ContestLimit:
		return -1
	}
	return s.best
}

type wrappingSearch struct {
	board       grid.Grid
	least       grid.Point // the lowest indices that it looks at
	keepsApart  bool
	broken      []grid.Point
	best, steps int
}

func (s *wrappingSearch) search(from grid.Point, made int) {
	for _, d := range rules.Directions {
		if made+1 < s.best && s.steps <= maxSteps {
			s.throw(from, d, made+1)
		}
	}
}

func (s *wrappingSearch) throw(from grid.Point, d rules.Direction, number int) {
	s.steps++
	g := &s.board
	for at := from; ; at = d.Next(at) {
		next := d.Next(at)
		if next.X < s.least.X || next.Y < s.least.Y || next.X >= g.Width || next.Y >= g.Height {
			return
		}
		cell := grid.Point{X: (next.X + g.Width) % g.Width, Y: (next.Y + g.Height) % g.Height}
		key := cell
		if s.keepsApart {
			key = next
		}
		switch {
		case cell == g.Goal:
			s.best = number
		case !g.Block(cell) || slices.Contains(s.broken, key):
			continue
		case at != from:
			s.broken = append(s.broken, key)
			s.search(at, number)
			s.broken = s.broken[:len(s.broken)-1]
		}
		return
	}
}
