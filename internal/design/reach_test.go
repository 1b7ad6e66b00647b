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
			for throws := max(1, QuickThrows(long, short)-2); throws <= QuickThrows(long, short); throws++ {
				request := Request{Width: long, Height: short, Throws: throws, Puzzle: true, Boards: 1, Jobs: 1, Progress: func(int, int) {}}
				if len(Find(search.StopWith(ctx), request).Boards) == 0 {
					t.Fatalf("no puzzle of %d×%d and %d throws", long, short, throws)
				}
			}
		}
	}
}
