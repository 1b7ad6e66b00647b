package picture

import (
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

func TestARouteIsDrawnWithNoDigitOnTheBoard(t *testing.T) {
	g := grid.FromSketch("S.#/.G./.#.")
	const want = `start           1 right         2 down, wins
o . #           . o x           . . x
. G .           . G .           . o .
. # .           . # .           . # .
o stone, G goal, . ice, # block, x broken block`
	if got := Route(g, rules.Replay(&g, "RD")).String(); got != want {
		t.Errorf("got\n%s", got)
	}
}
