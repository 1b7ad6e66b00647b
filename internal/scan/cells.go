package scan

import "github.com/curling/curling/internal/grid"

// A filler puts cells on a board, and sees to it that there is one start and one goal.
type filler struct {
	g     *grid.Grid
	marks [2]bool // start, goal
}

var markNames = [2]string{"start", "goal"}

// put sets a cell to one of the contest's numbers.
func (f *filler) put(s *Scanner, line int, p grid.Point, cell int) error {
	switch cell {
	case 1:
		f.g.Flip(p)
	case 2, 3:
		mark := [2]*grid.Point{&f.g.Start, &f.g.Goal}[cell-2]
		if f.marks[cell-2] {
			return s.faultf(line, "two %ss: at row %d, column %d and at row %d, column %d",
				markNames[cell-2], mark.Y+1, mark.X+1, p.Y+1, p.X+1)
		}
		*mark, f.marks[cell-2] = p, true
	}
	return nil
}

// finish checks the whole board, which began on the given line. The symbols are
// those of its format for the start and the goal.
func (f *filler) finish(s *Scanner, line int, symbols string) error {
	for i, there := range f.marks {
		if !there {
			return s.faultf(line, "no %s: no cell is %c", markNames[i], symbols[i])
		}
	}
	return nil
}
