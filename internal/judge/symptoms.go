package judge

import (
	"context"
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/suite"
)

// Two mistakes take forms that no model predicts, and are known by their symptoms.

// anyFails reports whether the program fails one of the files.
func (j *judge) anyFails(ctx context.Context, files ...[]grid.Grid) (bool, error) {
	trials, err := j.tryAll(ctx, files)
	return slices.ContainsFunc(trials, (*trial).failed), err
}

// placed returns the boards on ice of one size, in one of its four corners.
func placed(boards []grid.Grid, size, corner int) (all []grid.Grid) {
	for _, g := range boards {
		all = append(all, g.Placed(size, size, grid.Point{X: corner % 2 * (size - g.Width), Y: corner / 2 * (size - g.Height)}))
	}
	return all
}

// leftOverCells: the fault needs an earlier board that is larger, and the program is
// right on files whose boards can leave nothing behind, being all of one size.
func (j *judge) leftOverCells(ctx context.Context, fault *trial) (bool, error) {
	earlier, last := fault.Boards[0], fault.Boards[len(fault.Boards)-1]
	if len(fault.Boards) > 3 || earlier.Width <= last.Width && earlier.Height <= last.Height {
		return false, nil
	}
	var files [][]grid.Grid
	for size := 6; size <= 8; size++ {
		files = append(files, placed(j.lightMaker(-size-4, size).Several(grid.ContestBoards, (*suite.Maker).Long), size, 0))
	}
	fails, err := j.anyFails(ctx, files...)
	return !fails, err
}

// smallArrays: the fault needs a large board, and the program is right on all small
// ones. Set on 10×10 of ice they still pass, or else it may be the second digit of
// the size that is misread. On 20×20 they fail, or the fault needs nearly that size.
func (j *judge) smallArrays(ctx context.Context, fault *trial, probes []*trial) (bool, error) {
	small := slices.DeleteFunc(slices.Clone(probes), func(t *trial) bool { return slices.ContainsFunc(t.Boards, isLarge) })
	if !slices.ContainsFunc(fault.Boards, isLarge) || slices.ContainsFunc(small, (*trial).failed) {
		return false, nil
	}
	const size = grid.ContestMaxSize
	boards := small[len(small)-1].Boards
	if fails, err := j.anyFails(ctx, placed(boards, smallSize+1, 0)); fails || err != nil {
		return false, err
	}
	fails, err := j.anyFails(ctx, placed(boards, size, 0), placed(boards, size, 1), placed(boards, size, 2), placed(boards, size, 3))
	return fails || slices.ContainsFunc(fault.Boards, func(g grid.Grid) bool { return longerSide(g) >= size-1 }), err
}

// sizeClue finds a program that fails as soon as a size has two digits. It needs no
// answers, so it serves for crashes too.
func (j *judge) sizeClue(ctx context.Context, fault *trial) ([]string, error) {
	if !slices.ContainsFunc(fault.Boards, isLarge) {
		return nil, nil
	}
	boards := j.lightMaker(-20, smallSize).Several(grid.ContestBoards, (*suite.Maker).Long)
	trials, err := j.tryAll(ctx, [][]grid.Grid{placed(boards, smallSize, 0), placed(boards, smallSize+1, 0)})
	if err != nil || trials[0].failed() || !trials[1].failed() {
		return nil, err
	}
	return []string{fmt.Sprintf("It is right on a file of %d boards of 9×9, and fails it once they have a tenth row and column of ice: it goes wrong when a side is 10 or more.", len(boards))}, nil
}
