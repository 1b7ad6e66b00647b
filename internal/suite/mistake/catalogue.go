// Package mistake describes the known ways to get the puzzle wrong, once each.
// A description is a sentence and some Programs that make the mistake. The
// judge's diagnosis runs those programs, the witnesses are boards that they fail,
// and docs/mistakes.md is printed from the sentences and the witnesses.
package mistake

import (
	"slices"
	"sync"

	"github.com/curling/curling/internal/board/rules"
)

// A Mistake is one known way to go wrong.
type Mistake struct {
	Name     string
	Sentence string
	Programs []Program // the forms that it takes
}

// These two mistakes take forms that no model can predict, so the judge also
// knows them by their symptoms.
const (
	LeftOverCells = "left-over-cells"
	SmallArrays   = "small-arrays"
)

// All returns the known mistakes.
var All = sync.OnceValue(func() []Mistake {
	return []Mistake{
		{"swapped-size", "Width and height are swapped: the size line gives the width first, and the rows number the height.",
			reads([]reading{{reshape: true}, {swapBounds: true}, {swapBounds: true, leftOver: allOutside}, {swapBounds: true, leftOver: allOutside, staleGoal: true}})},
		{"limit-9", "The limit is 9 throws instead of 10: a route of exactly 10 throws counts.",
			[]Program{{extraThrows: -1}}},
		{"limit-11", "The limit is 11 throws instead of 10: a board that needs 11 must give -1.",
			[]Program{{extraThrows: 1}}},
		{"no-limit", "There is no limit on throws: a board that needs more than 10 must give -1.",
			[]Program{{unlimited: true}}},
		{"blocks-never-vanish", "Blocks never vanish: a block that the stone hits must be gone for the rest of the route.",
			throws([]throwing{{solid: true}})},
		{"blocks-not-put-back", "A broken block is not put back when the search backs up, so other routes find it missing. " +
			"One usual cause is a shallow copy of the board, such as board[:], which shares its rows.",
			inEveryOrder(withEveryCutoff(Program{searching: searching{noUndo: true}})...)},
		{"touching-block", "The stone is thrown at a block that it touches, which the rules forbid.",
			throws([]throwing{{touch: touchBreaks}, {touch: touchJumps}})},
		{"edge-stops-stone", "The edge stops the stone, but a stone that leaves the board is lost.",
			throws([]throwing{{edge: edgeStops}, {edge: edgeStopsOnce}})},
		{"stop-on-goal", "The stone has to stop exactly on the goal, but entering the goal wins even with ice beyond it.",
			throws([]throwing{{goal: stopOnGoal}, {goal: stopOnGoalOrEdge}})},
		{"start-not-ice", "The start is not counted as ice, but the stone may slide over it and stop on it again.",
			append(throws([]throwing{{start: startLoses}, {start: startIsBlock}, {start: startIsLoose}, {start: startIsWall}}),
				inEveryOrder(withEveryCutoff(Program{throwing: throwing{start: startHardens}})...)...)},
		{"never-same-way", "The stone is never thrown the same way twice in a row, but after a block vanishes that is a new move.",
			throws([]throwing{{noRepeat: true}})},
		{"never-straight-back", "The stone is never thrown straight back, but going back can break a block that is in the way later.",
			throws([]throwing{{noReverse: true}})},
		{"always-turn", "The stone must turn after every throw, but it may also go the same way again or straight back.",
			throws([]throwing{{noRepeat: true, noReverse: true}})},
		{"visited-cells", "Cells are marked as visited, but the same cell with other blocks gone is a different position.",
			append(marking(Program{searching: searching{visit: visitCell}}), marking(Program{searching: searching{visit: visitCell, startUnseen: true}})...)},
		{"visited-directions", "Cells and directions are marked as visited, but the same throw with other blocks gone is a different position.",
			slices.Concat(marking(Program{searching: searching{visit: visitArrival}}), marking(Program{searching: searching{visit: visitDeparture}}),
				marking(Program{searching: searching{visit: visitDeparture, marksWins: true}}), marking(Program{searching: searching{visit: visitDeparture, marksWins: true, marksBarred: true}}))},
		{"first-route", "The first route found (or the last) is taken for the best, but a depth-first search meets routes in no order of length.",
			inEveryOrder(Program{searching: searching{take: takeFirst}}, Program{searching: searching{take: takeFirstNear}}, Program{searching: searching{take: takeFirst, overshoot: 1}},
				Program{searching: searching{take: takeLast, slack: noPruning}}, Program{searching: searching{take: takeLast, slack: noPruning, leave: true}})},
		{"hammering", "In line with the goal it hammers straight at it, but a way around the blocks can be shorter.",
			throws([]throwing{{hammer: hammerIfFree}, {hammer: hammerAlways}})},
		{LeftOverCells, "Cells are left over from the previous board: clear the array, or check the bounds before looking at a cell.",
			reads([]reading{{leftOver: allOutside, staleGoal: true}, {leftOver: allOutside}, {leftOver: justOutside, staleGoal: true}, {leftOver: justOutside}, {leftOver: oldBlocks}})},
		{"best-not-reset", "The best answer so far is not reset between boards.",
			[]Program{{keepBest: true}}},
		{SmallArrays, "The arrays are too small for a 20×20 board: leave room for any border, and for counting from 1.",
			reads([]reading{{maxWidth: 19}, {maxHeight: 19}})},
		{"no-minus-one", "A board with no route gets the search's starting value instead of -1.",
			printing(0, 11, 12, 20, 99, 100, 999, 1000, 9999, 1e5, 1e6, 1e9, 0x3f3f3f3f, 1<<30, 1<<31-1)},
	}
})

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

// marking returns p with each way to keep its marks.
func marking(p Program) []Program {
	breadth, path, depth, tie := p, p, p, p
	breadth.breadthFirst, path.marks, depth.marks, tie.marks = true, markPath, markDepth, markDepthOrTie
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
