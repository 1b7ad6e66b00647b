package scan

import (
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/words"
)

// contestCells is the counterpart of grid.PictureCells.
const contestCells = "0123"

// A filler puts cells on a board in reading order, and sees to it that there is
// one start and one goal.
type filler struct {
	g     *grid.Grid
	cells int
	marks [2]bool // start, goal
}

var markNames = [2]string{"start", "goal"}

// put sets the next cell to one of the contest's numbers.
func (f *filler) put(s *Scanner, line, cell int) *Error {
	p := grid.Point{X: f.cells % f.g.Width, Y: f.cells / f.g.Width}
	f.cells++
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

// finish checks the whole board, which began on the given line.
func (f *filler) finish(s *Scanner, line int, alphabet string) error {
	for i, there := range f.marks {
		if !there {
			return s.faultf(line, "no %s: no cell is %c", markNames[i], alphabet[2+i])
		}
	}
	return nil
}

// rowLength words the fault of a row that is not as wide as its authority says.
func (s *Scanner) rowLength(line, row, cells, width int, authority string) *Error {
	fault := "long"
	if cells < width {
		fault = "short"
	}
	return s.faultf(line, "%s row: row %d has %s, but %s %d", fault, row, words.Count(cells, "cell"), authority, width)
}
