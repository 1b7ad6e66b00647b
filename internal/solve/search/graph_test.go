package search_test

import (
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

var allRoutes = search.Request{Routes: math.MaxUint64}

// refinements are amounts of work: the graph that tracks nothing, one that tracks a few blocks, and a far finer one.
var refinements = []int64{0, 3000, 40_000}

func TestTheGraphFromTheFirstNodeAgreesWithThePlainSearch(t *testing.T) {
	var s search.Solver
	provedNone := 0
	rapid.Check(t, func(t *rapid.T) {
		r := allRoutes
		r.Limit = rapid.SampledFrom([]int{0, 0, 3, 10}).Draw(t, "limit")
		g, want := decided(t, rapid.SampledFrom([]int{7, 12, 20, 64}).Draw(t, "size"), r.Limit)
		a, bound := s.DeepWithGraph(&g, r, rapid.SampledFrom(refinements).Draw(t, "work"))
		if truthOf(a) != want {
			t.Fatalf("got %v, want %v", truthOf(a), want)
		}
		if want.Throws > 0 && (bound < 0 || bound > want.Throws) {
			t.Fatalf("the graph's bound is %d for the route %s", bound, want.Route)
		}
		if bound < 0 {
			provedNone++
		}
	})
	if provedNone == 0 {
		t.Error("the graph never proved that there is no route")
	}
}

func TestTheGraphKeepsEveryRouteOfTangledBoards(t *testing.T) {
	var s search.Solver
	raised := 0
	for _, c := range tangled() {
		var bounds []int
		for _, work := range refinements {
			a, bound := s.DeepWithGraph(&c.board, allRoutes, work)
			if truthOf(a) != c.truth || bound > c.truth.Throws {
				t.Fatalf("got %v and the bound %d, want %v on %s", truthOf(a), bound, c.truth, c.board.Sketch())
			}
			bounds = append(bounds, bound)
		}
		if slices.Max(bounds) > bounds[0] {
			raised++
		}
	}
	if raised == 0 {
		t.Error("refining never raised a bound")
	}
}

func TestAFullGraphCostsOnlyTime(t *testing.T) {
	const room, work = 256 << 10, 3_000_000
	g := boardtest.Parse(boardtest.Hard)
	var s search.Solver
	want := truthOf(s.Deep(&g, allRoutes, 1<<20))

	s.DeepWithGraph(&g, search.Request{Memory: 64 << 20}, work)
	roomy := s.GraphBytes()
	cramped := allRoutes
	cramped.Memory = 2 * room
	if a, _ := s.DeepWithGraph(&g, cramped, work); truthOf(a) != want {
		t.Errorf("got %v, want %v", truthOf(a), want)
	}
	if roomy <= room || s.GraphBytes() > room {
		t.Errorf("the graphs took %d and %d bytes, with a cap of %d on the second", roomy, s.GraphBytes(), room)
	}
}

func TestNodesDoNotDependOnEarlierBoards(t *testing.T) {
	g := boardtest.Parse(boardtest.Hard)
	var fresh, used search.Solver
	used.DeepWithGraph(&tangled()[0].board, allRoutes, 40_000)
	used.Solve(&g, allRoutes)
	if got, want := used.Solve(&g, search.Request{}).Nodes, fresh.Solve(&g, search.Request{}).Nodes; got != want {
		t.Errorf("%d nodes after other boards, and %d alone", got, want)
	}
}

func TestAStopWhileTheGraphIsBuiltEndsItSoonAndSpoilsNothing(t *testing.T) {
	boardtest.Slow(t)
	const throws, work = 28, 150_000
	g := grid.FromSketch(".#.##.....S#../#.#....#..#.../...#.......#../............#./#...#####.#.../" +
		"..........###./.#...#G....#.#/#.#....#....##/..#...#......#/###....#....../" +
		"##.#....#...../#.#.....#.#.../.#.......##.../.....#...####.")
	var s search.Solver
	allPolls := 0
	_, nodes := s.RefineUntil(&g, func() bool { allPolls++; return false }, work)
	if allPolls < 50 || nodes < 2000 {
		t.Fatalf("a graph of %d nodes, with %d polls, is too small to stop in each loop", nodes, allPolls)
	}
	for stopAt := 1; stopAt <= allPolls; stopAt += 1 + stopAt/20 {
		polls := 0
		bound, _ := s.RefineUntil(&g, func() bool { polls++; return polls >= stopAt }, work)
		if bound > throws || polls > stopAt+3 {
			t.Fatalf("stopped at poll %d, it polled %d times, and has the bound %d", stopAt, polls, bound)
		}
		if a := s.GoOn(&g); a.Status != search.Solved || a.Throws != throws {
			t.Fatalf("after a stop at poll %d, the search gives %+v", stopAt, a)
		}
	}
}
