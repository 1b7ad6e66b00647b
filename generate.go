package curling

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"

	"github.com/curling/curling/internal/design"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

const maxBoards, maxJobs = 100_000, 1024

// GenerateOptions say what boards [Generate] is to find.
type GenerateOptions struct {
	Width, Height int
	// Throws is the exact length of the shortest route. Set it or Hardest.
	Throws int
	// MostThrows, if set, spreads the boards evenly from Throws to this, easiest first.
	MostThrows int
	// Puzzle asks for nothing but puzzles, as [Rating] defines them. Tidy then keeps
	// them so, and Hardest seeks difficulty instead of length.
	Puzzle bool
	// Hardest asks for the longest routes that can be found by the context's
	// deadline, which there must be.
	Hardest bool
	// Unique asks that the shortest route have no rival.
	Unique bool
	// Tidy removes blocks until none can go without changing the answer or
	// whether it is unique.
	Tidy bool
	// Boards is how many distinct boards to find: 1 if 0, and at most 100,000.
	Boards int
	// Seed picks the boards. With Throws, it gives the same ones whatever Jobs is.
	Seed uint64
	// Jobs is the number of threads: all cores if 0, and never more than that.
	Jobs int
	// Progress, if set, is told the number of boards so far and the nearest
	// answer seen. Calls do not overlap, and should be quick.
	Progress func(boards, throws int)
}

// A ShortfallError says how near [Generate] came before its context ended.
type ShortfallError struct {
	Found, Wanted int   // boards
	Nearest       int   // the answer nearest to the request that was seen; 0 for none
	Err           error // the context's
}

func (e *ShortfallError) Error() string {
	if e.Found == 0 && e.Nearest > 0 {
		return fmt.Sprintf("found 0 of %s; the nearest answer was %s", words.Count(e.Wanted, "board"), words.Count(e.Nearest, "throw"))
	}
	return fmt.Sprintf("found %d of %s", e.Found, words.Count(e.Wanted, "board"))
}

// Unwrap returns the context's error.
func (e *ShortfallError) Unwrap() error { return e.Err }

// Generate finds distinct boards, each confirmed by the solver with no limit.
//
// It refuses at once what is plainly impossible. Other requests may have no
// answer either, so give ctx a deadline: if it ends first, Generate returns the
// boards that it has and a [*ShortfallError].
func Generate(ctx context.Context, o GenerateOptions) ([]Board, error) {
	if err := o.check(ctx); err != nil {
		return nil, err
	}
	if o.Progress == nil {
		o.Progress = func(int, int) {}
	}
	wanted := cmp.Or(o.Boards, 1)
	deadline, _ := ctx.Deadline()
	found := design.Find(search.StopWith(ctx), design.Request{
		Width: o.Width, Height: o.Height, Throws: o.Throws, MostThrows: o.MostThrows,
		Unique: o.Unique, Tidy: o.Tidy, Puzzle: o.Puzzle,
		Boards: wanted, Seed: o.Seed, Deadline: deadline, Jobs: min(cmp.Or(o.Jobs, maxJobs), runtime.GOMAXPROCS(0)), Progress: o.Progress,
	})
	boards := make([]Board, len(found.Boards))
	for i, g := range found.Boards {
		boards[i] = Board{g}
	}
	if len(boards) < wanted {
		return boards, &ShortfallError{Found: len(boards), Wanted: wanted, Nearest: found.Nearest, Err: ctx.Err()}
	}
	return boards, nil
}

func (o *GenerateOptions) check(ctx context.Context) error {
	if ctx == nil {
		return errNoContext
	}
	_, timed := ctx.Deadline()
	cells := o.Width * o.Height
	switch {
	case min(o.Width, o.Height) < 1 || max(o.Width, o.Height) > MaxSize || cells < 2:
		return fmt.Errorf("the size %dx%d is impossible: a board has two cells or more, and sides of at most %d", o.Width, o.Height, MaxSize)
	case o.Throws < 0 || o.Hardest == (o.Throws > 0):
		return errors.New("ask either for a positive number of throws or for the hardest")
	case o.MostThrows != 0 && (o.Hardest || o.MostThrows < o.Throws):
		return errors.New("a range of throws runs from the fewer to the more")
	case o.Hardest && !timed:
		return errors.New("the search for the hardest needs a context with a deadline")
	case o.Boards < 0 || o.Boards > maxBoards:
		return fmt.Errorf("the number of boards must be from 1 to %d", maxBoards)
	case o.Jobs < 0 || o.Jobs > maxJobs:
		return fmt.Errorf("the number of jobs must be from 1 to %d", maxJobs)
	case max(o.Throws, o.MostThrows) > mostThrows(o.Width, o.Height):
		return fmt.Errorf("%d throws is impossible: no %dx%d board needs more than %d", max(o.Throws, o.MostThrows), o.Width, o.Height, mostThrows(o.Width, o.Height))
	case float64(o.Boards) > math.Ldexp(float64(cells*(cells-1)), cells-2):
		return fmt.Errorf("%d boards is impossible: there are not so many of size %dx%d", o.Boards, o.Width, o.Height)
	}
	return nil
}

// mostThrows is an upper bound on the answer. Every throw but the last breaks a
// block, and the start, the goal and the cell that the first throw crosses have
// none. With both sides under 3, no throw can hit a block at all.
func mostThrows(width, height int) int {
	if max(width, height) < 3 {
		return 1
	}
	return width*height - 2
}
