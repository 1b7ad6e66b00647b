package design

import (
	"context"
	"testing"
	"time"

	"github.com/curling/curling/internal/solve/search"
)

func TestWhatIsSuggestedCanBeMade(t *testing.T) {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute) // so that a hang becomes a failure
	defer cancel()
	for _, short := range []int{3, 4, 5, 7} {
		for _, long := range []int{short, short + 1, short + 2, short + 3, 8, 10, 25} {
			for _, symmetry := range []Symmetry{NoSymmetry, AnySymmetry} {
				quick := Frame{Width: long, Height: short, Symmetric: symmetry != NoSymmetry}.QuickThrows()
				for throws := max(1, quick-2); throws <= quick; throws++ {
					r := Request{Width: long, Height: short, Throws: throws, Puzzle: true, Symmetry: symmetry}
					r.Boards, r.Jobs, r.Progress = 1, 1, func(int, int) {}
					if len(Find(search.StopWith(ctx), r).Boards) == 0 {
						t.Fatalf("no puzzle for %+v", r)
					}
				}
			}
		}
	}
}
