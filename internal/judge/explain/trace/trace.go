// Package trace records the calls of a program's recursive search, and holds them
// against the rules. What it reports is what the program did, not a guess at why.
package trace

import (
	"strconv"
	"strings"

	"github.com/curling/curling/internal/board/grid"
)

// A Call is one call of a function, with the calls of the same function that it led to.
type Call struct {
	File, Line int // of the caller; the line is 0 if it is not known
	Arguments  []int
	Inner      []*Call
}

// argument returns -1 for one that the call does not have.
func (c *Call) argument(i int) int {
	if i >= len(c.Arguments) {
		return -1
	}
	return c.Arguments[i]
}

// A Trace is the calls of one run.
type Trace struct {
	Outermost map[int][]*Call // by function
	Cut       bool            // there were more
	Printed   []string        // the words of the program's own output
}

// Parse reads what an instrumented program printed.
func Parse(output string) Trace {
	t := Trace{Outermost: map[int][]*Call{}}
	open := map[int][]*Call{} // by function, and then by depth
	for line := range strings.Lines(output) {
		words := strings.Fields(line)
		switch {
		case len(words) == 1 && words[0] == "@cut":
			t.Cut = true
			continue
		case len(words) < 5 || words[0] != "@call":
			t.Printed = append(t.Printed, words...)
			continue
		}
		var numbers []int
		for _, word := range words[1:] {
			n, _ := strconv.Atoi(word) // one that is too large is no position anyway
			numbers = append(numbers, n)
		}
		function, depth, call := numbers[0], numbers[1], &Call{File: numbers[2], Line: numbers[3], Arguments: numbers[4:]}
		switch {
		case depth < 0 || depth > len(open[function]):
			continue
		case depth == 0:
			t.Outermost[function] = append(t.Outermost[function], call)
		default:
			caller := open[function][depth-1]
			caller.Inner = append(caller.Inner, call)
		}
		open[function] = append(open[function][:depth], call)
	}
	return t
}

// A Run returns the trace of the program on a file.
type Run func([]grid.Grid) (Trace, error)
