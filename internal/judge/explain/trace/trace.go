// Package trace records the calls of a program's recursive search, and holds them
// against the rules. What it reports is what the program did, not a guess at why.
package trace

import (
	"slices"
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

// A Departure is where a search first leaves the rules or the right route.
type Departure struct {
	Sentence   string
	File, Line int // of a wrong call; otherwise the line is 0
	Near       int // that line, or else one on which the search calls itself
	Picture    string
	OnRoute    bool // it says only that no departure was seen
}

// A Fault is a file whose last board the program gets wrong.
type Fault struct {
	Boards  []grid.Grid
	Printed []string // by the program; nil if it did not end well
	Route   string   // the last board's shortest within the limit, or ""
}

// Follow returns the first departure on the failing board, or else on a known one, or nil if the calls cannot be read.
func Follow(run Run, f Fault) (*Departure, error) {
	s, err := learn(run)
	if s == nil {
		return nil, err
	}
	last := len(f.Boards) - 1
	t, err := run(f.Boards)
	answersOtherwise := f.Printed != nil && !t.Cut && !slices.Equal(t.Printed, f.Printed)
	if err != nil || answersOtherwise { // then the copy's calls need not be the program's
		return nil, err
	}
	calls := t.Outermost[s.function]
	if last > 0 {
		earlier, err := run(f.Boards[:last])
		if err != nil || earlier.Cut {
			return nil, err
		}
		calls = calls[min(len(calls), len(earlier.Outermost[s.function])):]
	}
	if len(calls) == 0 {
		return s.onKnownBoard, nil
	}
	if d := s.wrongCall(f.Boards[last], calls); d != nil {
		return d, nil
	}
	// After other boards, or in a search that was cut short, a missing call says little.
	if last > 0 || t.Cut || len(f.Printed) != 1 {
		return s.onKnownBoard, nil
	}
	answer, _ := strconv.Atoi(f.Printed[0])
	if d := s.missingThrow(f.Boards[0], calls, f.Route, answer); d != nil && (!d.OnRoute || s.onKnownBoard == nil) {
		d.File, d.Near = s.recursion.File, s.recursion.Line
		return d, nil
	}
	return s.onKnownBoard, nil
}
