package curling_test

import (
	"context"
	"errors"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
)

func TestMain(m *testing.M) { boardtest.Main(m, "1500") }

func parse(text string) curling.Board {
	b, err := curling.ParseBoard(text)
	if err != nil {
		panic(err)
	}
	return b
}

func boardOf(g *grid.Grid) curling.Board { return parse(string(g.AppendContest(nil))) }

func gridOf(b curling.Board) *grid.Grid {
	return new(boardtest.Parse(b.String()))
}

type fataler interface{ Fatalf(string, ...any) }

// solved solves a board, and checks that any route replays to a win.
func solved(t fataler, b curling.Board, options curling.Options) curling.Result {
	r, err := curling.Solve(context.Background(), b, options)
	if err != nil || r.Status == curling.Unknown {
		t.Fatalf("%v, %v on\n%v", r, err, b)
	}
	if r.Status == curling.Solved {
		if _, throws, err := b.Replay(r.Route); err != nil || len(throws) != r.Throws || !throws[r.Throws-1].Won {
			t.Fatalf("the route %s does not win in %d throws (%v) on\n%v", r.Route, r.Throws, err, b)
		}
	}
	return r
}

func agree(t fataler, b curling.Board, limit int, want boardtest.Truth) {
	if r := solved(t, b, curling.Options{Limit: limit}); r.Throws != want.Throws || string(r.Route) != want.Route {
		t.Fatalf("without counting, got %+v, want %+v on\n%v", r, want, b)
	}
	r := solved(t, b, curling.Options{Limit: limit, CountRoutes: curling.AllRoutes})
	if got := (boardtest.Truth{Throws: r.Throws, Route: string(r.Route), Routes: r.Routes}); got != want || r.RoutesExact != (want.Routes > 0) {
		t.Fatalf("got %+v, want %+v on\n%v", r, want, b)
	}
}

func TestSolveAgreesWithThePlainSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Draw(t, rapid.SampledFrom([]int{8, 20, 40}).Draw(t, "size"))
		b, limit := boardOf(&g), rapid.SampledFrom([]int{0, 4, 10}).Draw(t, "limit")
		want, ok := boardtest.Search(gridOf(b), limit, 2000)
		if !ok {
			t.Skip("too many positions")
		}
		agree(t, b, limit, want)
		r := solved(t, b, curling.Options{Limit: limit, CountRoutes: 2})
		if r.Routes != min(want.Routes, 2) || r.RoutesExact != (want.Routes == 1) {
			t.Fatalf("counting to two gave %+v for %d routes", r, want.Routes)
		}
	})
}

func TestSymmetryKeepsTheAnswer(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Draw(t, rapid.SampledFrom([]int{20, 34, 64}).Draw(t, "size"))
		options := curling.Options{Limit: 14, CountRoutes: curling.AllRoutes}
		want := solved(t, boardOf(&g), options)
		for _, image := range []grid.Grid{g.Mirror(), g.Transpose()} {
			if got := solved(t, boardOf(&image), options); got.Throws != want.Throws || got.Routes != want.Routes {
				t.Fatalf("got %+v, want %+v", got, want)
			}
		}
	})
}

func TestEveryBoardOfUpToTwelveCells(t *testing.T) {
	for width := 1; width <= 12; width++ {
		for height := 1; width*height <= 12; height++ {
			t.Run("", func(t *testing.T) {
				if width*height > 10 {
					boardtest.Slow(t)
				}
				t.Parallel()
				everyBoard(t, width, height)
			})
		}
	}
}

func everyBoard(t *testing.T, width, height int) {
	cells := width * height
	at := func(i int) curling.Point { return curling.Point{X: i % width, Y: i / width} }
	var blocks []curling.Point
	for set := range 1 << cells {
		blocks = blocks[:0]
		for i := range cells {
			if set>>i&1 != 0 {
				blocks = append(blocks, at(i))
			}
		}
		for i := range cells * cells {
			start, goal := i/cells, i%cells
			if start == goal || (set>>start|set>>goal)&1 != 0 {
				continue
			}
			b, err := curling.NewBoard(width, height, at(start), at(goal), blocks...)
			if err != nil {
				t.Fatal(err)
			}
			want, _ := boardtest.Search(gridOf(b), 0, 1<<20)
			agree(t, b, 0, want)
		}
	}
}

// A fuse is a context that ends when it has been asked so many times.
type fuse struct {
	context.Context
	left int
}

func (f *fuse) Err() error {
	if f.left--; f.left < 0 {
		return context.DeadlineExceeded
	}
	return nil
}

func TestAStoppedSearchSaysUnknown(t *testing.T) {
	b := parse(boardtest.Hard)
	r, err := curling.Solve(&fuse{t.Context(), 20}, b, curling.Options{})
	if !errors.Is(err, context.DeadlineExceeded) || r.Status != curling.Unknown || r.Throws != -1 || r.LowerBound < 2 || r.LowerBound > solved(t, b, curling.Options{}).Throws {
		t.Errorf("got %+v, %v", r, err)
	}
}

func TestSolveIsSafeForConcurrentUse(t *testing.T) {
	b := parse(boardtest.Hard)
	want := solved(t, b, curling.Options{})
	var wg sync.WaitGroup
	for range 8 {
		wg.Go(func() {
			for range 3 {
				if r, err := curling.Solve(context.Background(), b, curling.Options{}); err != nil || r != want {
					t.Errorf("got %+v, %v", r, err)
				}
			}
		})
	}
	wg.Wait()
}
