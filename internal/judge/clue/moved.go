package clue

import (
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// Clues from asking again about the wrong boards, changed in ways that keep their answers.

// cured returns how many of the wrong boards could be changed and asked about, and
// how many of those the program then got right.
func (s *study) cured(change func(*grid.Grid) grid.Grid) (cured, asked int) {
	var boards []grid.Grid
	for _, x := range s.wrong {
		g := change(&x.board)
		if len(boards) < grid.ContestBoards && g.Width >= grid.ContestMinWidth && max(g.Width, g.Height) <= grid.ContestMaxSize {
			boards = append(boards, g)
		}
	}
	again := s.ask(boards)
	return len(again) - count(again, sample.isWrong), len(again)
}

func nearlyAll(some, all int) bool { return all >= leastWrong && some*100 >= all*95 }

// padding adds a line of ice along each edge in turn.
func (s *study) padding() []string {
	var edges []string
	var cured, asked int
	for _, edge := range []struct {
		name         string
		grow, corner grid.Point
	}{
		{"top edge", grid.Point{Y: 1}, grid.Point{Y: 1}}, {"bottom edge", grid.Point{Y: 1}, grid.Point{}},
		{"left edge", grid.Point{X: 1}, grid.Point{X: 1}}, {"right edge", grid.Point{X: 1}, grid.Point{}},
		{"top and left edges", grid.Point{X: 1, Y: 1}, grid.Point{X: 1, Y: 1}}, {"bottom and right edges", grid.Point{X: 1, Y: 1}, grid.Point{}},
		{"four edges", grid.Point{X: 2, Y: 2}, grid.Point{X: 1, Y: 1}},
	} {
		if len(edges) > 0 && edge.grow.X*edge.grow.Y > 0 {
			break
		}
		some, all := s.cured(func(g *grid.Grid) grid.Grid { return g.Placed(g.Width+edge.grow.X, g.Height+edge.grow.Y, edge.corner) })
		if nearlyAll(some, all) {
			edges, cured, asked = append(edges, edge.name), some, all
		}
	}
	if len(edges) != 1 { // if any padding cures it, the edges are not the cause
		return nil
	}
	look := "the bounds there"
	if count(s.wrong, sample.isTooHigh) < len(s.wrong) { // it sees cells where there are none
		look += ", and on the opposite side, from which an index may wrap around to it"
	}
	return []string{fmt.Sprintf("It is right on %d of %d wrong boards once they get a line of ice along the %s: look at %s.", cured, asked, edges[0], look)}
}

// mirror finds a program that treats left and right, or up and down, unalike.
func (s *study) mirror() []string {
	var clues []string
	for _, axis := range []struct {
		ways  string
		image func(*grid.Grid) grid.Grid
	}{
		{"left and right", (*grid.Grid).Mirror},
		{"up and down", func(g *grid.Grid) grid.Grid {
			return g.Map(g.Width, g.Height, func(p grid.Point) grid.Point { return grid.Point{X: p.X, Y: g.Height - 1 - p.Y} })
		}},
	} {
		cured, asked := s.cured(axis.image)
		switch {
		case asked < leastWrong:
			return nil
		case cured == 0:
			clues = append(clues, "")
		case 2*cured > asked:
			clues = append(clues, fmt.Sprintf("It is right on %d of %d wrong boards once %s change places, and on none if they are mirrored "+
				"the other way: compare the code for throws %[3]s.", cured, asked, axis.ways))
		default:
			return nil
		}
	}
	// If both mirrors cure it, the order of the directions may be all that they change.
	if clues = slices.DeleteFunc(clues, func(clue string) bool { return clue == "" }); len(clues) != 1 {
		return nil
	}
	return clues
}
