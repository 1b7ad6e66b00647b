package mistake

import (
	"cmp"

	"github.com/curling/curling/internal/board/grid"
)

// How a Program reads a board and throws the stone.

// The array has room for a contest board and a frame of two cells.
const frame, side = 2, grid.ContestMaxSize + 2*frame

// Its cells hold the contest's numbers.
const (
	ice = iota
	block
	startCell
	goalCell
)

var moves = [4]int{side, -1, 1, -side} // down, left, right, up: d and 3-d are opposite

func index(p grid.Point) int { return (p.Y+frame)*side + p.X + frame }

type array [side * side]uint8

// A rink is a board as a program holds it.
type rink struct {
	cells         array
	width, height int // its idea of the bounds
	from, to      int // the start and the goal
}

func (r *rink) inside(at int) bool {
	return uint(at%side-frame) < uint(r.width) && uint(at/side-frame) < uint(r.height)
}

func (w *walk) load(g *grid.Grid) {
	if w.reshape {
		swapped := g.Map(g.Height, g.Width, func(p grid.Point) grid.Point {
			i := p.Y*g.Width + p.X
			return grid.Point{X: i % g.Height, Y: i / g.Height}
		})
		g = &swapped
	}
	if w.leftOver == 0 {
		w.cells = array{}
	} else if !w.staleGoal || w.leftOver == oldBlocks {
		w.cells[w.to] = ice
	}
	if w.leftOver != oldBlocks {
		for y := range g.Height {
			clear(w.cells[index(grid.Point{Y: y}):][:g.Width])
		}
	}
	for p := range g.EachBlock {
		w.cells[index(p)] = block
	}
	w.from, w.to = index(g.Start), index(g.Goal)
	w.cells[w.from], w.cells[w.to] = ice, goalCell
	if w.start != 0 {
		w.cells[w.from] = startCell
	}
	w.width, w.height = min(g.Width, cmp.Or(w.maxWidth, side)), min(g.Height, cmp.Or(w.maxHeight, side))
	if w.swapBounds {
		w.width, w.height = w.height, w.width
	}
	if w.leftOver == allOutside && !w.swapBounds {
		w.width, w.height = grid.ContestMaxSize, grid.ContestMaxSize
	}
	for at := 0; w.edge == edgeStopsOnce && at < len(w.cells); at++ {
		if !w.inside(at) {
			w.cells[at] = block
		}
	}
}

// A slide is the outcome of a throw.
type slide struct {
	legal, won bool
	stop       int
	broke      int // a cell, or 0 for none
}

// throw works out a throw from a cell in the direction with the given index.
func (w *walk) throw(from, d int) slide {
	w.steps++
	step := moves[d]
	at := from
	if w.touch == touchJumps && w.cells[at+step] == block && w.inside(at+step) {
		at += step
	}
	for ; ; at += step {
		next := at + step
		if uint(next) >= uint(len(w.cells)) {
			return slide{stop: at}
		}
		cell, moved := w.cells[next], at != from
		if !w.inside(next) && (cell == ice || w.leftOver != justOutside && w.edge != edgeStopsOnce) {
			return slide{legal: w.edge == edgeStops && moved, won: w.goal == stopOnGoalOrEdge && at == w.to, stop: at}
		}
		switch {
		case cell == ice, cell == goalCell && w.goal != 0:
		case cell == goalCell:
			return slide{won: true, stop: at}
		case cell == startCell && w.start == startLoses:
			return slide{}
		case cell == startCell && w.start == startIsWall, w.solid:
			return slide{legal: moved, stop: at}
		default:
			legal := moved || w.touch == touchBreaks || cell == startCell && (w.start == startIsLoose || w.start == startHardens)
			return slide{legal: legal, won: w.goal != 0 && at == w.to, stop: at, broke: next}
		}
	}
}

// hammerThrows returns the throws that it takes to go straight at the goal, if
// the program does that from here.
func (w *walk) hammerThrows(from int) (throws int, ok bool) {
	step := cmp.Compare(w.to, from)
	if from%side == w.to%side {
		step *= side
	} else if from/side != w.to/side {
		return 0, false
	}
	for at := from + step; at != w.to; at += step {
		throws += int(w.cells[at])
	}
	return throws + 1, w.hammer == hammerAlways || w.cells[from+step] != block
}
