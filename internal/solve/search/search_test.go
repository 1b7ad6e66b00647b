package search_test

import (
	"math"
	"math/rand/v2"
	"sync"
	"testing"

	"pgregory.net/rapid"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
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
	proved := 0
	defer func() {
		if proved == 0 {
			t.Error("no search was ended by the proof at its start")
		}
	}()
	rapid.Check(t, func(t *rapid.T) {
		r := search.Request{Limit: rapid.SampledFrom([]int{0, 0, 3, 10}).Draw(t, "limit"), Routes: math.MaxUint64}
		g, want := decided(t, rapid.SampledFrom([]int{7, 12, 20, 64}).Draw(t, "size"), r.Limit)
		if a := s.Try(&g, r, 50_000); a.Settled() && truthOf(a) != want {
			t.Fatalf("quick engine: got %v, want %v", truthOf(a), want)
		}
		if got := truthOf(s.Deep(&g, r, 1<<20)); got != want {
			t.Fatalf("deep engine: got %v, want %v", got, want)
		}
		if a, atStart := s.DeepWithProofs(&g, r); truthOf(a) != want {
			t.Fatalf("with proofs: got %v, want %v", truthOf(a), want)
		} else if atStart {
			proved++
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

type solvedBoard struct {
	board grid.Grid
	truth boardtest.Truth
}

var tangled = sync.OnceValue(func() (all []solvedBoard) {
	rng := rand.New(rand.NewPCG(9, 9))
	for range 60 {
		g, truth := boardtest.Tangled(rng, 1500)
		all = append(all, solvedBoard{g, truth})
	}
	return all
})

// Each position along a shortest route is a board whose answer is known too.
func TestNoRuleCutsARouteOnTangledBoards(t *testing.T) {
	var s search.Solver
	kept, r := 0, search.Request{Routes: math.MaxUint64}
	for _, c := range tangled() {
		for _, image := range c.board.Images() {
			if a := s.Try(&image, r, 1<<40); a.Throws != c.truth.Throws || a.Routes != c.truth.Routes {
				t.Fatalf("quick engine: got %v, want %v on %s", truthOf(a), c.truth, image.Sketch())
			}
		}
		g, throws := c.board, rules.Replay(&c.board, c.truth.Route)
		for _, memo := range []int{0, 1 << 20} {
			if got := truthOf(s.Deep(&g, r, memo)); got != c.truth {
				t.Fatalf("deep engine: got %v, want %v on %s", got, c.truth, g.Sketch())
			}
		}
		if a, _ := s.DeepWithProofs(&g, r); truthOf(a) != c.truth {
			t.Fatalf("with proofs: got %v, want %v on %s", truthOf(a), c.truth, g.Sketch())
		}
		if !s.KeptLayersHold(&g, throws, &kept) {
			t.Fatalf("a kept layer is out of date on %s", g.Sketch())
		}
		for i, throw := range throws {
			if bound := s.Bound(&g); bound < 0 || bound > len(throws)-i || s.Proves(&g, 500) {
				t.Fatalf("the bound %d or the proof denies the route %s on %s", bound, c.truth.Route[i:], g.Sketch())
			}
			throw.Make(&g)
		}
	}
	if kept == 0 {
		t.Error("no layer was ever kept")
	}
}

// The sides are those at which the layout gains a group, or loses a lane.
func TestLongAndWideBoardsAgreeWithThePlainSearch(t *testing.T) {
	var s search.Solver
	rng, kept, r := rand.New(rand.NewPCG(5, 5)), 0, search.Request{Limit: 7, Routes: math.MaxUint64}
	sides := []int{4, 16, 17, 21, 22, 24, 25, 32, 33, 49, 64}
	for i := range 4 * len(sides) * len(sides) {
		g := grid.Random(rng, sides[i%len(sides)], sides[i/len(sides)%len(sides)], 0.05+0.3*rng.Float64())
		want, _ := boardtest.Search(&g, r.Limit, 1<<20)
		if got := truthOf(s.Deep(&g, r, 1<<20)); got != want || i%7 == 0 && !s.KeptLayersHold(&g, rules.Replay(&g, want.Route), &kept) {
			t.Fatalf("got %v, want %v, or a kept layer is out of date on %s", got, want, g.Sketch())
		}
	}
}

func TestNoBannedHitEverHappens(t *testing.T) {
	var s search.Solver
	rng, banned := rand.New(rand.NewPCG(2, 2)), 0
	for i := range 400 {
		g := grid.RandomContest(rng, 10, 0.3, 0.65)
		if i < len(tangled()) {
			g = tangled()[i].board
		}
		s.Proves(&g, 2000)
		for block := range g.EachBlock {
			if s.Banned(block, 'D') {
				banned++
			}
		}
		left := 3000
		var play func()
		play = func() {
			for _, d := range rules.Directions {
				if throw, err := rules.Slide(&g, d); err == nil && !throw.Won && left > 0 {
					if s.Banned(throw.Gap, rune(d)) {
						t.Fatalf("%+v is banned, in position %s", throw, g.Sketch())
					}
					left--
					throw.Make(&g)
					play()
					throw.Unmake(&g)
				}
			}
		}
		play()
	}
	if banned == 0 {
		t.Error("no hit was ever banned")
	}
}

func TestBansProveWhatTheFloodCannot(t *testing.T) {
	g := grid.FromSketch("######/#....#/#..##G/#.###./###..#/..####/#.#..#/####.#/######/####.S/##.#.#/##.###/###.##/####.#")
	if a := new(search.Solver).Solve(&g, search.Request{Nodes: 2_000_000}); a.Status != search.NoRoute {
		t.Errorf("got %+v", a)
	}
}

func TestAStoppedSearchTellsOnlyTheTruth(t *testing.T) {
	var s search.Solver
	stopped := 0
	check := func(g *grid.Grid, want boardtest.Truth, a *search.Answer) {
		if a.Status == search.Unknown {
			stopped++
		}
		if a.Status == search.Unknown && want.Throws >= 0 && a.Throws > want.Throws || a.Status != search.Unknown && truthOf(a).Route != want.Route || a.Routes > want.Routes {
			t.Fatalf("got %+v, want %v on %s", a, want, g.Sketch())
		}
	}
	for _, c := range tangled() {
		hadRoute := false
		for nodes := int64(1); nodes < 5000; nodes += 1 + nodes/8 {
			r := search.Request{Routes: math.MaxUint64, Nodes: nodes}
			check(&c.board, c.truth, s.Deep(&c.board, r, 1<<20))
			a := s.Solve(&c.board, r)
			check(&c.board, c.truth, a)
			if hadRoute && a.Status != search.Solved {
				t.Fatalf("with %d nodes the route is lost again on %s", nodes, c.board.Sketch())
			}
			hadRoute = a.Status == search.Solved
		}
	}
	if stopped == 0 {
		t.Error("no search was stopped")
	}
}

// The quick engine stops in the middle of counting, and the deep one has no nodes left.
func TestARouteIsKeptWhenTheCountIsStopped(t *testing.T) {
	var s search.Solver
	rng, kept := rand.New(rand.NewPCG(4, 4)), 0
	for range 3000 {
		g, r := grid.Random(rng, 20, 20, 0.35), search.Request{Routes: math.MaxUint64, Nodes: 15}
		if a := s.Try(&g, r, r.Nodes); a.Status == search.Solved && !a.Counted {
			kept++
			route := string(a.Route)
			if a = s.Solve(&g, r); a.Status != search.Solved || string(a.Route) != route {
				t.Fatalf("got %+v after the route %s on %s", a, route, g.Sketch())
			}
		}
	}
	if kept == 0 {
		t.Error("no count was stopped")
	}
}

func TestWhatLiesBelowABoardIsIgnored(t *testing.T) {
	var s search.Solver
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Draw(t, 20)
		want := truthOf(s.Solve(&g, search.Request{Limit: 10}))
		for y := g.Height; y < grid.MaxSize; y++ {
			g.Rows[y] = math.MaxUint64
		}
		if got := truthOf(s.Solve(&g, search.Request{Limit: 10})); got != want {
			t.Fatalf("got %v, want %v", got, want)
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
	rapid.Check(t, func(t *rapid.T) {
		g := boardtest.Draw(t, 20)
		rest := search.FloodedCells(&g)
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
	g, r := boardtest.Parse(boardtest.Hard), search.Request{Routes: math.MaxUint64}
	const room = 256 << 10
	var roomy, cramped search.Solver
	if got, want := truthOf(cramped.Deep(&g, r, room)), truthOf(roomy.Deep(&g, r, 64<<20)); got != want || want.Throws < 1 {
		t.Errorf("got %v, want %v", got, want)
	}
	if roomy.MemoBytes() <= room || cramped.MemoBytes() > room {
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

func TestARivalIsFoundIfAndOnlyIfThereIsOne(t *testing.T) {
	var s search.Solver
	rng := rand.New(rand.NewPCG(47, 1))
	rivals, alone := 0, 0
	for range 3000 {
		g := grid.Random(rng, 4+rng.IntN(6), 4+rng.IntN(6), 0.2+0.3*rng.Float64())
		known := string(s.Solve(&g, search.Request{Limit: 14}).Route)
		p := g.RandomPoint(rng) // a flip may open a route that is shorter still
		if p != g.Start && p != g.Goal {
			g.Rows[p.Y] ^= 1 << p.X
		}
		if game := rules.NewGame(&g, 0); known == "" || game.Play(known) != nil || !game.Won() {
			continue
		}
		best := *s.Solve(&g, search.Request{Limit: len(known), Routes: 2})
		a := s.Rival(&g, known, search.Request{})
		if isAlone := best.Throws == len(known) && best.Routes == 1; isAlone != (a.Status == search.NoRoute) {
			t.Fatalf("%s is known, and the rival is %q on\n%s", known, a.Route, g.AppendPicture(nil))
		}
		if a.Status == search.NoRoute {
			alone++
			continue
		}
		rivals++
		game := rules.NewGame(&g, len(known))
		if rival := string(a.Route); rival == known || game.Play(rival) != nil || !game.Won() {
			t.Fatalf("%s is no rival of %s on\n%s", rival, known, g.AppendPicture(nil))
		}
	}
	if rivals < 50 || alone < 50 {
		t.Errorf("only %d boards with a rival, and %d without", rivals, alone)
	}
}
