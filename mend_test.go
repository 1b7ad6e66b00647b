package curling_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
)

// plainRoutes returns every route of exactly so many throws, and marks where the stone rests on the way.
func plainRoutes(b curling.Board, throws int, rests map[curling.Point]bool) (routes []curling.Route) {
	rests[b.Start()] = true
	for _, d := range "DLRU" {
		next, throw, err := b.Throw(curling.Direction(d))
		switch {
		case err != nil || throws == 0:
		case throw.Won && throws == 1:
			routes = append(routes, curling.Route(d))
		case !throw.Won:
			for _, rest := range plainRoutes(next, throws-1, rests) {
				routes = append(routes, curling.Route(d)+rest)
			}
		}
	}
	return routes
}

func TestRoutesAndReasonsAgreeWithThePlainSearch(t *testing.T) {
	rivals, options := 0, curling.Options{Limit: 7}
	rapid.Check(t, func(t *rapid.T) {
		b, rests := boardOf(new(boardtest.Draw(t, 9))), map[curling.Point]bool{}
		e, err := curling.Explain(context.Background(), b, options)
		var got []curling.Route
		for route, err := range curling.ShortestRoutes(context.Background(), b, options) {
			if err != nil {
				t.Fatal(err)
			}
			got = append(got, route)
		}
		if e.Status == curling.NoRoute {
			plainRoutes(b, options.Limit, rests)
		} else if want := plainRoutes(b, e.Throws, map[curling.Point]bool{}); !slices.Equal(got, want) || append(want, "")[1] != e.Rival {
			t.Fatalf("got %v and the rival %q, want %v", got, e.Rival, want)
		}
		if err != nil || e.Puzzle != (len(e.Why) == 0) || len(e.Reach) != len(rests) || slices.ContainsFunc(e.Reach, func(p curling.Point) bool { return !rests[p] }) {
			t.Fatalf("got %+v, %v, want the reach %v", e, err, rests)
		}
		rivals += min(1, len(e.Rival))
	})
	if rivals == 0 {
		t.Error("no board had a rival")
	}
}

func differences(a, b curling.Board) (n int) {
	for i := range len(a.String()) {
		if a.String()[i] != b.String()[i] {
			n++
		}
	}
	return n
}

func TestMendingChangesFewCells(t *testing.T) {
	want := request{Puzzle: true, Throws: 9}
	for _, puzzle := range generated(t, request{Width: 8, Height: 7, Puzzle: true, Throws: 9, Boards: 10}) {
		if same, err := curling.Mend(t.Context(), puzzle, want); err != nil || same != puzzle {
			t.Errorf("a puzzle was changed: %v", err)
		}
		spoilt := puzzle
		_, throws, _ := puzzle.Replay(rated(t, puzzle).Route)
		for flips, throw := range throws[2:4] {
			spoilt, _ = spoilt.WithBlock(throw.Gap, false)
			mended, err := curling.Mend(t.Context(), spoilt, want)
			if r := rated(t, mended); err != nil || !r.Puzzle || r.Throws != 9 || differences(spoilt, mended) > flips+1 {
				t.Errorf("%v: mended\n%vinto\n%v", err, spoilt, mended)
			}
		}
	}
}

func TestHopelessEndsAreRefusedAtOnce(t *testing.T) {
	for picture, want := range map[string]string{"S...\n....\n...G": "corner", "....\n.SG.\n....": "touches"} {
		if _, err := curling.Mend(t.Context(), parse(picture), request{Throws: 3}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v on\n%s", err, picture)
		}
	}
}

func TestADifficultyThatIsNotFoundEndsWithTheContext(t *testing.T) {
	boards, err := curling.Generate(&fuse{t.Context(), 300_000}, request{Width: 4, Height: 4, LeastDifficulty: 6, MostDifficulty: 7, Jobs: 1})
	if len(boards) > 0 || err == nil {
		t.Errorf("got %v, %v", boards, err)
	}
}

func TestADifficultyIsMet(t *testing.T) {
	for _, throws := range []int{0, 8} {
		for _, b := range generated(t, request{Width: 8, Height: 8, Throws: throws, LeastDifficulty: 4, MostDifficulty: 5, Boards: 8, Tidy: throws == 0}) {
			if r := rated(t, b); !r.Puzzle || r.Difficulty < 4 || r.Difficulty > 5 || throws > 0 && r.Throws != throws {
				t.Errorf("got %+v on\n%v", r, b)
			}
		}
	}
}

func TestAShortPackHasDistinctPuzzlesAndNamesWhatIsMissing(t *testing.T) {
	boards, err := curling.Generate(&fuse{t.Context(), 300_000}, request{Width: 4, Height: 4, Throws: 3, MostThrows: 4, Puzzle: true, Tidy: true, Boards: 80, Jobs: 1})
	want := fmt.Sprintf("missing: %d of 3 to 4 throws", 80-len(boards))
	if !errors.As(err, new(*curling.ShortfallError)) || !strings.HasSuffix(err.Error(), want) || len(boards) == 0 {
		t.Errorf("got %d boards and %v", len(boards), err)
	}
	for i, b := range boards {
		for _, image := range gridOf(b).Images() {
			if slices.Contains(boards[:i], boardOf(&image)) {
				t.Errorf("this is there twice:\n%v", b)
			}
		}
	}
}

func TestAStoppedSearchKeepsItsHardestPuzzle(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Hour)
	defer cancel()
	if boards, err := curling.Generate(&fuse{ctx, 2000}, request{Width: 7, Height: 7, Hardest: true, Puzzle: true, Tidy: true, Jobs: 1}); err != nil || !rated(t, boards[0]).Puzzle {
		t.Errorf("got %v, %v", boards, err)
	}
}

// fewestCells tries all flips of up to two cells, and returns 3 if none meets the options.
func fewestCells(b curling.Board, o curling.GenerateOptions) int {
	var free []curling.Point
	for i := range b.Width() * b.Height() {
		p := curling.Point{X: i % b.Width(), Y: i / b.Width()}
		if p != b.Start() && p != b.Goal() && !slices.Contains(o.Keep, p) {
			free = append(free, p)
		}
	}
	var canMeet func(b curling.Board, free []curling.Point, flips int) bool
	canMeet = func(b curling.Board, free []curling.Point, flips int) bool {
		if flips == 0 {
			return meets(b, o)
		}
		for i, p := range free {
			if flipped, _ := b.WithBlock(p, !b.Block(p)); canMeet(flipped, free[i+1:], flips-1) {
				return true
			}
		}
		return false
	}
	flips := 0
	for flips < 3 && !canMeet(b, free, flips) {
		flips++
	}
	return flips
}

func meets(b curling.Board, o curling.GenerateOptions) bool {
	mirrored, turned := true, true
	for _, p := range b.Blocks() {
		mirrored = mirrored && b.Block(curling.Point{X: b.Width() - 1 - p.X, Y: p.Y})
		turned = turned && b.Block(curling.Point{X: b.Width() - 1 - p.X, Y: b.Height() - 1 - p.Y})
	}
	holds := map[curling.Symmetry]bool{"none": true, "mirror": mirrored, "turn": turned, "any": mirrored || turned}
	if !holds[o.Symmetry] {
		return false
	}
	r, _ := curling.Solve(context.Background(), b, curling.Options{Limit: o.Throws, CountRoutes: 2})
	return r.Throws == o.Throws && r.Routes == 1
}

func changedCells(a, b curling.Board) (cells []curling.Point) {
	for i := range a.Width() * a.Height() {
		if p := (curling.Point{X: i % a.Width(), Y: i / a.Width()}); a.Block(p) != b.Block(p) {
			cells = append(cells, p)
		}
	}
	return cells
}

// nearlySymmetric returns a board that has the symmetry, but for a few cells.
func nearlySymmetric(rng *rand.Rand, isTurned bool) curling.Board {
	g := grid.Random(rng, 5+rng.IntN(3), 5+rng.IntN(2), 0)
	flip := func(points ...grid.Point) {
		if !slices.Contains(points, g.Start) && !slices.Contains(points, g.Goal) {
			for _, p := range slices.Compact(points) {
				g.Flip(p)
			}
		}
	}
	for range 8 {
		p := g.RandomPoint(rng)
		twin := grid.Point{X: g.Width - 1 - p.X, Y: p.Y}
		if isTurned {
			twin.Y = g.Height - 1 - p.Y
		}
		flip(p, twin)
	}
	for range rng.IntN(3) {
		flip(g.RandomPoint(rng))
	}
	return boardOf(&g)
}

func TestAMendOfUpToTwoCellsIsTheSmallestAndLeavesWhatIsKept(t *testing.T) {
	t.Parallel()
	rng, seen := rand.New(rand.NewPCG(48, 1)), map[string]int{}
	for i := range 600 {
		symmetry := []curling.Symmetry{"none", "mirror", "turn", "any"}[i%4]
		b := nearlySymmetric(rng, symmetry == "turn" || i%8 == 3)
		o := curling.GenerateOptions{Unique: true, Throws: 2 + rng.IntN(5), Symmetry: symmetry, Jobs: 1}
		for range rng.IntN(12) {
			o.Keep = append(o.Keep, curling.Point{X: rng.IntN(b.Width()), Y: rng.IntN(b.Height())})
		}
		fewest := fewestCells(b, o)
		if fewest > 2 {
			continue
		}
		seen[fmt.Sprint(symmetry, fewest)]++
		mended, err := curling.Mend(t.Context(), b, o)
		cells := changedCells(b, mended)
		isKept := func(p curling.Point) bool { return slices.Contains(o.Keep, p) }
		if err != nil || len(cells) != fewest || !meets(mended, o) || slices.ContainsFunc(cells, isKept) {
			t.Fatalf("%d cells will do for %+v on\n%vbut got %v and\n%v", fewest, o, b, err, mended)
		}
	}
	if len(seen) < 12 {
		t.Errorf("not every kind came up: %v", seen)
	}
}

func TestNoMendIsSaidOnlyAfterEveryBoard(t *testing.T) {
	t.Parallel()
	b := boardOf(new(grid.FromSketch("S.#.#..G/........")))
	o := curling.GenerateOptions{Throws: 6, Keep: []curling.Point{{X: 1}, {X: 3}, {X: 5}}}
	if got, err := curling.Mend(t.Context(), b, o); !errors.Is(err, curling.ErrNoMend) || got != b {
		t.Errorf("got %v and\n%v", err, got)
	}
	o.Keep = nil
	if _, err := curling.Mend(t.Context(), b, o); err != nil {
		t.Error(err)
	}
}
