package mistake

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// An attempt is a throw as the rules end it, for a slip to change.
type attempt struct {
	slide
	from, step int
}

func (t *attempt) moved() int       { return (t.stop - t.from) / t.step }
func (t *attempt) hits() bool       { return t.legal }
func (t *attempt) wins() bool       { return t.won }
func (t *attempt) isBarred() bool   { return !t.legal && t.broke != 0 }
func (t *attempt) leaves() bool     { return !t.legal && !t.won && t.broke == 0 }
func (t *attempt) winsAtOnce() bool { return t.won && t.moved() == 0 }

// when returns a change to the throws that end in a given way.
func when(ends func(*attempt) bool, change func(*attempt)) func(*walk, *attempt) {
	return func(_ *walk, t *attempt) {
		if ends(t) {
			change(t)
		}
	}
}

func anyThrow(*attempt) bool { return true }
func cancel(t *attempt)      { t.slide = slide{} }

// overGoal slides again, as if the goal were ice.
func overGoal(ends func(*attempt) bool) func(*walk, *attempt) {
	return func(w *walk, t *attempt) {
		if ends(t) {
			w.cells[w.to] = ice
			t.slide = w.slide(t.from, t.step, nil)
			w.cells[w.to] = goalCell
		}
	}
}

func throwSlips() []Slip {
	const (
		stop, goal, count = "the cell that the search goes on from", "where the goal is tested for", "what is added to the count"
		touching, early   = "the test for a touching block", "a return or a break that should be a continue"
		abandons          = " ended the loop over the directions"
	)
	hits, wins, leaves := (*attempt).hits, (*attempt).wins, (*attempt).leaves
	all := []Slip{
		{AsIf: "were never made", Place: "the loop over the directions, or that direction's entry or branch", change: when(anyThrow, cancel)},
		{AsIf: "stopped on the block, and not before it", Place: stop, change: when(hits, func(t *attempt) { t.stop = t.broke })},
		{AsIf: "stopped one cell beyond the block", Place: stop, change: when(hits, func(t *attempt) { t.stop = t.broke + t.step })},
		{AsIf: "stopped two cells before the block", Place: stop, change: when(hits, func(t *attempt) { t.stop -= t.step })},
		{AsIf: "left the stone where it was", Place: stop, change: when(hits, func(t *attempt) { t.stop = t.from })},
		{AsIf: "could break a block that the stone touches", Place: touching, change: when((*attempt).isBarred, func(t *attempt) { t.legal = true })},
		{AsIf: "had to move the stone two cells", Place: touching, change: when(hits, func(t *attempt) { t.legal = t.moved() > 1 })},
		{AsIf: "ended the route when it hits a block", Place: "the test for a block, or the call after it", change: when(hits, cancel)},
		{AsIf: "did not remove the block that it hits", Place: "the line that removes it", change: when(hits, func(t *attempt) { t.broke = 0 })},
		{AsIf: "were stopped by the edge", Place: "what happens when the stone leaves the board", change: when(leaves, func(t *attempt) { t.legal = t.moved() > 0 })},
		{AsIf: "could not win", Place: goal, change: when(wins, cancel)},
		{AsIf: "slid over the goal", Place: goal, change: overGoal(wins)},
		{AsIf: "missed a goal next to the stone", Place: "the test on the first cell, which must bar only a block", change: when((*attempt).winsAtOnce, cancel)},
		{AsIf: "missed a goal next to the stone", Place: "the first cell of a slide, which may be the goal", change: overGoal((*attempt).winsAtOnce)},
		{AsIf: "counted twice when it wins", Place: count, change: when(wins, func(t *attempt) { t.extra = 1 })},
		{AsIf: "did not count when it wins", Place: count, change: when(wins, func(t *attempt) { t.extra = -1 })},
		{AsIf: "counted twice when it hits a block", Place: count, change: when(hits, func(t *attempt) { t.extra = 1 })},
		{AsIf: "did not count when it hits a block", Place: count, change: when(hits, func(t *attempt) { t.extra = -1 })},
	}
	neverBack := Slip{AsIf: "never put its block back", Place: "the line after the recursive call", change: when(hits, func(t *attempt) { t.neverBack = true })}
	pruned := neverBack
	pruned.prunes = true
	for _, s := range []Slip{
		{AsIf: "that leaves the board" + abandons, Place: early, change: when(leaves, func(t *attempt) { t.abandons = true })},
		{AsIf: "that leaves the board" + abandons, Place: early, change: when(leaves, func(t *attempt) { t.abandons = t.moved() > 0 })},
		{AsIf: "that leaves the board at once" + abandons, Place: early, change: when(leaves, func(t *attempt) { t.abandons = t.moved() == 0 })},
		{AsIf: "that a touching block bars" + abandons, Place: early, change: when((*attempt).isBarred, func(t *attempt) { t.abandons = true })},
		{AsIf: "that cannot begin" + abandons, Place: early, change: when(anyThrow, func(t *attempt) { t.abandons = t.moved() == 0 })},
		{AsIf: "that hits a block" + abandons, Place: "a return or a break after the recursive call", change: when(hits, func(t *attempt) { t.abandons = true })},
		neverBack, pruned,
	} {
		for _, p := range inEveryOrder(Program{}) {
			s.order = p.order
			all = append(all, s)
		}
	}
	return all
}

// wrapping makes a throw again with Python's negative indices. Those do not fit the
// array, so a stone that rests on one has a flag added to its cell for each.
func wrapping(x, y bool) func(*walk, *attempt) {
	const negativeX, negativeY = side * side, 2 * side * side
	return func(w *walk, t *attempt) {
		flags, cell := t.from/negativeX, t.from%negativeX
		p := grid.Point{X: cell%side - frame - flags%2*w.width, Y: cell/side - frame - flags/2*w.height}
		t.slide = slide{stop: t.from}
		for {
			p = rules.Directions[slices.Index(moves[:], t.step)].Next(p)
			wrapped, flag := p, 0
			if x && p.X < 0 {
				wrapped.X, flag = p.X+w.width, flag+negativeX
			}
			if y && p.Y < 0 {
				wrapped.Y, flag = p.Y+w.height, flag+negativeY
			}
			switch at := index(wrapped); {
			case !w.inside(at):
				return
			case w.cells[at] != ice:
				t.won, t.legal, t.broke = at == w.to, at != w.to && t.stop != t.from, at
				return
			default:
				t.stop = at + flag
			}
		}
	}
}
