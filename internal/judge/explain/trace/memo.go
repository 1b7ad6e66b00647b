package trace

import (
	"fmt"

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

// A memoKey is what a search may take for the whole position.
type memoKey struct {
	board  int // which of the known ones
	cell   grid.Point
	throws int // 0 if the count is no part of the key
}

// positionsByKey has the blocks of each position that shares a key.
type positionsByKey map[memoKey]map[[grid.MaxSize]uint64]bool

func (p positionsByKey) add(key memoKey, g grid.Grid) {
	if p[key] == nil {
		p[key] = map[[grid.MaxSize]uint64]bool{}
	}
	p[key][g.Rows] = true
}

func (p positionsByKey) sharedKeys() (n int) {
	for _, positions := range p {
		if len(positions) > 1 {
			n++
		}
	}
	return n
}

// neverRepeats reports whether a search had several chances to go on from a second
// position with the same key, and took none. There are visits for each known board.
func neverRepeats(visits [][]visit, keyHasCount bool) bool {
	const wellWithinLimit, enoughChances = grid.ContestLimit - 3, 4
	offered, searched := positionsByKey{}, positionsByKey{}
	for board := range visits {
		keyOf := func(g grid.Grid, throws int) memoKey {
			if !keyHasCount {
				throws = 0
			}
			return memoKey{board: board, cell: g.Start, throws: throws}
		}
		for _, v := range visits[board] {
			if len(v.call.Inner) == 0 || v.throws >= wellWithinLimit {
				continue
			}
			searched.add(keyOf(v.position, v.throws), v.position)
			for _, next := range nextPositions(v.position) {
				if nextPositions(next) != nil {
					offered.add(keyOf(next, v.throws+1), next)
				}
			}
		}
	}
	return offered.sharedKeys() >= enoughChances && searched.sharedKeys() == 0
}

// nextPositions returns those after the throws that neither win nor lose.
func nextPositions(g grid.Grid) (all []grid.Grid) {
	for _, t := range legalThrows(&g) {
		if !t.Won {
			next := g
			t.Make(&next)
			all = append(all, next)
		}
	}
	return all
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
