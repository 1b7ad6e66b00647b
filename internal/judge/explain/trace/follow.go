package trace

import (
	"cmp"
	"slices"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite/shrink"
)

// A Fault is a file whose last board the program gets wrong.
type Fault struct {
	Boards  []grid.Grid
	Printed []string // the words of the program's output; nil if it did not end well
	Answer  int      // its answer to the last board, if it printed one
	Route   string   // that board's shortest within the limit, or ""

	Remembers  bool                 // its answers are those of a search that remembers cells
	NotPutBack bool                 // or of one that does not put blocks back
	Others     []grid.Grid          // more boards that it got wrong
	IsWrong    func(grid.Grid) bool // runs the program itself on a board
}

// Follow returns the first departure on the failing board, or else on another one, or nil if the calls cannot be read.
func Follow(run Run, f Fault) (*Departure, error) {
	s, err := learn(run)
	if s == nil {
		return nil, err
	}
	s.remembers = s.remembers || f.Remembers
	s.goesOnAfter[notPutBack] = s.goesOnAfter[notPutBack] || f.NotPutBack
	d, err := s.onFailingBoard(run, f)
	if err != nil {
		return nil, err
	}
	// Blocks that are not put back spoil nearly every search, so they come before a second fault.
	if d != nil && !d.OnRoute && (d.NotPutBack || !s.goesOnAfter[notPutBack]) {
		return d, nil
	}
	return cmp.Or(s.onAnotherBoard(run, f), d), nil
}

func (s *style) onFailingBoard(run Run, f Fault) (*Departure, error) {
	t, err := run(f.Boards)
	if err != nil {
		return nil, err
	}
	if f.Printed != nil && !t.Cut && !slices.Equal(t.Printed, f.Printed) {
		return nil, nil // the copy answers otherwise, so its calls need not be the program's
	}
	calls := t.Outermost[s.function]
	last := len(f.Boards) - 1
	if last > 0 {
		earlier, err := run(f.Boards[:last])
		if err != nil || earlier.Cut {
			return nil, err
		}
		calls = calls[min(len(calls), len(earlier.Outermost[s.function])):]
	}
	// After other boards, or in a search that was cut short, a missing call says little.
	if last > 0 || t.Cut || f.Printed == nil || len(calls) == 0 {
		return s.wrongCall(f.Boards[last], calls), nil
	}
	d := s.inWholeSearch(f, calls)
	if d != nil && d.Near == 0 {
		d.File, d.Near = s.recursion.File, s.recursion.Line
	}
	return d, nil
}

// inWholeSearch is for one board, of which every call is known.
func (s *style) inWholeSearch(f Fault, calls []*Call) *Departure {
	board := f.Boards[0]
	var missing *Departure
	if f.Route != "" {
		missing = s.missingThrow(board, calls, f.Route)
	}
	wrong := s.wrongCall(board, calls)
	if isTooLow := f.Answer >= 0 && (f.Route == "" || f.Answer < len(f.Route)); !isTooLow {
		return cmp.Or(wrong, missing)
	}
	// A false best may have cut the search short, so here a missing throw is no lead.
	followsRightRoute := missing != nil && missing.OnRoute
	return cmp.Or(s.believedRoute(board, calls, f.Answer, followsRightRoute), wrong)
}

// onAnotherBoard returns a wrong call on a shrunk board. It prefers a board that gets a wrong answer too.
func (s *style) onAnotherBoard(run Run, f Fault) *Departure {
	if len(s.departsOn) == 0 {
		return nil
	}
	wantsNotPutBack := s.goesOnAfter[notPutBack]
	departure := func(g grid.Grid) *Departure {
		t, _ := run([]grid.Grid{g}) // a run that fails has no calls
		d := s.wrongCall(g, t.Outermost[s.function])
		if d == nil || wantsNotPutBack && !d.NotPutBack {
			return nil
		}
		d.OtherBoard = &g
		return d
	}
	departsAndIsWrong := func(g grid.Grid) bool { return departure(g) != nil && f.IsWrong(g) }
	departs := func(g grid.Grid) bool { return departure(g) != nil }
	candidates := slices.Concat(f.Others, s.departsOn)
	for _, shows := range []func(grid.Grid) bool{departsAndIsWrong, departs} {
		if i := slices.IndexFunc(candidates, shows); i >= 0 {
			return departure(shrunk(candidates[i], shows))
		}
	}
	return nil
}

func shrunk(g grid.Grid, shows func(grid.Grid) bool) grid.Grid {
	const allowed = 15 * time.Second
	deadline := time.Now().Add(allowed)
	return shrink.File([]grid.Grid{g}, func(boards []grid.Grid) bool {
		return time.Now().Before(deadline) && shows(boards[0])
	})[0]
}
