package search_test

import (
	"context"
	"math"
	"testing"

	"pgregory.net/rapid"

	"github.com/curling/curling/internal/boardtest"
	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/rules"
	"github.com/curling/curling/internal/search"
)

func TestMain(m *testing.M) { boardtest.Main(m, "1500") }

func truthOf(a *search.Answer) boardtest.Truth {
	if a.Status == search.NoRoute {
		return boardtest.Truth{Throws: -1}
	}
	return boardtest.Truth{Throws: a.Throws, Route: string(a.Route), Routes: a.Routes}
}

// decided draws a board that the plain search can finish.
func decided(t *rapid.T, size, limit int) (grid.Grid, boardtest.Truth) {
	g := boardtest.Draw(t, size)
	truth, ok := boardtest.Search(&g, limit, 1500)
	if !ok {
		t.Skip("too many positions")
	}
	return g, truth
}

func TestEachEngineAgreesWithThePlainSearch(t *testing.T) {
	var s search.Solver // shared, so that anything left over from a board would show
	rapid.Check(t, func(t *rapid.T) {
		r := search.Request{Limit: rapid.SampledFrom([]int{0, 0, 3, 10}).Draw(t, "limit"), Routes: math.MaxUint64}
		g, want := decided(t, rapid.SampledFrom([]int{7, 12, 20, 64}).Draw(t, "size"), r.Limit)
		if a := s.Try(&g, r, 50_000); a.Settled() && truthOf(a) != want {
			t.Fatalf("quick engine: got %v, want %v", truthOf(a), want)
		}
		if got := truthOf(s.Deep(&g, r, 1<<20)); got != want {
			t.Fatalf("deep engine: got %v, want %v", got, want)
		}
	})
}

// The plain search cannot finish long routes, so there the engines check each other.
func TestEnginesAgreeOnLargeBoards(t *testing.T) {
	var s search.Solver
	rapid.Check(t, func(t *rapid.T) {
		g, r := boardtest.Draw(t, 40), search.Request{Routes: math.MaxUint64}
		a := s.Try(&g, r, 5000)
		if !a.Settled() {
			t.Skip("too many nodes")
		}
		if quick, deep := truthOf(a), truthOf(s.Deep(&g, r, 0)); quick != deep {
			t.Fatalf("quick %v, deep %v", quick, deep)
		} else if quick.Throws > 0 && s.Proves(&g, 500) {
			t.Fatalf("the proof denies the route %s", quick.Route)
		}
	})
}

func TestGivingUpLeavesATrueBound(t *testing.T) {
	var s search.Solver
	rapid.Check(t, func(t *rapid.T) {
		g, want := decided(t, 12, 0)
		a := s.Try(&g, search.Request{}, rapid.Int64Range(0, 8).Draw(t, "nodes"))
		if a.Status == search.Unknown && want.Throws >= 0 && a.Throws > want.Throws || a.Status != search.Unknown && truthOf(a).Route != want.Route {
			t.Fatalf("got %+v, want %v", a, want)
		}
	})
}

func TestPruningRulesNeverCutARoute(t *testing.T) {
	var s search.Solver
	bounded, proved := 0, 0
	rapid.Check(t, func(t *rapid.T) {
		g, want := decided(t, 10, 0)
		bound, proof := s.Bound(&g), s.Proves(&g, 200)
		if want.Throws >= 0 && (bound < 0 || bound > want.Throws || proof) {
			t.Fatalf("a route of %d throws exists, but the bound is %d and the proof says %v", want.Throws, bound, proof)
		}
		if bound < 0 {
			bounded++
		} else if proof {
			proved++
		}
	})
	if bounded == 0 || proved == 0 {
		t.Errorf("the bound settled %d boards and the proof %d more: a rule went untested", bounded, proved)
	}
}

func TestFloodCoversEveryRealStop(t *testing.T) {
	var s search.Solver
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Draw(t, 20)
		rest := s.Flood(&g)
		for _, d := range rapid.SliceOfN(rapid.SampledFrom(rules.Directions[:]), 40, 40).Draw(t, "throws") {
			if throw, err := rules.Slide(&g, d); err == nil {
				throw.Make(&g)
			}
			if rest[g.Start.Y]>>g.Start.X&1 == 0 {
				t.Fatalf("the stone rests on %v, outside the flood", g.Start)
			}
		}
	})
}

func TestOuterLinesAreLeftOut(t *testing.T) {
	g := grid.FromSketch(".#.G/#.../.S.#/.#..")
	if bound := new(search.Solver).Bound(&g); bound != -1 {
		t.Errorf("the bound is %d for a goal in a corner that the stone cannot line up with", bound)
	}
}

func TestAFullMemoCostsOnlyTime(t *testing.T) {
	g := grid.FromSketch("##.G...#.###..#/#..#.#..#.#.###/##.#######.#.../##.##S.###.###./#..#...###.##../#####.###.###.#")
	g.Goal = grid.Point{X: 13, Y: 4}
	r := search.Request{Routes: math.MaxUint64}
	var roomy, cramped search.Solver
	want := truthOf(roomy.Solve(context.Background(), &g, r))
	if got := truthOf(cramped.Deep(&g, r, 0)); got != want {
		t.Errorf("got %v, want %v", got, want)
	}

	g.Goal = grid.Point{X: 3, Y: 0}
	r = search.Request{Limit: 22}
	const room = 256 << 10
	a, b := roomy.Deep(&g, r, 64<<20), cramped.Deep(&g, r, room)
	if a.Status != search.NoRoute || b.Status != search.NoRoute {
		t.Errorf("got %v and %v, want no route", a.Status, b.Status)
	}
	if roomy.MemoBytes() <= room || cramped.MemoBytes() != room {
		t.Errorf("the memos took %d and %d bytes, with a cap of %d on the second", roomy.MemoBytes(), cramped.MemoBytes(), room)
	}
}

func TestEasyBoardsAllocateNothing(t *testing.T) {
	var s search.Solver
	g := grid.FromSketch("S.###G./......#/#......")
	if n := testing.AllocsPerRun(10, func() { s.Try(&g, search.Request{Limit: 10}, search.QuickNodes) }); n != 0 {
		t.Errorf("%v allocations for a board", n)
	}
}
