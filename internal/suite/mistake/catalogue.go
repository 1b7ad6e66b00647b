// Package mistake describes the known ways to get the puzzle wrong, once each.
// A description is a sentence and some Programs that make the mistake. The
// judge's diagnosis runs those programs, the witnesses are boards that they fail,
// and docs/mistakes.md is printed from the sentences and the witnesses.
package mistake

import (
	"slices"
	"sync"
)

// A Mistake is one known way to go wrong.
type Mistake struct {
	Name     string
	Sentence string
	Programs []Program // the forms that it takes
	IsIdea   bool      // it lies in the plan of the search, so no small edit is the lesson
}

// The mistakes that the judge treats in ways of their own.
const (
	NotPutBack   = "blocks-not-put-back"
	VisitedCells = "visited-cells"
	MemoByCell   = "memo-by-cell"
)

// All returns the known mistakes.
var All = sync.OnceValue(func() []Mistake {
	return []Mistake{
		{
			Name: "swapped-size",
			Sentence: "Width and height are swapped: the size line gives the width first, and the rows number the " +
				"height.",
			Programs: reads([]reading{
				{reshape: true},
				{swapBounds: true},
				{swapBounds: true, leftOver: allOutside},
				{swapBounds: true, leftOver: allOutside, staleGoal: true},
			}),
		},
		{
			Name:     "limit-9",
			Sentence: "The limit is 9 throws instead of 10: a route of exactly 10 throws counts.",
			Programs: []Program{{extraThrows: -1}},
		},
		{
			Name:     "limit-11",
			Sentence: "The limit is 11 throws instead of 10: a board that needs 11 must give -1.",
			Programs: []Program{{extraThrows: 1}},
		},
		{
			Name:     "no-limit",
			Sentence: "There is no limit on throws: a board that needs more than 10 must give -1.",
			Programs: []Program{{unlimited: true}},
		},
		{
			Name:     "blocks-never-vanish",
			Sentence: "Blocks never vanish: a block that the stone hits must be gone for the rest of the route.",
			Programs: throws([]throwing{{solid: true}}),
		},
		{
			Name: NotPutBack,
			Sentence: "A broken block is not put back when the search backs up, so other routes find it missing. One " +
				"usual cause is a shallow copy of the board, such as board[:], which shares its rows.",
			Programs: inEveryOrder(withEveryCutoff(Program{searching: searching{noUndo: true}})...),
		},
		{
			Name:     "touching-block",
			Sentence: "The stone is thrown at a block that it touches, which the rules forbid.",
			Programs: throws([]throwing{{touch: touchBreaks}, {touch: touchJumps}}),
		},
		{
			Name:     "edge-stops-stone",
			Sentence: "The edge stops the stone, but a stone that leaves the board is lost.",
			Programs: throws([]throwing{{edge: edgeStops}, {edge: edgeStopsOnce}}),
		},
		{
			Name:     "stop-on-goal",
			Sentence: "The stone has to stop exactly on the goal, but entering the goal wins even with ice beyond it.",
			Programs: throws([]throwing{{goal: stopOnGoal}, {goal: stopOnGoalOrEdge}}),
		},
		{
			Name:     "start-not-ice",
			Sentence: "The start is not counted as ice, but the stone may slide over it and stop on it again.",
			Programs: slices.Concat(
				throws([]throwing{{start: startLoses}, {start: startIsBlock}}),
				throws([]throwing{{start: startIsLoose}, {start: startIsWall}}),
				inEveryOrder(withEveryCutoff(Program{throwing: throwing{start: startHardens}})...),
			),
		},
		{
			Name: "never-same-way",
			Sentence: "The stone is never thrown the same way twice in a row, but after a block vanishes that is a new " +
				"move.",
			Programs: throws([]throwing{{noRepeat: true}}),
		},
		{
			Name: "never-straight-back",
			Sentence: "The stone is never thrown straight back, but going back can break a block that is in the way " +
				"later.",
			Programs: throws([]throwing{{noReverse: true}}),
		},
		{
			Name:     "always-turn",
			Sentence: "The stone must turn after every throw, but it may also go the same way again or straight back.",
			Programs: throws([]throwing{{noRepeat: true, noReverse: true}}),
		},
		{
			Name:     VisitedCells,
			Sentence: "Cells are marked as visited, but the same cell with other blocks gone is a different position.",
			Programs: slices.Concat(
				marking(searching{visit: visitCell}),
				marking(searching{visit: visitCell, startUnseen: true}),
			),
			IsIdea: true,
		},
		{
			Name: "visited-directions",
			Sentence: "Cells and directions are marked as visited, but the same throw with other blocks gone is a " +
				"different position.",
			Programs: slices.Concat(
				marking(searching{visit: visitArrival}),
				marking(searching{visit: visitDeparture}),
				marking(searching{visit: visitDeparture, marksWins: true}),
				marking(searching{visit: visitDeparture, marksWins: true, marksBarred: true}),
			),
			IsIdea: true,
		},
		{
			Name: "first-route",
			Sentence: "The first route found (or the last) is taken for the best, but a depth-first search meets routes " +
				"in no order of length.",
			Programs: inEveryOrder(
				Program{searching: searching{take: takeFirst}},
				Program{searching: searching{take: takeFirstNear}},
				Program{searching: searching{take: takeFirst, overshoot: 1}},
				Program{searching: searching{take: takeLast, slack: noPruning}},
				Program{searching: searching{take: takeLast, slack: noPruning, leave: true}},
			),
			IsIdea: true,
		},
		{
			Name:     "hammering",
			Sentence: "In line with the goal it hammers straight at it, but a way around the blocks can be shorter.",
			Programs: throws([]throwing{{hammer: hammerIfFree}, {hammer: hammerAlways}}),
			IsIdea:   true,
		},
		{
			Name: "left-over-cells",
			Sentence: "Cells are left over from the previous board: clear the array, or check the bounds before looking " +
				"at a cell.",
			Programs: reads([]reading{
				{leftOver: allOutside, staleGoal: true},
				{leftOver: allOutside},
				{leftOver: justOutside, staleGoal: true},
				{leftOver: justOutside},
				{leftOver: oldBlocks},
			}),
		},
		{
			Name:     "best-not-reset",
			Sentence: "The best answer so far is not reset between boards.",
			Programs: []Program{{keepBest: true}},
		},
		{
			Name:     "small-arrays",
			Sentence: "The arrays are too small for a 20×20 board: leave room for any border, and for counting from 1.",
			Programs: reads([]reading{{maxWidth: 19}, {maxHeight: 19}}),
		},
		{
			Name:     "no-minus-one",
			Sentence: "A board with no route gets the search's starting value instead of -1.",
			Programs: printing(0, 11, 12, 20, 99, 100, 999, 1000, 9999, 1e5, 1e6, 1e9, 0x3f3f3f3f, 1<<30, 1<<31-1),
		},
		{
			Name: "shared-board",
			Sentence: "A breadth-first search keeps one board for all, as in a maze, so a block that one route breaks " +
				"is gone for the others. A queue's positions each need their own board, or their own set of " +
				"broken blocks.",
			Programs: sharingOneBoard(),
			IsIdea:   true,
		},
		{
			Name: MemoByCell,
			Sentence: "Results are remembered by the stone's cell, or by the cell and the count of throws, but the same " +
				"cell with other blocks gone is a different position. Drop the memo, or put the broken blocks in " +
				"its key.",
			Programs: remembering(),
			IsIdea:   true,
		},
		{
			Name: "index-minus-one",
			Sentence: "A stone that leaves at the left or the top comes back at the other side: in Python an index of -1 " +
				"is the last element, and raises no IndexError. Test for 0 <= index before you look at a cell.",
			Programs: []Program{{wrap: wrapsAround}, {wrap: wrapsOnce}, {wrap: wrapsApart}},
		},
	}
})

// Named returns the known mistake of that name.
func Named(name string) Mistake {
	return All()[slices.IndexFunc(All(), func(m Mistake) bool { return m.Name == name })]
}
