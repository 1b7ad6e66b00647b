package curling_test

import (
	"context"
	"errors"
	"slices"
	"testing"
	"time"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/boardtest"
)

type request = curling.GenerateOptions

func generated(t *testing.T, r request) []curling.Board {
	boards, err := curling.Generate(context.Background(), r)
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
	ctx, cancel := context.WithTimeout(context.Background(), time.Hour)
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
		{}, {Width: 1, Height: 1, Throws: 1}, {Width: 65, Height: 2, Throws: 1}, {Width: 5, Height: 5}, {Width: 5, Height: 5, Throws: -1},
		{Width: 5, Height: 5, Throws: 24}, {Width: 2, Height: 2, Throws: 2}, {Width: 2, Height: 1, Throws: 1, Boards: 3},
		{Width: 5, Height: 5, Hardest: true}, {Width: 5, Height: 5, Throws: 2, Jobs: -1},
	} {
		if _, err := curling.Generate(context.Background(), r); err == nil {
			t.Errorf("%+v is not refused", r)
		}
	}
	ctx, cancel := context.WithCancel(context.Background())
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
