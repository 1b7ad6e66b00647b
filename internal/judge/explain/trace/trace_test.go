package trace

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/solve/search"
)

// A program is a search that prints its calls as a recorder would, row first and counted from 1.
type program struct {
	ontoGoal, callsFirst, passesBlock, perDirection, perCell bool // styles
	fault                                                    func(*rules.Throw) bool
}

func (p program) search(out *strings.Builder, g grid.Grid, named grid.Point, depth, made int) {
	call := func(at grid.Point, depth int) { fmt.Fprintln(out, "@call 7", depth, 0, 63, made, at.Y+1, at.X+1) }
	call(named, depth)
	for _, d := range rules.Directions {
		inner := depth + 1
		if made == 4 {
			return
		}
		if p.perDirection {
			call(g.Start, inner)
			inner++
		}
		t, err := rules.Slide(&g, d)
		for at := d.Next(t.From); p.perCell && t.To != t.From && at != t.To; at = d.Next(at) {
			call(at, inner)
			inner++
		}
		switch {
		case err != nil && p.callsFirst:
			call(d.Next(t.To), inner)
		case err != nil || p.fault != nil && !p.fault(&t):
		case t.Won && p.ontoGoal:
			call(t.To, inner)
		case !t.Won:
			after, next := g, t.To
			t.Make(&after)
			if p.passesBlock {
				next = t.Gap
			}
			p.search(out, after, next, inner, made+1)
		}
	}
}

func (p program) departure(g grid.Grid) *Departure {
	run := func(boards []grid.Grid) (Trace, error) {
		var out strings.Builder
		p.search(&out, boards[0], boards[0].Start, 0, 0)
		return Parse(out.String() + "-1\n"), nil
	}
	route := new(search.Solver).Solve(&g, search.Request{Limit: 4}).Route
	d, _ := Follow(run, Fault{
		Boards:  []grid.Grid{g},
		Printed: []string{"-1"},
		Answer:  -1,
		Route:   string(route),
		IsWrong: func(grid.Grid) bool { return true },
	})
	return d
}

func TestStyleIsNeverBlamed(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 7))
	for _, p := range []program{{}, {ontoGoal: true}, {callsFirst: true, ontoGoal: true}, {passesBlock: true}, {perDirection: true, callsFirst: true}, {perCell: true}} {
		for range 40 {
			g := grid.RandomContest(rng, 8, 0.15, 0.5)
			d := p.departure(g)
			hasRoute := new(search.Solver).Solve(&g, search.Request{Limit: 4}).Status == search.Solved
			if (d != nil) != (hasRoute && !p.perCell) || d != nil && !d.OnRoute {
				t.Fatalf("%+v on %s: %+v", p, g.Sketch(), d)
			}
		}
	}
}

func TestTheFirstDepartureIsNamed(t *testing.T) {
	for want, fault := range map[string]func(*rules.Throw) bool{
		"Line 63 takes the stone from row 1, column 1 to row 3, column 1, which is a block.": func(t *rules.Throw) bool {
			if t.Direction == rules.Down && !t.Won {
				t.To = t.Gap
			}
			return true
		},
		"Your search reaches row 2, column 1 after 1 throw, and never throws right from there.": func(t *rules.Throw) bool { return t.Direction != rules.Right },
		"Your search follows the right route up to the winning throw":                           nil,
	} {
		if d := (program{fault: fault}).departure(grid.FromSketch("S#G./...#/#...")); d == nil || !strings.HasPrefix(d.Sentence, want) {
			t.Errorf("got %+v, want %s", d, want)
		}
	}
}

func TestInstrumentKeepsEveryLineWhereItWas(t *testing.T) {
	const source = "int flat(int x) { return x; }\nint go(register int x, int a[]) {\n  return go(flat(x), a);\n}\n"
	lines := strings.Split(Instrument(language.Of("a.c"), []language.File{{Name: "a.c", Text: source}})[0].Text, "\n")
	lines = lines[slices.Index(lines, "#line 1")+1:]
	if len(lines) != 5 || strings.Contains(lines[0], "curling") || !strings.Contains(lines[1], "curling_argument(&x") || !strings.Contains(lines[2], "curling_line = 3") {
		t.Errorf("got %q", lines)
	}
}
