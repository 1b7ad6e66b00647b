package curling_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/boardtest"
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
	missing := map[int]int{3: 40, 4: 40}
	for _, b := range boards {
		missing[rated(t, b).Throws]--
	}
	want := fmt.Sprintf("missing: %d of 3 throws, %d of 4 throws", missing[3], missing[4])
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
