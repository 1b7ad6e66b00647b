package curling_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/curling/curling"
)

// Its shortest route is DRU. Hammering along the top wins in 4.
const level = "S.###G.\n......#\n#......\n"

func played(t *testing.T, limit int, route curling.Route) (*curling.Game, error) {
	game, err := curling.NewGame(parse(level), limit)
	if err != nil {
		t.Fatal(err)
	}
	return game, game.Play(route)
}

func state(g *curling.Game) string {
	left, limited := g.ThrowsLeft()
	edge, way, fell := g.Exit()
	text := fmt.Sprint(g.Route(), " ", g.Legal(), " ", left, limited)
	if fell {
		text += fmt.Sprint(" fell ", edge, way)
	}
	return text + map[[2]bool]string{{true, false}: " won", {false, true}: " lost"}[[2]bool{g.Won(), g.Lost()}]
}

func TestAGameKnowsWhereItStands(t *testing.T) {
	for _, c := range []struct {
		limit int
		route curling.Route
		want  string
		err   error
	}{
		{0, "", " [D R] 0 false", nil},
		{3, "DRU", "DRU [] 0 true won", nil},
		{3, "DRUU", "DRU [] 0 true won", curling.ErrAfterGoal},
		{3, "RRRR", "RRR [] 0 true lost", curling.ErrLimit},
		{5, "RD", "RD [] 3 true fell {1 2} D lost", curling.ErrOffBoard},
		{5, "Rx", "R [R] 4 true", curling.ErrDirection},
	} {
		game, err := played(t, c.limit, c.route)
		if got := state(game); got != c.want || !errors.Is(err, c.err) {
			t.Errorf("%s: got %q and %v", c.route, got, err)
		}
		var again curling.Game
		text, _ := json.Marshal(game)
		if err := json.Unmarshal(text, &again); err != nil || state(&again) != c.want {
			t.Errorf("%s came back as %q, %v", text, state(&again), err)
		}
		for range game.Route() {
			game.Undo()
		}
		if game.Undo() || game.Position() != parse(level) || game.Lost() {
			t.Errorf("%s was undone to %q", c.route, state(game))
		}
	}
}

func TestAGameIsSolvedWithinTheThrowsLeft(t *testing.T) {
	for route, want := range map[curling.Route]int{"": 3, "D": 2, "R": -1, "RRR": -1, "DRU": 0} {
		game, _ := played(t, 3, route)
		if r, err := game.Solve(t.Context(), curling.Options{}); err != nil || r.Throws != want {
			t.Errorf("after %q: got %+v, %v", route, r, err)
		}
	}
}

func TestBoardsAreText(t *testing.T) {
	type saved struct{ A, None curling.Board }
	want, got := saved{A: parse("S#\n.G")}, saved{None: parse("SG")}
	text, err := json.Marshal(want)
	if err != nil || string(text) != `{"A":"S#\n.G\n","None":""}` || json.Unmarshal(text, &got) != nil || got != want {
		t.Errorf("got %s, %v and %v", text, err, got)
	}
	for _, bad := range []string{"", "0 0", "S.", "SG\n\nSG", "2 1 2 3 0 0\n2 1 2 3"} {
		if _, err := curling.ParseBoard(bad); err == nil {
			t.Errorf("%q is taken for one board", bad)
		}
	}
}

func TestBoardsChangeByACell(t *testing.T) {
	type p = curling.Point
	b := parse("S#.G")
	show := func(b curling.Board, err error) string {
		return fmt.Sprint(strings.TrimSpace(b.String()), " ", err != nil)
	}
	got := []string{
		show(b.WithBlock(p{X: 2}, true)), show(b.WithBlock(p{X: 1}, false)), show(b.WithStart(p{X: 1})), show(b.WithGoal(p{X: 2})),
		show(b.WithBlock(p{}, true)), show(b.WithGoal(p{})), show(b.WithStart(p{X: 4})),
	}
	if want := []string{"S##G false", "S..G false", ".S.G false", "S#G. false", "S#.G true", "S#.G true", "S#.G true"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheObviousLoopEnds(t *testing.T) {
	for _, picture := range []string{"S#G", ".#.\n#S#\n.#G", "S.#.\n...G", "S.##G"} {
		game, _ := curling.NewGame(parse(picture), 0)
		for !game.Won() && !game.Lost() {
			if len(game.Legal()) == 0 {
				t.Fatalf("%q is neither won nor lost after %q, and has no throw", picture, game.Route())
			}
			if _, err := game.Throw(game.Legal()[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestARouteMayBeInLowerCase(t *testing.T) {
	game, _ := curling.NewGame(parse("S.###G.\n......#\n#......"), 0)
	if err := game.Play("dRu"); err != nil || !game.Won() || game.Route() != "DRU" {
		t.Errorf("got %q, %v", game.Route(), err)
	}
	if got := fmt.Sprint(curling.Route("dlRU").Directions()); got != fmt.Sprint(curling.Directions()) {
		t.Errorf("got %s", got)
	}
}

func TestJSONHasWordsAndSnakeCase(t *testing.T) {
	type both struct {
		Throw  curling.Throw  `json:"throw"`
		Result curling.Result `json:"result"`
	}
	value := both{
		Throw:  curling.Throw{Direction: curling.Left, From: curling.Point{X: 2}},
		Result: curling.Result{Status: curling.NoRoute, Throws: -1},
	}
	const want = `{"throw":{"direction":"L","from":{"x":2,"y":0},"to":{"x":0,"y":0},"won":false,"gap":{"x":0,"y":0}},` +
		`"result":{"status":"no_route","throws":-1,"route":"","lower_bound":0,"routes":0,"routes_exact":false}}`
	text, err := json.Marshal(value)
	if err != nil || string(text) != want {
		t.Errorf("got %s, %v", text, err)
	}
	var back both
	if err := json.Unmarshal(text, &back); err != nil || back != value {
		t.Errorf("got %+v, %v", back, err)
	}
	if err := json.Unmarshal([]byte(`{"throw":{"direction":"X"}}`), &back); !errors.Is(err, curling.ErrDirection) {
		t.Errorf("got %v", err)
	}
}
