package mistake

import "slices"

// Models of breadth-first searches.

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
				mark := w.mark(p.at, int(direction), s, made)
				switch {
				case w.visit == visitDeparture && w.revisit(mark, made):
				case s.won:
					w.win(made)
				case s.legal && !w.revisit(mark, made):
					*mark = uint8(made + 1)
					next = append(next, position{at: s.stop, gaps: append(slices.Clip(p.gaps), s.broke)})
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

// spreadOnOneBoard is a breadth-first search as for a maze: its queue holds cells, and no boards.
func (w *walk) spreadOnOneBoard() {
	type entry struct{ at, made, broke int }
	for queue := []entry{{at: w.from}}; len(queue) > 0 && !w.over(); queue = queue[1:] {
		e := queue[0]
		if e.made == w.limit {
			return
		}
		if w.sharing == breaksWhenTaken {
			w.cells[e.broke] = ice
		}
		made := e.made + 1
		for _, direction := range w.directions {
			s := w.throw(e.at, int(direction))
			if s.won {
				w.win(made)
				return
			}
			if !s.legal {
				continue
			}
			mark := w.mark(e.at, int(direction), s, made)
			isNew := !w.revisit(mark, made)
			if w.sharing == breaksAlways || w.sharing == breaksIfNew && isNew {
				w.cells[s.broke] = ice
			}
			if !isNew {
				continue
			}
			if mark != nil {
				*mark = uint8(made + 1)
			}
			queue = append(queue, entry{at: s.stop, made: made, broke: s.broke})
		}
	}
}
