// Package check is a ladder of checks: small boards that each test one thing, in the order in which a teacher
// would try them. A check's boards are failed by its own mistakes, and by no mistake of a later check. So
// the first check that a program fails tells what to look at first, whatever else is wrong with it.
package check

import (
	_ "embed"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

//go:generate go run ./findboards

// A Check is some boards, and what to say of a program that fails them.
type Check struct {
	Name    string
	Topic   string // as in "It passes the check on ..."
	Subject string // as in "It fails 8 of 16 ..."
	Guess   string // at the cause
	Next    string // what to do
	Kind    Kind

	// moment finds the throw that matters on one of the boards. It is nil if no one throw does.
	moment func(*grid.Grid, []rules.Throw) (Moment, bool)
	// Sides words the directions of those throws, if a program may fail in some directions only.
	Sides func(directions []rules.Direction) string
}

// A Kind says what sort of thing a check tests.
type Kind int

// The kinds.
const (
	Rule    Kind = iota // of the game, or of the input
	Idea                // of the search, which no small edit mends
	Limit               // on throws
	Between             // boards of one file
)

// The checks that the judge treats in ways of their own.
const (
	Edge     = "edge"
	OwnBoard = "own-board"
	Large    = "large"
	Series   = "series"
)

// All has the checks in order.
var All = []Check{
	{
		Name:    "one-throw",
		Topic:   "one throw",
		Subject: "square boards that are won by one throw",
		Guess: "It may misread the input, miscount the winning throw, or lack a direction. " +
			"The input has no count on top; 0 is ice, 1 a block, 2 the start and 3 the goal.",
		Next:   "print the board and the start as your program has read them, and then each cell that the stone enters",
		moment: lastThrow,
		Sides:  wonByThrow,
	},
	{
		Name:    "size",
		Topic:   "width and height",
		Subject: "boards that are not square, and are won by one throw",
		Guess:   "Width and height may be swapped: the size line gives the width first, and the rows number the height.",
		Next:    "look at how the size is read, and at each place that uses the width or the height",
		moment:  lastThrow,
	},
	{
		Name:    "goal",
		Topic:   "entering the goal",
		Subject: "boards with ice beyond the goal",
		Guess:   "It may look for the goal only where the stone stops, but entering the goal wins.",
		Next:    "test for the goal at each cell of a slide",
		moment:  lastThrow,
	},
	{
		Name:    "no-route",
		Topic:   "printing -1",
		Subject: "boards on which the stone is shut in, and has no route",
		Guess:   "It may print the value that its search began with, where -1 is wanted.",
		Next:    "look at what is printed when no route was found",
	},
	{
		Name:    Edge,
		Topic:   "the edge",
		Subject: "boards on which the stone leaves the board",
		Guess:   "It may let the edge stop the stone, or look at a cell beyond it, but a stone that leaves is lost.",
		Next:    "test all four bounds before you look at a cell, and drop a throw that leaves the board",
		moment:  leaving,
		Sides:   atSide,
	},
	{
		Name:    "touching",
		Topic:   "touching blocks",
		Subject: "boards on which the stone touches a block",
		Guess:   "It may throw the stone at a block that it touches, which the rules forbid.",
		Next:    "look at the first cell in a direction before you slide, and skip the direction if that is a block",
		moment:  touching,
	},
	{
		Name:    "stop",
		Topic:   "stopping at a block",
		Subject: "boards on which the stone stops at a block, and is thrown again",
		Guess:   "It may go on from the block's cell instead of the one before, or miscount the throws.",
		Next:    "print the stone's cell and the count of throws after each throw",
		moment:  firstThrow,
	},
	{
		Name:    "border",
		Topic:   "the outer cells",
		Subject: "boards whose route uses an outer row or column",
		Guess:   "A bound may be off by one, such as > 0 for >= 0.",
		Next:    "look at each comparison with 0, the width or the height",
		moment:  inBorder,
	},
	{
		Name:    "vanish",
		Topic:   "vanishing blocks",
		Subject: "boards whose route crosses the cell of a broken block",
		Guess:   "A block that is hit may stay, but it must be ice for the rest of the route.",
		Next:    "print the board after a throw, and see that the right block is gone",
		moment:  crossingAGap,
	},
	{
		Name:    "same-way",
		Topic:   "throwing the same way again",
		Subject: "boards whose route goes the same way twice in a row",
		Guess:   "It may skip the direction of the last throw, but after a block vanishes that is a new move.",
		Next:    "try all four directions after every throw",
		moment:  sameWayAgain,
	},
	{
		Name:    OwnBoard,
		Topic:   "keeping routes apart",
		Subject: "boards on which one route breaks a block that is in the way of another",
		Guess: "Its routes may share one board. A recursion must put each block back when it returns, " +
			"and each position in a queue needs its own board, or its own set of broken blocks.",
		Next:   "print the board before each direction is tried, and see that it is the same all four times",
		Kind:   Idea,
		moment: breakingInVain,
	},
	{
		Name:    "shortest",
		Topic:   "the shortest route",
		Subject: "boards that have routes of several lengths",
		Guess:   "It may take the first route that it finds, or the last, but a depth-first search meets them in any order.",
		Next:    "go on searching after a win, and keep the least count",
		Kind:    Idea,
		moment:  firstThrow,
	},
	{
		Name:    "comes-back",
		Topic:   "coming back to a cell",
		Subject: "boards on which the stone comes back to where it, or another route, has been",
		Guess: "It may mark cells as visited, remember results by cell, never throw straight back, or not take the start " +
			"for ice. The same cell with other blocks gone is another position.",
		Next:   "remove any marks or memo whose key lacks the broken blocks, and see that the start counts as ice",
		Kind:   Idea,
		moment: comingBack,
	},
	{
		Name:    "hammering",
		Topic:   "going around blocks",
		Subject: "boards on which the way around some blocks is shorter than the way through them",
		Guess:   "It may throw only toward the goal once the stone is in line with it.",
		Next:    "try all four directions from every position",
		Kind:    Idea,
		moment:  leavingTheLine,
	},
	{
		Name:    "ten-throws",
		Topic:   "10 throws",
		Subject: "boards that take exactly 10 throws",
		Guess:   "Its limit may be too low: a route of exactly 10 throws counts.",
		Next:    "look at each comparison with the limit, and at whether your count begins at 0 or at 1",
		Kind:    Limit,
	},
	{
		Name:    "eleven-throws",
		Topic:   "11 throws",
		Subject: "boards that take exactly 11 throws",
		Guess:   "Its limit may be too high, or missing: a board that needs more than 10 throws must give -1.",
		Next:    "look at each comparison with the limit, and at whether your count begins at 0 or at 1",
		Kind:    Limit,
	},
	{
		Name:    "thin",
		Topic:   "single rows",
		Subject: "boards of one row",
		Guess:   "It may take a height of 1 for the end of the input, but only 0 0 ends it.",
		Next:    "look at the test that ends your reading, and at what assumes a second row",
	},
	{
		Name:    Large,
		Topic:   "large boards",
		Subject: "boards with a side of 10 to 20",
		Guess:   "Its arrays may be too small for 20×20 with a border, or it may read a size as one digit.",
		Next:    "look at the size of each array, and at how the size line is read",
	},
	{
		Name:    Series,
		Topic:   "many boards in a file",
		Subject: "boards of a long file",
		Guess:   "Something may not be reset between boards, such as the best answer, or the cells of a larger board.",
		Next:    "set every variable and array anew for each board",
		Kind:    Between,
	},
}

// Named returns the check of that name.
func Named(name string) *Check {
	return &All[slices.IndexFunc(All, func(c Check) bool { return c.Name == name })]
}

// boards has a line for each board: a check's name, and a sketch.
//
//go:embed boards.txt
var boards string

// Boards returns the check's boards. Unless their order is the test, the plainest comes first.
func (c *Check) Boards() (all []grid.Grid) {
	for line := range strings.Lines(boards) {
		if sketch, isOurs := strings.CutPrefix(line, c.Name+" "); isOurs {
			all = append(all, grid.FromSketch(strings.TrimSpace(sketch)))
		}
	}
	return all
}

func wonByThrow(directions []rules.Direction) string {
	var names []string
	for _, d := range directions {
		names = append(names, d.Name())
	}
	return "won by a throw " + strings.Join(names, " or ")
}

func atSide(directions []rules.Direction) string {
	sides := map[rules.Direction]string{rules.Down: "bottom", rules.Left: "left", rules.Right: "right", rules.Up: "top"}
	var names []string
	for _, d := range directions {
		names = append(names, sides[d])
	}
	return "at the " + strings.Join(names, " or the ")
}
