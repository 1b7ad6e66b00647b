package curling_test

import (
	"bytes"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/boardtest"
)

func TestReplayNamesTheIllegalThrow(t *testing.T) {
	b := parse("#S.#.G\n......")
	for _, c := range []struct {
		route curling.Route
		throw int
		why   error
	}{
		{"L", 1, curling.ErrBlocked},
		{"RU", 2, curling.ErrOffBoard},
		{"RRL", 3, curling.ErrAfterGoal},
		{"Ré", 2, curling.ErrDirection},
	} {
		_, throws, err := b.Replay(c.route)
		fault, ok := errors.AsType[*curling.RouteError](err)
		if !ok || fault.Throw != c.throw || !errors.Is(err, c.why) || len(throws) != c.throw-1 {
			t.Errorf("%s: got %d throws and %v", c.route, len(throws), err)
		}
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	type p = curling.Point
	var zero curling.Board
	good, ctx := parse("SG"), context.Background()
	second := func(_ any, err error) error { return err }
	third := func(_, _ any, err error) error { return err }
	for name, err := range map[string]error{
		"no width":        second(curling.NewBoard(0, 2, p{}, p{Y: 1})),
		"too wide":        second(curling.NewBoard(65, 2, p{}, p{Y: 1})),
		"start outside":   second(curling.NewBoard(2, 2, p{X: -1}, p{})),
		"goal outside":    second(curling.NewBoard(2, 2, p{}, p{Y: 2})),
		"start on goal":   second(curling.NewBoard(2, 2, p{}, p{})),
		"block outside":   second(curling.NewBoard(2, 2, p{}, p{Y: 1}, p{Y: 99})),
		"block on start":  second(curling.NewBoard(2, 2, p{}, p{Y: 1}, p{})),
		"solve nothing":   second(curling.Solve(ctx, zero, curling.Options{})),
		"negative limit":  second(curling.Solve(ctx, good, curling.Options{Limit: -1})),
		"little memory":   second(curling.Solve(ctx, good, curling.Options{Memory: 5})),
		"throw nothing":   third(zero.Throw(curling.Up)),
		"replay nothing":  third(zero.Replay("")),
		"write nothing":   curling.Write(io.Discard, curling.Contest, zero),
		"unknown format":  curling.Write(io.Discard, 7, good),
		"a failing input": second(curling.ReadAll(io.MultiReader(strings.NewReader("2 1\n2 3\n"), iotest.ErrReader(io.ErrClosedPipe)))),
	} {
		if err == nil {
			t.Errorf("%s: no error", name)
		}
	}
	if zero.String() != "" || len(zero.Blocks()) != 0 || good.Block(p{X: -1, Y: 900}) {
		t.Error("cells that do not exist have content")
	}
}

func TestWrittenBoardsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		a, b := boardtest.Draw(t, 64), boardtest.Draw(t, 4)
		want := []curling.Board{boardOf(&a), boardOf(&b)}
		var text bytes.Buffer
		if err := curling.Write(&text, rapid.SampledFrom([]curling.Format{curling.Contest, curling.Picture}).Draw(t, "format"), want...); err != nil {
			t.Fatal(err)
		}
		if got, err := curling.ReadAll(&text); err != nil || !slices.Equal(got, want) {
			t.Fatalf("got %v, %v", got, err)
		}
	})
}
