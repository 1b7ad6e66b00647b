package mistake

import (
	"slices"

	"github.com/curling/curling/internal/board/rules"
)

// The lists of forms that the catalogue is made of.

// reads returns a program for each way to read.
func reads(ways []reading) (all []Program) {
	for _, way := range ways {
		all = append(all, Program{reading: way})
	}
	return all
}

// throws returns a program for each way to throw.
func throws(ways []throwing) (all []Program) {
	for _, way := range ways {
		all = append(all, Program{throwing: way})
	}
	return all
}

// inEveryOrder returns the programs with each order of the four directions.
func inEveryOrder(programs ...Program) (all []Program) {
	for _, order := range rules.Orders() {
		for _, p := range programs {
			for i, d := range order {
				p.order[i] = uint8(slices.Index(rules.Directions[:], d))
			}
			all = append(all, p)
		}
	}
	return all
}

// withEveryCutoff returns p with each of the usual ways to end a branch.
func withEveryCutoff(p Program) (all []Program) {
	for _, p.slack = range []int{noPruning, 0, 1, 2} {
		for p.overshoot = range 3 {
			for _, p.eager = range []bool{true, false} {
				for _, p.leave = range []bool{false, true} {
					all = append(all, p)
				}
			}
		}
	}
	return all
}

// marking returns the search with each way to keep its marks.
func marking(search searching) []Program {
	p := Program{searching: search}
	breadth, path, depth, tie := p, p, p, p
	breadth.breadthFirst = true
	path.marks = markPath
	depth.marks = markDepth
	tie.marks = markDepthOrTie
	forms := []Program{depth, breadth, tie}
	if p.marksBarred {
		forms = forms[:1] // the other two then come to the same as marking the cell
	}
	all := inEveryOrder(append(forms, withEveryCutoff(p)...)...)
	if p.visit == visitArrival || p.marksWins {
		// Along one path these marks never matter: to arrive the same way twice
		// would take the same block, and a throw that goes nowhere is unmarked at once.
		return all
	}
	return append(all, path)
}

// printing returns programs that print each of the values for a board with no route.
func printing(values ...int) (all []Program) {
	for _, value := range values {
		all = append(all, Program{print: func(answer int) int {
			if answer == -1 {
				return value
			}
			return answer
		}})
	}
	return all
}

// sharingOneBoard returns breadth-first searches with each way to break blocks and to mark cells.
func sharingOneBoard() []Program {
	var all []Program
	for _, sharing := range []sharing{breaksIfNew, breaksAlways, breaksWhenTaken} {
		for _, search := range []searching{
			{visit: visitCell},
			{visit: visitCell, startUnseen: true},
			{visit: visitArrival},
			{},
		} {
			search.sharing = sharing
			all = append(all, Program{searching: search})
		}
	}
	// With its own cell marked, a throw at a touching block joins no queue, but may remove the block.
	all = append(all, Program{
		searching: searching{sharing: breaksAlways, visit: visitCell},
		throwing:  throwing{touch: touchBreaks},
	})
	return inEveryOrder(all...)
}

// remembering returns searches with a memo on the cell and the count, or on the cell alone.
func remembering() []Program {
	const noCutoff = 200 // as an overshoot: the limit is applied only to the answer
	all := withEveryCutoff(Program{searching: searching{visit: visitCellAndCount}})
	all = append(all, Program{searching: searching{visit: visitCellAndCount, breadthFirst: true}})
	for _, search := range []searching{{}, {leave: true}, {forgetsWins: true}} {
		for _, search.memo = range []memo{memoOnReturn, memoOnEntry} {
			for _, search.overshoot = range []int{0, 1, noCutoff} {
				for _, search.eager = range []bool{false, true} {
					all = append(all, Program{searching: search})
				}
			}
		}
	}
	return inEveryOrder(all...)
}
