package api

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/curling/curling"
)

// A flip is what changing one cell between ice and block would do.
type flip struct {
	Status string `json:"status"` // "" for the start, the goal and a kept cell
	Throws int    `json:"throws"`
	Unique bool   `json:"unique"`
}

// whatIf answers for as many cells as take a moment, so that the page can fill them
// in as they come. A cell that the request's time does not suffice for is unknown.
func whatIf(ctx context.Context, r *request) (any, error) {
	const moment = 60 * time.Millisecond
	b, flips, began := r.Board, []flip{}, time.Now()
	for i := max(0, r.Cell); i < b.Width()*b.Height() && (len(flips) == 0 || time.Since(began) < moment); i++ {
		p := curling.Point{X: i % b.Width(), Y: i / b.Width()}
		if p == b.Start() || p == b.Goal() || slices.Contains(r.Kept, p) {
			flips = append(flips, flip{})
			continue
		}
		flipped, _ := b.WithBlock(p, !b.Block(p)) // it is a free cell
		result, err := curling.Solve(ctx, flipped, curling.Options{Limit: r.Limit, CountRoutes: 2, Memory: searchMemory})
		if err != nil {
			result.Status = curling.Unknown
		}
		flips = append(flips, flip{result.Status.String(), result.Throws, result.Routes == 1})
	}
	return flips, nil
}

// mend makes a puzzle of the board, of the request's throws if that is not 0.
func mend(ctx context.Context, r *request) (any, error) {
	options := curling.GenerateOptions{Puzzle: true, Throws: r.Throws, Keep: r.Kept, Jobs: 1}
	if r.Limit > 0 && r.Throws > r.Limit {
		return nil, fmt.Errorf("%d throws is over this game's limit of %d", r.Throws, r.Limit)
	}
	if r.Throws == 0 && r.Limit > 0 {
		options.Throws, options.MostThrows = 1, max(1, min(r.Limit, r.Board.Width()*r.Board.Height()-2))
	}
	mended, err := curling.Mend(ctx, r.Board, options)
	if errors.Is(err, context.DeadlineExceeded) {
		err = errors.New("no such puzzle was found in time")
		if len(r.Kept) > 0 {
			err = fmt.Errorf("%w among the cells that are not kept", err)
		}
		if r.Throws > 0 {
			err = fmt.Errorf("%w; clear Throws to allow any length, or try another number", err)
		}
	}
	return mended, err
}
