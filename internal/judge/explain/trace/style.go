package trace

import (
	"maps"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A style is how a program's calls stand for positions. It is learnt on a few boards.
type style struct {
	function int
	x, y     int // which arguments are the column and the row
	origin   int // the number of the first row and column

	count     int // which argument counts the throws
	countStep int // what a throw adds to it: 1, -1, or 0 if there is no such argument

	passesBlock       bool // a call names the block that was hit, and the stone stands before it
	callsAgainInPlace bool // for the same position, as for each direction
	remembers         bool // it never searches on from a cell twice after as many throws
	// goesOnAfter has the kinds of illegal call from which it searches on. Calls of other
	// kinds are made first and turned down afterwards, which is no fault.
	goesOnAfter map[kind]bool

	recursion Call        // any call that stands for a throw
	departsOn []grid.Grid // the known boards on which it makes a wrong call
}

// Each known board has a start whose row and column differ, and room to go on in every
// direction. The first has no block near its start. On the others the stone can touch
// a block, and lose. The fourth has many ways to the same cell. On the last, any order
// of directions leads through a cell whose block an earlier branch has broken.
var knownBoards = []string{
	"G....#...../.#......#../.........../.........../.#...S....#/.........../..#......#./.#......#../.....#.....",
	"...#../#....#/...#.#/#....#/.#.#../#...../..#S.#/#....#/...#../.#..#G",
	".#..#...#./#.#.....#./#....S..../.....#..../.#..#.#.#./G..#.#....",
	"G.###../.#.#.#./#..S..#/.#...#./..###..",
	"G................../#######..S..#######/...................",
}

// learn returns nil if no function's arguments follow the stone from stop to stop.
func learn(run Run) (*style, error) {
	var boards []grid.Grid
	var traces []Trace
	for _, sketch := range knownBoards {
		boards = append(boards, grid.FromSketch(sketch))
		t, err := run(boards[len(boards)-1:])
		if err != nil {
			return nil, err
		}
		traces = append(traces, t)
	}
	for _, function := range slices.Sorted(maps.Keys(traces[0].Outermost)) {
		arguments := len(traces[0].Outermost[function][0].Arguments)
		for pair := range arguments * arguments {
			for origin := range 3 {
				s := &style{function: function, x: pair / arguments, y: pair % arguments, origin: origin}
				if s.fits(boards, traces) {
					s.learnHabits(boards, traces)
					return s, nil
				}
			}
		}
	}
	return nil, nil
}

func (s *style) cellOf(c *Call) grid.Point {
	return grid.Point{X: c.argument(s.x) - s.origin, Y: c.argument(s.y) - s.origin}
}

// fits reports whether every search begins on the start, and the calls from there go
// to where throws end, rather than one cell at a time.
func (s *style) fits(boards []grid.Grid, traces []Trace) bool {
	thrown, stepped := 0, 0
	for i, g := range boards {
		calls := traces[i].Outermost[s.function]
		if len(calls) == 0 || s.cellOf(calls[0]) != g.Start {
			return false
		}
		for _, c := range s.leaving(calls, g.Start) {
			to := s.cellOf(c)
			if slices.ContainsFunc(legalThrows(&g), func(t rules.Throw) bool { return to.Distance(t.Gap) <= 1 && to.Distance(g.Start) > 1 }) {
				thrown, s.recursion = thrown+1, *c
			} else if to.Distance(g.Start) == 1 && i == 0 {
				stepped++
			}
		}
	}
	return thrown > 0 && thrown > stepped
}

// leaving returns the first calls, among the given ones and within them, that are not on a cell.
func (s *style) leaving(calls []*Call, cell grid.Point) (found []*Call) {
	for _, c := range calls {
		if s.cellOf(c) == cell {
			found = append(found, s.leaving(c.Inner, cell)...)
		} else {
			found = append(found, c)
		}
	}
	return found
}

func (s *style) learnHabits(boards []grid.Grid, traces []Trace) {
	s.callsAgainInPlace = slices.ContainsFunc(traces[0].Outermost[s.function], func(outer *Call) bool {
		return slices.ContainsFunc(outer.Inner, func(c *Call) bool { return s.cellOf(c) == boards[0].Start })
	})
	s.learnWhatIsPassed(boards, traces)
	s.goesOnAfter = map[kind]bool{}
	var moves []move
	var visits [][]visit
	for i, g := range boards {
		calls := traces[i].Outermost[s.function]
		moves = append(moves, s.moves(g, calls)...)
		visits = append(visits, s.visits(g, calls))
	}
	s.noteIllegalMoves(moves)
	s.remembers = len(s.goesOnAfter) == 0 && (neverRepeats(visits, false) || neverRepeats(visits, true))
	s.learnCount(slices.DeleteFunc(moves, func(m move) bool { return m.fault != legal }))
	for i, g := range boards {
		if s.wrongCall(g, traces[i].Outermost[s.function]) != nil {
			s.departsOn = append(s.departsOn, g)
		}
	}
}

// learnWhatIsPassed finds out whether a call names the block in place of the stop. If the first calls
// do, those after them tell whether the stone is then taken to stand before the block, or on it.
func (s *style) learnWhatIsPassed(boards []grid.Grid, traces []Trace) {
	votes := 0
	for i, g := range boards {
		for _, c := range s.leaving(traces[i].Outermost[s.function], g.Start) {
			for _, t := range legalThrows(&g) {
				if s.cellOf(c) == t.Gap {
					votes += s.goesOnFromStop(c, t)
				}
			}
		}
	}
	s.passesBlock = votes > 0
}

// goesOnFromStop counts the inner calls that only the throw's stop is in line with, less those that it is not.
func (s *style) goesOnFromStop(c *Call, t rules.Throw) (votes int) {
	for _, next := range s.leaving(c.Inner, t.Gap) {
		isInLine := func(p grid.Point) bool { return p.X == s.cellOf(next).X || p.Y == s.cellOf(next).Y }
		switch {
		case !isInLine(t.To):
			votes--
		case !isInLine(t.Gap):
			votes++
		}
	}
	return votes
}

// learnCount looks for an argument that every throw moves the same way, and takes the
// one that most often moves by just 1.
func (s *style) learnCount(moves []move) {
	const leastMoves = 8
	if len(moves) < leastMoves {
		return
	}
	most := 0
	for argument := range moves[0].Arguments {
		for _, step := range []int{1, -1} {
			stalls := slices.ContainsFunc(moves, func(m move) bool { return m.change(argument)*step < 1 })
			exact := len(slices.DeleteFunc(slices.Clone(moves), func(m move) bool { return m.change(argument) != step }))
			if !stalls && exact > most {
				s.count, s.countStep, most = argument, step, exact
			}
		}
	}
}

func (s *style) noteIllegalMoves(moves []move) {
	for _, m := range moves {
		// No style of program stops on ice beyond a block, only to turn the call down.
		stopsBeyondGap := m.fault == notPutBack && !m.now.Block(s.cellOf(m.Call))
		if m.fault != legal && len(m.Inner) > 0 || stopsBeyondGap {
			s.goesOnAfter[m.fault] = true
		}
	}
}
