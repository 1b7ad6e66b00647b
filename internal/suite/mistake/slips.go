package mistake

import (
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A Slip is a plain search with one small fault, such as a wrong token makes. Slips
// are too many to name, so the judge only says that a program resembles one.
type Slip struct {
	AsIf, Place string // "it answers as if ...", and "a fault in ..."

	only   string                     // the letters of the throws that the next three apply to; "" for all
	veer   int                        // added to each step of a slide
	beyond func(r *rink, at int) bool // which cells of the board it takes for outside
	change func(*walk, *attempt)

	start       func(grid.Point) grid.Point // where it puts the stone
	extraThrows int
	order       [4]uint8
	prunes      bool // it stops a branch at the best answer so far
}

// Program returns the model of the slip.
func (s *Slip) Program() Program {
	p := Program{slip: s, extraThrows: s.extraThrows, searching: searching{order: s.order, slack: noPruning, eager: true, leave: true}}
	if s.prunes {
		p.slack = 1
	}
	return p
}

func (s *Slip) appliesTo(d int) bool {
	return s != nil && (s.only == "" || strings.ContainsRune(s.only, rune(rules.Directions[d])))
}

// Slips returns them all, the more general first.
func Slips() []Slip {
	all := slices.Concat(wholeSearchSlips(), boundSlips(), tableSlips())
	for _, only := range []string{"", "DU", "LR", "D", "L", "R", "U"} {
		for _, s := range throwSlips() {
			s.only, s.AsIf = only, throwOf(only)+" "+s.AsIf
			all = append(all, s)
		}
	}
	return all
}

// throwOf words a throw in any direction (""), along an axis ("DU", "LR"), or in one.
func throwOf(letters string) string {
	return "a throw" + map[string]string{
		"LR": " to the left or right", "DU": " up or down", "D": " down", "L": " to the left", "R": " to the right", "U": " up",
	}[letters]
}

func wholeSearchSlips() (all []Slip) {
	for limit := 1; limit <= 14; limit++ {
		all = append(all, Slip{AsIf: fmt.Sprintf("the limit were %d, and not 10", limit),
			Place: "where the search is cut off, or in the first value of the best answer", extraThrows: limit - grid.ContestLimit})
	}
	const start = "where the start is stored, or in the first call of the search"
	return append(all,
		Slip{AsIf: "the start's x and y were swapped", Place: start, start: func(p grid.Point) grid.Point { return grid.Point{X: p.Y, Y: p.X} }},
		Slip{AsIf: "the start's row were used for its column too", Place: start, start: func(p grid.Point) grid.Point { return grid.Point{X: p.Y, Y: p.Y} }},
		Slip{AsIf: "the start were always in the top row", Place: start, start: func(p grid.Point) grid.Point { return grid.Point{X: p.X} }},
		Slip{AsIf: "the start were always in the left column", Place: start, start: func(p grid.Point) grid.Point { return grid.Point{Y: p.Y} }},
		Slip{AsIf: "the start's column were used for its row too", Place: start, start: func(p grid.Point) grid.Point { return grid.Point{X: p.X, Y: p.X} }},
	)
}

func boundSlips() (all []Slip) {
	for _, edge := range []struct{ line, test, toward string }{
		{"top row", "> 0 for >= 0", "U"}, {"left column", "> 0 for >= 0", "L"}, {"top row and the left column", "> 0 for >= 0", "LU"},
		{"bottom row", "< for <=", "D"}, {"right column", "< for <=", "R"}, {"bottom row and the right column", "< for <=", "DR"},
	} {
		s := Slip{AsIf: "the " + edge.line + " were off the board", Place: "that bound, such as " + edge.test}
		s.beyond = func(r *rink, at int) bool {
			return strings.ContainsFunc(edge.toward, func(d rune) bool { return !r.inside(at + moves[strings.IndexRune("DLRU", d)]) })
		}
		all = append(all, s)
		if len(edge.toward) == 1 {
			s.only, s.AsIf = edge.toward, s.AsIf+" for "+throwOf(edge.toward)
			all = append(all, s)
		}
	}
	for _, wraps := range []struct {
		edge string
		x, y bool
	}{{"top or the left", true, true}, {"left", true, false}, {"top", false, true}} {
		all = append(all, Slip{AsIf: "a stone that leaves by the " + wraps.edge + " came back on the other side",
			Place: "the test for an index below 0: in Python a negative index wraps around", change: wrapping(wraps.x, wraps.y)})
	}
	return all
}

// tableSlips have a wrong entry in the table of directions. One that is the same as
// another direction's, or is no step at all, comes to a throw that is never made.
func tableSlips() (all []Slip) {
	for d, way := range rules.Directions {
		for e, aside := range rules.Directions {
			how := " went diagonally, " + aside.Name() + " as well"
			if d == e {
				how = " skipped every other cell"
			}
			if moves[d] != -moves[e] {
				all = append(all, Slip{AsIf: throwOf(string(way)) + how, Place: "that direction's entry in the table of directions", only: string(way), veer: moves[e]})
			}
		}
	}
	return all
}
