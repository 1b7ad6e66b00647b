package mistake

import (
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
	seen        []uint8 // marksPerCell for each cell: the depth of the visit, plus 1
	results     []int   // the memo, by cell; 0 for none
}

func (w *walk) search(most int) int {
	w.limit, w.best, w.steps, w.most = grid.ContestLimit+w.extraThrows, noRoute, 0, most
	if w.directions = w.order; w.order == [4]uint8{} {
		w.directions = [4]uint8{0, 1, 2, 3}
	}
	if w.visit != 0 {
		w.seen = zeroed(w.seen, side*side*w.marksPerCell())
	}
	if w.visit == visitCell && !w.startUnseen {
		*w.seenAt(w.from, 0) = 1
	}
	switch {
	case w.sharing != 0:
		w.spreadOnOneBoard()
	case w.breadthFirst:
		w.spread()
	case w.memo != 0:
		w.results = zeroed(w.results, side*side)
		w.best = w.recall(w.from, 0)
	default:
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

// zeroed returns a slice of n zeros, and reuses the old one if there is one.
func zeroed[T any](old []T, n int) []T {
	if old == nil {
		return make([]T, n)
	}
	clear(old)
	return old
}

func (w *walk) marksPerCell() int {
	if w.visit == visitCellAndCount {
		return w.limit + w.overshoot + 1
	}
	return len(moves)
}

func (w *walk) seenAt(cell, slot int) *uint8 { return &w.seen[cell*w.marksPerCell()+slot] }

// mark returns the note that the program keeps of a throw, or nil.
func (w *walk) mark(from, d int, s slide, made int) *uint8 {
	switch w.visit {
	case visitCell:
		return w.seenAt(s.stop, 0)
	case visitArrival:
		return w.seenAt(s.stop, d)
	case visitDeparture:
		return w.seenAt(from, d)
	case visitCellAndCount:
		return w.seenAt(s.stop, made)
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
		if w.visit == visitDeparture && w.revisit(w.mark(from, d, s, made), made+1) {
			continue
		}
		if s.won {
			if w.marksWins {
				*w.mark(from, d, s, made) = uint8(made + 2)
			}
			w.win(made + 1)
		} else if s.legal {
			w.follow(from, d, s, made+1)
		} else if w.marksBarred {
			*w.mark(from, d, s, made) = uint8(made + 2)
		}
		if s.won && w.leave {
			return
		}
	}
}

// follow goes on after a throw that stopped on the board.
func (w *walk) follow(from, d int, s slide, made int) {
	mark := w.mark(from, d, s, made)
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
