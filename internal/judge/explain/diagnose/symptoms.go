package diagnose

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// Two mistakes take forms that no model predicts, and are known by their symptoms.

// placed returns the boards on ice of one size, in one of its four corners.
func placed(boards []grid.Grid, size, corner int) (all []grid.Grid) {
	for _, g := range boards {
		all = append(all, g.Placed(size, size, grid.Point{X: corner % 2 * (size - g.Width), Y: corner / 2 * (size - g.Height)}))
	}
	return all
}

// leftOverCells: the fault needs an earlier board that is larger, and the program is
// right on files whose boards can leave nothing behind, being all of one size.
func (s *study) leftOverCells(f Fault) bool {
	earlier, last := f.Boards[0], f.Boards[len(f.Boards)-1]
	if len(f.Boards) > 3 || earlier.Width <= last.Width && earlier.Height <= last.Height {
		return false
	}
	return !slices.ContainsFunc([]int{6, 7, 8}, func(size int) bool {
		return s.fails(placed(s.lightFile(size, (*suite.Maker).Long), size, 0))
	})
}

// smallArrays: the fault needs a large board, and the program is right on the small
// ones. Set on 10×10 of ice they still pass, or else it may be the second digit of
// the size that is misread. On 20×20 they fail, or the fault needs nearly that size.
func (s *study) smallArrays(f Fault, small []grid.Grid) bool {
	const size = grid.ContestMaxSize
	if !slices.ContainsFunc(f.Boards, mistake.IsLarge) || s.fails(placed(small, mistake.SmallSize+1, 0)) {
		return false
	}
	return slices.ContainsFunc(f.Boards, func(g grid.Grid) bool { return max(g.Width, g.Height) >= size-1 }) ||
		slices.ContainsFunc([]int{0, 1, 2, 3}, func(corner int) bool { return s.fails(placed(small, size, corner)) })
}
