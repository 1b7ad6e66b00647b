package curling

import (
	"context"
	"errors"
	"fmt"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/design"
	"github.com/curling/curling/internal/solve/search"
)

// ErrNoMend says that [Mend] has proved that no change to the cells which are not kept meets the options.
var ErrNoMend = design.ErrNoMend

// Mend returns the board with as few cells changed between ice and block as it can
// find, so that it meets the options. The size, the start, the goal and the cells in Keep
// stay, and a board that meets them already comes back as it is. Any length from Throws to
// MostThrows will do, or any at all if they are 0. The sizes, Boards and Progress
// are not used, and Hardest is an error.
//
// With Tidy alone it only removes blocks, also from a board that has no route.
//
// If up to 20 cells may change it tries every board, and may return [ErrNoMend].
// It refuses a start and a goal that plainly rule the options out. Give ctx a
// deadline: if it ends first, Mend returns ctx's error, and the board as it was or,
// if only Tidy was left to do, as far as that had got.
func Mend(ctx context.Context, b Board, o GenerateOptions) (Board, error) {
	o.Width, o.Height, o.MostWidth, o.MostHeight, o.Boards = b.Width(), b.Height(), 0, 0, 1
	switch {
	case b.grid.Width == 0:
		return b, errZeroBoard
	case o.Hardest:
		return b, errors.New("a board cannot be mended into the hardest")
	}
	if err := o.checkRanges(); err != nil {
		return b, err
	}
	request := o.request()
	if err := o.checkEnds(b.grid.Start, b.grid.Goal); err != nil && !request.OnlyTidies() {
		return b, err
	}
	if request.OnlyTidies() && !request.Symmetry.Holds(&b.grid) {
		return b, errors.New("its blocks lack that symmetry, and tidying only removes blocks")
	}
	request.Kept = map[grid.Point]bool{}
	for _, p := range o.Keep {
		if !b.grid.Contains(grid.Point(p)) {
			return b, fmt.Errorf("the kept cell in row %d, column %d is not on the board", p.Y+1, p.X+1)
		}
		request.Kept[grid.Point(p)] = true
	}
	mended, err := design.Mend(search.StopWith(ctx), b.grid, request)
	if errors.Is(err, design.ErrStopped) {
		err = ctx.Err()
	}
	return Board{mended}, err
}

// checkEnds refuses a start and a goal with which no blocks can meet the options.
func (o *GenerateOptions) checkEnds(start, goal grid.Point) error {
	across, down := max(start.X-goal.X, goal.X-start.X), max(start.Y-goal.Y, goal.Y-start.Y)
	inCorner := (goal.X == 0 || goal.X == o.Width-1) && (goal.Y == 0 || goal.Y == o.Height-1)
	switch {
	case inCorner && across > 0 && down > 0: // a stone rests on an edge only after sliding along it
		return errors.New("no blocks can lead the stone into a corner unless it starts on one of that corner's edges, " +
			"so move the goal or the start")
	case across+down == 1 && (o.Throws > 1 || o.LeastDifficulty > 0):
		return errors.New("the start touches the goal, so one throw wins whatever the blocks are")
	}
	return nil
}
