package mistake

// recall is a depth-first search that returns the throws still needed, and keeps that by cell.
func (w *walk) recall(from, made int) int {
	tooDeep := made >= w.limit+w.overshoot || w.over()
	if tooDeep && !w.eager {
		return noRoute
	}
	if known := w.results[from]; known != 0 {
		return known
	}
	if tooDeep {
		return noRoute
	}
	if w.memo == memoOnEntry {
		w.results[from] = noRoute
	}
	fewest := noRoute
	for _, direction := range w.directions {
		s := w.throw(from, int(direction))
		if s.won && w.forgetsWins {
			return 1
		}
		if s.won {
			fewest = 1
		} else if s.legal {
			w.cells[s.broke] = ice
			fewest = min(fewest, 1+w.recall(s.stop, made+1))
			w.cells[s.broke] = block
		}
		if s.won && w.leave {
			break
		}
	}
	w.results[from] = fewest
	return fewest
}
