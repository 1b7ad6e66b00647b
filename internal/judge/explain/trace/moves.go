package trace

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A kind says what is wrong with a call, in words that follow the cell that it goes to.
type kind string

const (
	legal        kind = ""
	staysPut     kind = "where it already is; a block that the stone touches cannot be hit"
	offTheBoard  kind = "which is off the board"
	outOfLine    kind = "which is in neither the same row nor the same column"
	ontoABlock   kind = "which is a block"
	throughBlock kind = "through a block that still stands"
	notPutBack   kind = "through a block that an earlier branch of the search broke, and did not put back"
	overTheGoal  kind = "over the goal, which should have won"
	notStopped   kind = "where no block stops it"
)

// cells is a set of cells.
type cells map[grid.Point]bool

// directionOf returns the way from one cell to another, and false if they are the same or not in line.
func directionOf(from, to grid.Point) (rules.Direction, bool) {
	if from == to || from.X != to.X && from.Y != to.Y {
		return 0, false
	}
	isNearer := func(d rules.Direction) bool { return d.Next(from).Distance(to) < from.Distance(to) }
	return rules.Directions[slices.IndexFunc(rules.Directions[:], isNearer)], true
}

// kindOf says why no throw takes the stone to a cell. Broken has what other branches broke before.
func kindOf(g *grid.Grid, to grid.Point, broken cells) kind {
	d, inLine := directionOf(g.Start, to)
	switch {
	case to == g.Start:
		return staysPut
	case !g.Contains(to):
		return offTheBoard
	case !inLine:
		return outOfLine
	}
	for p := range (rules.Throw{Direction: d, From: g.Start, To: to}).Cells {
		switch {
		case g.Block(p) && broken[p]:
			return notPutBack
		case g.Block(p) && p == to:
			return ontoABlock
		case g.Block(p):
			return throughBlock
		case p == g.Goal && p != to:
			return overTheGoal
		}
	}
	return notStopped
}

// makes reports whether a call stands for a throw.
func (s *style) makes(c *Call, t rules.Throw) bool {
	return s.cellOf(c) == t.To || s.passesBlock && !t.Won && s.cellOf(c) == t.Gap
}

// A move is a call that takes the stone somewhere.
type move struct {
	*Call
	before *Call         // the call of the throw before it, or the outermost one
	route  []rules.Throw // the throws that were made before it
	now    grid.Grid     // the position before it
	fault  kind
	throw  rules.Throw // if it is legal
}

func (m *move) after() grid.Grid {
	g := m.now
	m.throw.Make(&g)
	return g
}

// change returns by how much an argument differs from the throw before.
func (m *move) change(argument int) int { return m.argument(argument) - m.before.argument(argument) }

// moves returns the moves within the outermost calls in order, but for those that win or follow an illegal one.
func (s *style) moves(board grid.Grid, outermost []*Call) []move {
	return s.walk(board, outermost).moves
}

func (s *style) walk(board grid.Grid, outermost []*Call) *moveWalk {
	w := &moveWalk{style: s, broken: cells{}}
	for _, c := range outermost {
		if s.cellOf(c) == board.Start {
			w.within(c, move{before: c, now: board})
		}
	}
	return w
}

type moveWalk struct {
	*style
	moves  []move
	broken cells // by the moves so far, in any branch
}

// within adds the moves inside a call. The template has all that they share.
func (w *moveWalk) within(outer *Call, template move) {
	throws := legalThrows(&template.now)
	for _, c := range outer.Inner {
		cell := w.cellOf(c)
		if w.callsAgainInPlace && (cell == template.now.Start || cell == w.cellOf(outer)) {
			w.within(c, template)
			continue
		}
		m := template
		m.Call = c
		i := slices.IndexFunc(throws, func(t rules.Throw) bool { return w.makes(c, t) })
		if i < 0 {
			m.fault = kindOf(&m.now, cell, w.brokenBefore(&m))
			w.moves = append(w.moves, m)
			w.noteBroken(&m.now, m.now.Start, c)
			continue
		}
		m.throw = throws[i]
		if m.throw.Won {
			continue
		}
		w.moves = append(w.moves, m)
		w.within(c, move{before: c, route: append(slices.Clip(m.route), m.throw), now: m.after()})
		w.broken[m.throw.Gap] = true
	}
}

// noteBroken adds the blocks that an illegal call, and the calls within it, have stopped at.
func (w *moveWalk) noteBroken(board *grid.Grid, from grid.Point, c *Call) {
	d, stop, ok := w.stepOf(board, from, c)
	if !ok {
		return
	}
	if block := d.Next(stop); board.Contains(block) {
		w.broken[block] = true
	}
	for _, inner := range c.Inner {
		w.noteBroken(board, stop, inner)
	}
}

// brokenBefore returns the blocks that earlier branches broke, if the move is what a
// legal throw would be without them. Otherwise its fault is another one, and it returns nil.
func (w *moveWalk) brokenBefore(m *move) cells {
	without := m.now
	for p := range w.broken {
		if without.Block(p) {
			without.Flip(p)
		}
	}
	if slices.ContainsFunc(legalThrows(&without), func(t rules.Throw) bool { return !t.Won && w.makes(m.Call, t) }) {
		return w.broken
	}
	return nil
}

func legalThrows(g *grid.Grid) (throws []rules.Throw) {
	for _, d := range rules.Directions {
		if t, err := rules.Slide(g, d); err == nil {
			throws = append(throws, t)
		}
	}
	return throws
}
