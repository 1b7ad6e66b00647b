package trace

import (
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/judge/explain/picture"
	"github.com/curling/curling/internal/words"
)

// A search that remembers cells, by a memo or by marks, takes two positions for one.

// A visit is a position that a legal route leads to.
type visit struct {
	position grid.Grid
	throws   int
	call     *Call // nil if the program made none for it
}

// visits returns the positions that the search came to, in order.
func (s *style) visits(board grid.Grid, outermost []*Call) []visit {
	if len(outermost) == 0 {
		return nil
	}
	all := []visit{{position: board, call: outermost[0]}}
	for _, m := range s.moves(board, outermost) {
		if m.fault == legal {
			all = append(all, visit{position: m.after(), throws: len(m.route) + 1, call: m.Call})
		}
	}
	return all
}

// countRepeats looks at the cells to which the search could have come twice after as many
// throws, with other blocks gone. It returns how many there are, and from how many it searched on twice.
func countRepeats(visits []visit) (possible, made int) {
	type place struct {
		cell   grid.Point
		throws int
	}
	const wellWithinLimit = grid.ContestLimit - 3
	canGoOn := func(g grid.Grid) bool {
		return slices.ContainsFunc(legalThrows(&g), func(t rules.Throw) bool { return !t.Won })
	}
	offered := map[place]map[grid.Grid]bool{}
	searched := map[place]map[grid.Grid]bool{}
	add := func(to map[place]map[grid.Grid]bool, g grid.Grid, throws int) {
		at := place{cell: g.Start, throws: throws}
		if to[at] == nil {
			to[at] = map[grid.Grid]bool{}
		}
		to[at][g] = true
	}
	for _, v := range visits {
		if len(v.call.Inner) == 0 {
			continue
		}
		add(searched, v.position, v.throws)
		for _, t := range legalThrows(&v.position) {
			next := v.position
			t.Make(&next)
			if !t.Won && v.throws < wellWithinLimit && canGoOn(next) {
				add(offered, next, v.throws+1)
			}
		}
	}
	for at, positions := range offered {
		if len(positions) > 1 {
			possible++
		}
		if len(searched[at]) > 1 {
			made++
		}
	}
	return possible, made
}

// takenForVisited explains why a search that remembers cells makes no throw t from here:
// either the call for this position returned at once, or that for the next one did.
func (s *style) takenForVisited(board grid.Grid, visits []visit, here visit, t rules.Throw) *Departure {
	if !s.remembers {
		return nil
	}
	var suspects []visit
	if here.throws > 0 && len(here.call.Inner) == 0 {
		suspects = append(suspects, here)
	}
	if !t.Won {
		next := here.position
		t.Make(&next)
		suspects = append(suspects, visit{position: next, throws: here.throws + 1})
	}
	for _, sameThrows := range []bool{true, false} { // the count may be part of the key
		for _, v := range suspects {
			if earlier := earlierVisit(visits, v, sameThrows); earlier != nil {
				return s.mistakenPositions(board, *earlier, v)
			}
		}
	}
	return nil
}

// earlierVisit returns the first visit to the same cell with other blocks gone, or nil.
func earlierVisit(visits []visit, later visit, sameThrows bool) *visit {
	for _, v := range visits {
		if v.call == later.call {
			return nil
		}
		isOtherPosition := v.position.Start == later.position.Start && v.position != later.position
		if isOtherPosition && (!sameThrows || v.throws == later.throws) {
			return &v
		}
	}
	return nil
}

func (s *style) mistakenPositions(board grid.Grid, earlier, later visit) *Departure {
	deed := "the call for that position returned at once"
	if later.call == nil {
		deed += " from a cache, or was skipped"
	}
	const sentence = "The right route is at %s after %s, but %s. " +
		"Your search was here before with other blocks gone, and takes the two positions for one."
	return &Departure{
		Sentence: fmt.Sprintf(sentence, s.name(later.position.Start), words.Count(later.throws, "throw"), deed),
		Picture: s.draw(board, "",
			picture.Frame{Caption: "before, after " + words.Count(earlier.throws, "throw"), Now: earlier.position},
			picture.Frame{Caption: "now, after " + words.Count(later.throws, "throw"), Now: later.position},
		),
	}
}
