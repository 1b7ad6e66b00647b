package clue

import (
	"cmp"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A slip is a plain search that is wrong in one way. Each of its functions replaces
// one part of the right search, and may be nil.
type slip struct {
	asIf, look string // the two halves of its sentence

	only  string                                          // the letters of the throws that the next three apply to; "" for all
	step  func(rules.Direction, grid.Point) grid.Point    // the next cell
	cell  func(*grid.Grid, grid.Point) (grid.Point, bool) // where a place is looked up, if it is on the board
	throw func(*throw)                                    // changes what a throw did

	board  func(*grid.Grid) bool // changes what was read; false if there is no telling what then happens
	limit  int                   // if not the contest's
	byCost bool                  // the limit is on the answer, and not on the throws

	// These change what only some slips find.
	order  [4]rules.Direction
	prunes bool // it stops a branch at the best answer so far
}

// How a slide ends.
const (
	offBoard = iota
	barred
	hit
	won
	overGoal // no ending: slide again, as if the goal were ice
)

type throw struct {
	way           rules.Direction
	end           int
	from, to, gap grid.Point
	cells, cost   int

	stays, neverBack bool // the block is not removed; is not put back
	abandons         bool // no later direction is tried from here
}

const (
	undecided = -1 << 30
	mostSteps = 30_000
)

type walk struct {
	*slip
	board       grid.Grid
	best, steps int
}

// answer returns what the slip prints, or undecided.
func (s *slip) answer(g grid.Grid) int {
	if s.board != nil && !s.board(&g) {
		return undecided
	}
	w := walk{slip: s, board: g, best: mostSteps}
	w.dive(g.Start, 0, 0)
	switch {
	case w.steps > mostSteps:
		return undecided
	case w.best == mostSteps:
		return -1
	}
	return w.best
}

func (w *walk) dive(from grid.Point, made, cost int) {
	limit := cmp.Or(w.limit, grid.ContestLimit)
	if w.byCost && cost >= limit || !w.byCost && made >= limit || w.prunes && cost >= w.best {
		return
	}
	for _, way := range cmp.Or(w.order, rules.Directions) {
		if w.steps++; w.steps > mostSteps {
			return
		}
		t := w.slide(from, way, w.board.Goal)
		switch {
		case t.end == won && (!w.byCost || cost+t.cost <= limit):
			w.best = min(w.best, cost+t.cost)
			return
		case t.end == hit:
			w.set(t.gap, t.stays)
			w.dive(t.to, made+1, cost+t.cost)
			w.set(t.gap, !t.neverBack)
		}
		if t.abandons {
			return
		}
	}
}

func (w *walk) set(p grid.Point, block bool) {
	if w.board.Contains(p) && w.board.Block(p) != block {
		w.board.Flip(p)
	}
}

func (w *walk) slide(from grid.Point, way rules.Direction, goal grid.Point) throw {
	step, cell, applies := rules.Direction.Next, onBoard, w.only == "" || strings.ContainsRune(w.only, rune(way))
	if applies && w.step != nil {
		step = w.step
	}
	if applies && w.cell != nil {
		cell = w.cell
	}
	t := throw{way: way, from: from, to: from, cost: 1}
	for inside := true; inside && t.end == offBoard; {
		next := step(way, t.to)
		t.gap, inside = cell(&w.board, next)
		switch {
		case !inside:
		case t.gap == goal:
			t.end = won
			t.cells++
		case !w.board.Block(t.gap):
			t.to = next
			t.cells++
		case t.cells == 0:
			t.end = barred
		default:
			t.end = hit
		}
	}
	if applies && w.throw != nil {
		w.throw(&t)
	}
	if t.end == overGoal {
		return w.slide(from, way, nowhere)
	}
	return t
}

var nowhere = grid.Point{X: -100}

func onBoard(g *grid.Grid, p grid.Point) (grid.Point, bool) { return p, g.Contains(p) }
