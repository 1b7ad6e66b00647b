package curling

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"

	"github.com/curling/curling/internal/design"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

const maxBoards, maxJobs = 100_000, 1024

// GenerateOptions say what boards [Generate] is to find.
type GenerateOptions struct {
	Width  int `json:"width"`
	Height int `json:"height"`
	// MostWidth and MostHeight, if set, let the boards grow evenly to this size.
	MostWidth  int `json:"most_width"`
	MostHeight int `json:"most_height"`
	// Throws is the exact length of the shortest route. With neither that, Hardest nor a difficulty,
	// [Generate] makes puzzles of a length that suits each size, and one of each size unless Boards is set.
	Throws int `json:"throws"`
	// MostThrows, if set, spreads the boards evenly from Throws to this, in that order.
	// Puzzles then never fall in difficulty.
	// Set Boards too: to MostThrows-Throws+1 for one of each length, as the command does.
	MostThrows int `json:"most_throws"`
	// Puzzle asks for nothing but puzzles, as [Rating] defines them. Tidy then keeps
	// them so, and Hardest seeks difficulty instead of length.
	Puzzle bool `json:"puzzle"`
	// LeastDifficulty and MostDifficulty, if the second is set, ask for puzzles whose
	// [Rating.Difficulty] lies in that range. Several rise evenly from one end to the other.
	LeastDifficulty float64 `json:"least_difficulty"`
	MostDifficulty  float64 `json:"most_difficulty"`
	// Symmetry asks for puzzles whose blocks are symmetric. In [Mend] it serves any board.
	Symmetry Symmetry `json:"symmetry"`
	// Hardest asks for the longest routes that can be found by the context's
	// deadline, which there must be.
	Hardest bool `json:"hardest"`
	// Unique asks that the shortest route have no rival.
	Unique bool `json:"unique"`
	// Tidy removes blocks until none can go without changing the answer or
	// whether it is unique.
	Tidy bool `json:"tidy"`
	// Keep has the cells that [Mend] must leave as they are. It is an error for [Generate].
	Keep []Point `json:"keep,omitempty"`
	// Boards is how many distinct boards to find: 1 if 0, and at most 100,000.
	// Puzzles are distinct even when turned or mirrored.
	Boards int `json:"boards"`
	// Seed picks the boards. With Throws, it gives the same ones whatever Jobs is.
	Seed uint64 `json:"seed"`
	// Jobs is the number of threads: all cores if 0, and never more than that.
	Jobs int `json:"jobs"`
	// Progress, if set, is told the number of boards so far and the nearest
	// answer seen. Calls do not overlap, and should be quick.
	Progress func(boards, throws int) `json:"-"`
}

// A ShortfallError says how near [Generate] came before its context ended.
type ShortfallError struct {
	Found, Wanted int   // boards
	Nearest       int   // the answer nearest to the request that was seen; 0 for none
	Err           error // the context's

	missing string // the lengths that a pack lacks
}

func (e *ShortfallError) Error() string {
	if e.missing != "" {
		return fmt.Sprintf("found %d of %s; missing: %s", e.Found, words.Count(e.Wanted, "board"), e.missing)
	}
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
	if o.Throws == 0 && o.MostDifficulty == 0 && !o.Hardest {
		sizes := 1 + max(0, o.MostWidth-o.Width, o.MostHeight-o.Height)
		o.Puzzle, o.Boards = true, cmp.Or(o.Boards, sizes)
	}
	if err := o.check(ctx); err != nil {
		return nil, err
	}
	request := o.request()
	request.Deadline, _ = ctx.Deadline()
	found, wanted := design.Find(search.StopWith(ctx), request), request.Boards
	boards := make([]Board, len(found.Boards))
	for i, g := range found.Boards {
		boards[i] = Board{g}
	}
	if len(boards) < wanted {
		return boards, &ShortfallError{
			Found:   len(boards),
			Wanted:  wanted,
			Nearest: found.Nearest,
			Err:     ctx.Err(),
			missing: lengthsOf(found.Missing),
		}
	}
	return boards, nil
}

// lengthsOf words a sorted list of throws, as in "2 of 4 throws, 30 of 7 to 21 throws".
func lengthsOf(throws []int) string {
	const mostParts = 8 // the last takes all that are left
	var parts []string
	for len(throws) > 0 {
		end := 1
		for end < len(throws) && (throws[end] <= throws[end-1]+1 || len(parts) == mostParts-1) {
			end++
		}
		lengths := words.Count(throws[end-1], "throw")
		if throws[0] < throws[end-1] {
			lengths = fmt.Sprintf("%d to %s", throws[0], lengths)
		}
		parts = append(parts, fmt.Sprintf("%d of %s", end, lengths))
		throws = throws[end:]
	}
	return strings.Join(parts, ", ")
}

func (o *GenerateOptions) request() design.Request {
	r := design.Request{
		Width: o.Width, Height: o.Height, MostWidth: o.MostWidth, MostHeight: o.MostHeight,
		Throws: o.Throws, MostThrows: o.MostThrows, Difficulty: [2]float64{o.LeastDifficulty, o.MostDifficulty},
		Unique: o.Unique, Tidy: o.Tidy, Puzzle: o.Puzzle || o.MostDifficulty > 0, Hardest: o.Hardest,
		Symmetry: symmetries[o.Symmetry],
		Boards:   cmp.Or(o.Boards, 1), Seed: o.Seed, Progress: o.Progress,
		Jobs: min(cmp.Or(o.Jobs, maxJobs), runtime.GOMAXPROCS(0)),
	}
	if r.Progress == nil {
		r.Progress = func(int, int) {}
	}
	return r
}

func (o *GenerateOptions) check(ctx context.Context) error {
	if err := o.checkRanges(); err != nil {
		return err
	}
	_, timed := ctx.Deadline()
	switch {
	case len(o.Keep) > 0:
		return errors.New("only mending can keep cells")
	case o.Hardest && (o.Throws > 0 || o.MostDifficulty > 0):
		return errors.New("ask either for a positive number of throws or a difficulty, or for the hardest")
	case o.Hardest && o.MostWidth+o.MostHeight > 0:
		return errors.New("the search for the hardest takes one size")
	case symmetries[o.Symmetry] != design.NoSymmetry && !o.Puzzle && o.MostDifficulty == 0:
		return errors.New("symmetry is only for puzzles")
	case o.Hardest && !timed:
		return errors.New("the search for the hardest needs a context with a deadline")
	}
	return nil
}

func (o *GenerateOptions) checkRanges() error {
	if err := o.Symmetry.check(); err != nil {
		return err
	}
	cells := o.Width * o.Height
	lastWidth, lastHeight := cmp.Or(o.MostWidth, o.Width), cmp.Or(o.MostHeight, o.Height)
	switch {
	case min(o.Width, o.Height) < 1 || max(o.Width, o.Height) > MaxSize || cells < 2:
		return fmt.Errorf("the size %dx%d is impossible: a board has two cells or more, and sides of at most %d", o.Width, o.Height, MaxSize)
	case lastWidth < o.Width || lastHeight < o.Height || max(lastWidth, lastHeight) > MaxSize:
		return fmt.Errorf("a range of sizes runs from the smaller to the larger, with sides of at most %d", MaxSize)
	case o.Throws < 0:
		return errors.New("the number of throws is negative")
	case o.MostThrows != 0 && (o.Throws == 0 || o.MostThrows < o.Throws):
		return errors.New("a range of throws runs from the fewer to the more")
	case !(o.LeastDifficulty >= 0 && o.LeastDifficulty <= o.MostDifficulty):
		return errors.New("a range of difficulty runs from the lower to the higher")
	case o.LeastDifficulty > rate.MostDifficulty(cmp.Or(max(o.Throws, o.MostThrows), mostThrows(o.Width, o.Height))):
		return fmt.Errorf("a difficulty of %v is impossible with so few throws or cells", o.LeastDifficulty)
	case o.Boards < 0 || o.Boards > maxBoards:
		return fmt.Errorf("the number of boards must be from 1 to %d", maxBoards)
	case o.Jobs < 0 || o.Jobs > maxJobs:
		return fmt.Errorf("the number of jobs must be from 1 to %d", maxJobs)
	case o.Throws > mostThrows(o.Width, o.Height):
		return tooManyThrows(o.Throws, o.Width, o.Height)
	case o.MostThrows > mostThrows(lastWidth, lastHeight):
		return tooManyThrows(o.MostThrows, lastWidth, lastHeight)
	case float64(o.Boards) > boardsOfSize(lastWidth*lastHeight):
		return fmt.Errorf("%d boards is impossible: there are not so many of size %dx%d", o.Boards, lastWidth, lastHeight)
	}
	return nil
}

// boardsOfSize counts the places for the start and the goal, times the ways to fill the other cells.
func boardsOfSize(cells int) float64 { return math.Ldexp(float64(cells*(cells-1)), cells-2) }

func tooManyThrows(throws, width, height int) error {
	return fmt.Errorf("%d throws is impossible: no %dx%d board needs more than %d", throws, width, height, mostThrows(width, height))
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
