package mistake

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// How a Program searches.

const (
	noPruning = 1 << 20 // as a Program's slack
	noRoute   = 1 << 10
	noThrow   = 4 // the direction that led to the start
)

type walk struct {
	*Program
	rink
	directions  [4]uint8
	limit, best int
	steps, most int
	seen        [side * side][5]uint8 // the depth of the visit, plus 1
}

func (w *walk) search(most int) int {
	w.limit, w.best, w.steps, w.most = grid.ContestLimit+w.extraThrows, noRoute, 0, most
	if w.directions = w.order; w.order == [4]uint8{} {
		w.directions = [4]uint8{0, 1, 2, 3}
	}
	if w.visit != 0 {
		clear(w.seen[:])
	}
	if w.visit == visitCell && !w.startUnseen {
		w.seen[w.from][0] = 1
	}
	if w.breadthFirst {
		w.spread()
	} else {
		w.dive(w.from, 0, noThrow)
	}
	switch {
	case w.steps > most:
		return Undecided
	case w.best > w.limit:
		return -1
	}
	return w.best
}

// mark returns the note that the program keeps of a throw, or nil.
func (w *walk) mark(from, d int, s slide) *uint8 {
	switch w.visit {
	case visitCell:
		return &w.seen[s.stop][0]
	case visitArrival:
		return &w.seen[s.stop][d]
	case visitDeparture:
		return &w.seen[from][d]
	}
	return nil
}

// revisit reports whether a mark bars a visit after the given number of throws.
func (w *walk) revisit(mark *uint8, made int) bool {
	if mark == nil || *mark == 0 {
		return false
	}
	before := int(*mark) - 1
	return w.marks <= markPath || before < made || before == made && w.marks == markDepth
}

func (w *walk) barred(d, last int) bool { return w.noRepeat && d == last || w.noReverse && d == 3-last }

func (w *walk) over() bool {
	return w.steps > w.most || w.best != noRoute && (w.take == takeFirst || w.take == takeFirstNear)
}

func (w *walk) win(throws int) {
	if throws <= w.limit+w.overshoot && (throws < w.best || w.take == takeLast) {
		w.best = throws
	}
}

// dive is a depth-first search.
func (w *walk) dive(from, made, last int) {
	if w.hammer != 0 {
		if throws, ok := w.hammerThrows(from); ok {
			w.win(made + throws)
			return
		}
	}
	for d := 0; d < 4 && w.take == takeFirstNear; d++ {
		if w.throw(from, d).won {
			w.win(made + 1)
		}
	}
	for _, direction := range w.directions {
		d := int(direction)
		if w.over() || w.barred(d, last) {
			continue
		}
		s := w.throw(from, d)
		if w.visit == visitDeparture && w.revisit(w.mark(from, d, s), made+1) {
			continue
		}
		if s.won {
			if w.marksWins {
				*w.mark(from, d, s) = uint8(made + 2)
			}
			w.win(made + 1)
		} else if s.legal {
			w.follow(from, d, s, made+1)
		} else if w.marksBarred {
			*w.mark(from, d, s) = uint8(made + 2)
		}
		if s.won && w.leave {
			return
		}
	}
}

// follow goes on after a throw that stopped on the board.
func (w *walk) follow(from, d int, s slide, made int) {
	mark := w.mark(from, d, s)
	deeper := made < w.limit+w.overshoot && made+1-w.slack < w.best
	if !deeper && !w.eager || w.revisit(mark, made) {
		return
	}
	if mark != nil {
		*mark = uint8(made + 1)
	}
	was := w.cells[s.broke]
	if w.start == startHardens {
		was = block
	}
	w.cells[s.broke] = ice
	if deeper {
		w.dive(s.stop, made, d)
	}
	if !w.noUndo {
		w.cells[s.broke] = was
	}
	if w.marks == markPath {
		*mark = 0
	}
}

// spread is a breadth-first search.
func (w *walk) spread() {
	type position struct {
		at   int
		gaps []int
	}
	level := []position{{at: w.from}}
	for made := 1; made <= w.limit && !w.over(); made++ {
		var next []position
		for _, p := range level {
			w.set(p.gaps, ice)
			for _, direction := range w.directions {
				s := w.throw(p.at, int(direction))
				mark := w.mark(p.at, int(direction), s)
				switch {
				case w.visit == visitDeparture && w.revisit(mark, made):
				case s.won:
					w.win(made)
				case s.legal && !w.revisit(mark, made):
					*mark = uint8(made + 1)
					next = append(next, position{s.stop, append(slices.Clip(p.gaps), s.broke)})
				case w.marksBarred:
					*mark = uint8(made + 1)
				}
			}
			w.set(p.gaps, block)
		}
		if level = next; w.best != noRoute {
			return
		}
	}
}

func (w *walk) set(cells []int, to uint8) {
	for _, at := range cells {
		w.cells[at] = to
	}
}
