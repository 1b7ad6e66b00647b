package curling_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/boardtest"
)

type request = curling.GenerateOptions

// patience ends a search that has gone wrong, so that its test fails instead of hanging.
const patience = time.Minute

func generated(t *testing.T, r request) []curling.Board {
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	boards, err := curling.Generate(ctx, r)
	if err != nil || len(boards) != max(r.Boards, 1) {
		t.Fatalf("%+v: %d boards, %v", r, len(boards), err)
	}
	return boards
}

func plainly(t *testing.T, b curling.Board, limit int) boardtest.Truth {
	truth, ok := boardtest.Search(gridOf(b), limit, 1_000_000)
	if !ok {
		t.Fatalf("too many positions on\n%v", b)
	}
	return truth
}

func TestGeneratedBoardsAreWhatWasAsked(t *testing.T) {
	for _, r := range []request{
		{Width: 2, Height: 1, Throws: 1, Boards: 2},
		{Width: 1, Height: 9, Throws: 7, Unique: true},
		{Width: 9, Height: 5, Throws: 7, Unique: true, Boards: 40},
		{Width: 8, Height: 8, Throws: 25, Unique: true, Boards: 6},
		{Width: 7, Height: 7, Throws: 18, Boards: 6},
	} {
		r.Jobs = 1
		boards, seen := generated(t, r), map[curling.Board]bool{}
		for _, b := range boards {
			if truth := plainly(t, b, r.Throws); truth.Throws != r.Throws || r.Unique && truth.Routes != 1 || seen[b] || b.Width() != r.Width || b.Height() != r.Height {
				t.Errorf("%+v: %+v on\n%v", r, truth, b)
			}
			seen[b] = true
		}
		if r.Jobs = 5; !slices.Equal(generated(t, r), boards) {
			t.Errorf("%+v: other boards than on one thread", r)
		}
	}
}

func TestTidyLeavesNoSpareBlock(t *testing.T) {
	for _, b := range generated(t, request{Width: 8, Height: 7, Throws: 8, Tidy: true, Boards: 25}) {
		want := plainly(t, b, 8)
		for i := range b.Blocks() {
			less, _ := curling.NewBoard(8, 7, b.Start(), b.Goal(), slices.Delete(b.Blocks(), i, i+1)...)
			if got := plainly(t, less, 8); want.Throws != 8 || got.Throws == 8 && (got.Routes == 1) == (want.Routes == 1) {
				t.Errorf("the block on %v can go from\n%v", b.Blocks()[i], b)
			}
		}
	}
}

func TestHardestGivesTheLongestFirst(t *testing.T) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour) // a long budget makes the search thorough
	defer time.AfterFunc(patience, cancel).Stop()
	defer cancel()
	boards, err := curling.Generate(ctx, request{Width: 7, Height: 7, Hardest: true, Unique: true, Boards: 3, Progress: func(boards, throws int) {
		if boards == 3 && throws >= 24 {
			cancel()
		}
	}})
	if err != nil {
		t.Fatal(err)
	}
	var throws []int
	for _, b := range boards {
		truth := plainly(t, b, 0)
		if throws = append(throws, -truth.Throws); truth.Routes != 1 {
			t.Errorf("%d routes on\n%v", truth.Routes, b)
		}
	}
	if len(throws) != 3 || !slices.IsSorted(throws) || -throws[0] < 24 {
		t.Errorf("got %v", throws)
	}
}

func TestRequestsThatCannotBeMet(t *testing.T) {
	for _, r := range []request{
		{}, {Width: 1, Height: 1, Throws: 1}, {Width: 65, Height: 2, Throws: 1},
		{Width: 5, Height: 5, Throws: -1}, {Width: 5, Height: 5, Keep: []curling.Point{{}}},
		{Width: 5, Height: 5, Throws: 24}, {Width: 2, Height: 2, Throws: 2}, {Width: 2, Height: 1, Throws: 1, Boards: 3},
		{Width: 5, Height: 5, Hardest: true}, {Width: 5, Height: 5, Throws: 2, Jobs: -1},
	} {
		if _, err := curling.Generate(context.Background(), r); err == nil {
			t.Errorf("%+v is not refused", r)
		}
	}
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	_, err := curling.Generate(ctx, request{Width: 4, Height: 4, Throws: 14, Progress: func(_, throws int) {
		if throws >= 4 {
			cancel()
		}
	}})
	if short, ok := errors.AsType[*curling.ShortfallError](err); !ok || short.Found != 0 || short.Nearest < 4 || !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// The grower's own breadth-first search makes the claim that the solver checks here.
func TestRoutesOfHundredsOfThrows(t *testing.T) {
	b := generated(t, request{Width: 64, Height: 64, Throws: 300, Jobs: 1})[0]
	if r := solved(t, b, curling.Options{}); r.Throws != 300 {
		t.Errorf("got %d throws", r.Throws)
	}
}

// plainRating follows the definitions word for word, on the public rules.
func plainRating(b curling.Board, route curling.Route) (forks, repeats, returns int) {
	var survives func(curling.Board, int, rune) bool
	survives = func(b curling.Board, throws int, barred rune) bool {
		return throws == 0 || strings.ContainsFunc("DLRU", func(d rune) bool {
			next, t, err := b.Throw(curling.Direction(d))
			return d != barred && err == nil && (t.Won || survives(next, throws-1, 0))
		})
	}
	_, throws, _ := b.Replay(route)
	for i, t := range throws {
		if i < len(throws)-1 && survives(b, 4, rune(t.Direction)) {
			forks++
		}
		if i > 0 && route[i] == route[i-1] {
			repeats++
		}
		if slices.ContainsFunc(throws[:max(0, i-1)], func(old curling.Throw) bool {
			inside := func(n, a, b int) bool { return (n-a)*(n-b) <= 0 }
			return old.Gap != t.From && inside(old.Gap.X, t.From.X, t.To.X) && inside(old.Gap.Y, t.From.Y, t.To.Y)
		}) {
			returns++
		}
		b, _, _ = b.Throw(t.Direction)
	}
	return forks, repeats, returns
}

func rated(t fataler, b curling.Board) curling.Rating {
	r, err := curling.Rate(context.Background(), b, curling.Options{Limit: 26})
	forks, repeats, returns := plainRating(b, r.Route)
	puzzle := r.Routes == 1 && 4*forks >= 3*(r.Throws-1) && 4*repeats <= r.Throws && (r.Throws < 6 || returns > 0)
	if err != nil || r.Forks != forks || r.Repeats != repeats || r.Returns != returns || r.Puzzle != puzzle {
		t.Fatalf("got %+v, %v, want %d %d %d %v on\n%v", r, err, forks, repeats, returns, puzzle, b)
	}
	return r
}

func TestRatingsFollowTheDefinitions(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) { rated(t, boardOf(new(boardtest.Draw(t, 12)))) })
	if corridor := rated(t, parse("S.############G")); corridor.Throws != 13 || corridor.Difficulty != 0 {
		t.Errorf("a long route with no choice got %+v", corridor)
	}
}

func TestPuzzlesArePuzzles(t *testing.T) {
	for _, r := range []request{
		{Width: 8, Height: 7, Throws: 10, Boards: 6},
		{Width: 7, Height: 7, Throws: 7, Boards: 6, Tidy: true},
		{Width: 13, Height: 12, Throws: 26},
		{Width: 8, Height: 8, Throws: 1, MostThrows: 11, Boards: 11},
		{Width: 8, Height: 8, Throws: 3, MostThrows: 10, Boards: 8, Tidy: true},
	} {
		r.Puzzle, r.Jobs = true, 1
		boards, easiest := generated(t, r), 0.0
		for i, b := range boards {
			rating, want := rated(t, b), r.Throws+i*min(r.MostThrows, 1)
			if truth := plainly(t, b, want); !rating.Puzzle || truth.Throws != want || truth.Routes != 1 || rating.Difficulty < easiest {
				t.Errorf("%+v: %+v on\n%v", r, rating, b)
			}
			if r.MostThrows > 0 {
				easiest = rating.Difficulty
			}
		}
		r.Jobs = 64
		if !slices.Equal(generated(t, r), boards) {
			t.Errorf("%+v: other boards than on one thread", r)
		}
	}
}

func TestLargePuzzlesUseTheirWholeBoard(t *testing.T) {
	for _, c := range []struct {
		request
		parts int
	}{
		{request{Width: 12, Height: 12, Throws: 16, Boards: 3}, 7},
		{request{Width: 15, Height: 13, Throws: 8, Boards: 5}, 5},
		{request{Width: 40, Height: 30, Throws: 9, Boards: 2}, 5},
		{request{Width: 14, Height: 14, Throws: 16, Tidy: true}, 7},
	} {
		c.Puzzle = true
		for _, b := range generated(t, c.request) {
			part := func(p curling.Point) [2]int { return [2]int{3 * p.X / c.Width, 3 * p.Y / c.Height} }
			parts := map[[2]int]bool{part(b.Start()): true}
			solved, _ := curling.Solve(t.Context(), b, curling.Options{})
			_, throws, _ := b.Replay(solved.Route)
			for _, throw := range throws {
				parts[part(throw.To)] = true
			}
			var quarters [4]int
			for _, p := range b.Blocks() {
				quarters[2*p.X/c.Width+2*(2*p.Y/c.Height)]++
			}
			if len(parts) < c.parts || !c.Tidy && 8*slices.Min(quarters[:]) < len(b.Blocks()) {
				t.Errorf("%+v: %d parts, and quarters of %v blocks, on\n%v", c.request, len(parts), quarters, b)
			}
		}
	}
}

func TestARangeOfDifficultyRisesEvenly(t *testing.T) {
	for _, r := range []request{
		{Width: 9, Height: 9, Throws: 4, MostThrows: 14},
		{Width: 8, Height: 8, Tidy: true},
		{Width: 6, Height: 6, MostWidth: 11, MostHeight: 11},
	} {
		r.LeastDifficulty, r.MostDifficulty, r.Boards = 2, 7, 6
		for i, b := range generated(t, r) {
			if rating := rated(t, b); !rating.Puzzle || math.Abs(rating.Difficulty-float64(2+i)) > 0.35 || r.MostWidth > 0 && b.Width() != r.Width+i {
				t.Errorf("%+v: board %d has %+v:\n%v", r, i+1, rating, b)
			}
		}
	}
}

func isSymmetric(b curling.Board, symmetry curling.Symmetry) bool {
	for _, p := range b.Blocks() {
		twin := curling.Point{X: b.Width() - 1 - p.X, Y: p.Y}
		if symmetry == curling.HalfTurn {
			twin.Y = b.Height() - 1 - p.Y
		}
		if !b.Block(twin) {
			return false
		}
	}
	return true
}

func TestSymmetricPuzzles(t *testing.T) {
	for name, r := range map[string]request{
		"mirror":    {Width: 9, Height: 8, Throws: 9, Symmetry: curling.Mirror},
		"turn":      {Width: 8, Height: 9, Throws: 9, Symmetry: curling.HalfTurn},
		"tidy":      {Width: 8, Height: 8, Throws: 7, Symmetry: curling.Mirror, Tidy: true},
		"tidy turn": {Width: 7, Height: 7, Throws: 6, Symmetry: curling.HalfTurn, Tidy: true},
	} {
		r.Puzzle, r.Boards = true, 5
		for _, b := range generated(t, r) {
			if truth := plainly(t, b, r.Throws); truth.Throws != r.Throws || truth.Routes != 1 || !isSymmetric(b, r.Symmetry) {
				t.Errorf("%s: %+v on\n%v", name, truth, b)
			}
		}
	}
}

func TestAnySymmetryVariesThroughAPack(t *testing.T) {
	mirrored, turned := 0, 0
	r := request{Width: 8, Height: 8, Throws: 8, Puzzle: true, Boards: 12, Symmetry: curling.AnySymmetry}
	for _, b := range generated(t, r) {
		switch {
		case isSymmetric(b, curling.Mirror):
			mirrored++
		case isSymmetric(b, curling.HalfTurn):
			turned++
		default:
			t.Errorf("no symmetry in\n%v", b)
		}
	}
	if mirrored == 0 || turned == 0 {
		t.Errorf("%d mirrored and %d turned", mirrored, turned)
	}
}

func TestAtMostHalfOfTheEndsLieOnTheBorder(t *testing.T) {
	const side, boards = 9, 12
	isOnBorder := func(p curling.Point) bool { return p.X%(side-1) == 0 || p.Y%(side-1) == 0 }
	for _, symmetry := range []curling.Symmetry{curling.NoSymmetry, curling.AnySymmetry} {
		starts, goals := 0, 0
		r := request{Width: side, Height: side, Throws: 12, Puzzle: true, Boards: boards, Symmetry: symmetry}
		for _, b := range generated(t, r) {
			if isOnBorder(b.Start()) {
				starts++
			}
			if isOnBorder(b.Goal()) {
				goals++
			}
		}
		if 2*max(starts, goals) > boards {
			t.Errorf("%s: %d starts and %d goals of %d are on the border", symmetry, starts, goals, boards)
		}
	}
}

func TestASizeAloneGivesAPuzzleOfEachSize(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	boards, err := curling.Generate(ctx, request{Width: 2, Height: 1, MostWidth: 6, MostHeight: 6, Seed: 1})
	if err != nil || len(boards) != 6 || boards[0].Width() != 2 || boards[5].Height() != 6 {
		t.Fatalf("got %v and %v", err, boards)
	}
	for _, b := range boards {
		if r, _ := curling.Rate(ctx, b, curling.Options{}); !r.Puzzle {
			t.Errorf("this is no puzzle:\n%v", b)
		}
	}
}

func TestMissingLengthsAreToldAsRanges(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := curling.Generate(ctx, request{Width: 64, Height: 64, Throws: 1, MostThrows: 4094, Boards: 4094})
	if got := fmt.Sprint(err); got != "found 0 of 4094 boards; missing: 4094 of 1 to 4094 throws" {
		t.Errorf("got %.200s", got)
	}
}
