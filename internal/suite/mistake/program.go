package mistake

import (
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// A Program is a model of a contest solution: a plain search with switches. The
// zero Program is correct, and each switch is a way to go wrong. Its
// parts act on each other only through a slide and the array of cells.
type Program struct {
	reading
	throwing
	searching

	extraThrows int // added to the limit
	unlimited   bool
	wrap        wrap // if set, no other switch counts
	keepBest    bool // the best of the previous board is not reset
	print       func(throws int) int
}

// reading is how a Program holds a board: see load.
type reading struct {
	reshape    bool // the size is read as height, width
	swapBounds bool // the board is read well, but its bounds are swapped
	leftOver   leftOver
	staleGoal  bool // a goal that is left over wins
	maxWidth   int  // cells beyond these are lost; 0 for none
	maxHeight  int
}

// throwing is a Program's idea of the rules: see throw.
type throwing struct {
	solid     bool // blocks never vanish
	touch     touch
	edge      edge
	goal      goal
	start     start
	noRepeat  bool
	noReverse bool
	hammer    hammer
}

// searching is how a Program goes through the throws: see walk.search.
type searching struct {
	order        [4]uint8 // of the directions; all 0 for any
	breadthFirst bool
	noUndo       bool    // a broken block stays broken
	sharing      sharing // of one board among all positions of a queue
	memo         memo
	take         take
	visit        visit
	marks        marks
	startUnseen  bool
	marksWins    bool // it marks a direction before seeing where the throw ends
	marksBarred  bool // and even before seeing that a block bars it

	// Details that are harmless alone, but change what a faulty search finds.
	slack       int  // it goes this many throws deeper than the best so far requires
	overshoot   int  // and this many past the limit
	eager       bool // it breaks the block and marks the cell before testing the depth
	leave       bool // on reaching the goal it tries no more throws from that cell
	forgetsWins bool // and then leaves before it writes its memo
}

type (
	leftOver uint8
	touch    uint8
	edge     uint8
	goal     uint8
	start    uint8
	hammer   uint8
	take     uint8
	visit    uint8
	marks    uint8
	sharing  uint8
	memo     uint8
)

const (
	justOutside leftOver = 1 // the cell is looked at before the bounds
	allOutside  leftOver = 2 // the bounds are those of the array
	oldBlocks   leftOver = 3 // ice is never written

	touchBreaks touch = 1 // the stone stays and the block vanishes
	touchJumps  touch = 2 // the first cell is not looked at

	edgeStops     edge = 1
	edgeStopsOnce edge = 2 // it is a frame of blocks

	stopOnGoal       goal = 1
	stopOnGoalOrEdge goal = 2

	startLoses   start = 1 // sliding into it ends the branch
	startIsBlock start = 2
	startIsLoose start = 3 // a block, but one that may be hit from next to it
	startIsWall  start = 4 // it stops the stone and stays
	startHardens start = 5 // it is loose, and is put back as a block

	hammerIfFree hammer = 1
	hammerAlways hammer = 2

	takeFirst     take = 1
	takeFirstNear take = 2 // but it looks all four ways for the goal before going deeper
	takeLast      take = 3

	visitCell         visit = 1
	visitArrival      visit = 2 // the cell, and the direction that led there
	visitDeparture    visit = 3 // the cell, and the direction taken from it
	visitCellAndCount visit = 4 // the cell, and the number of throws that led there

	breaksIfNew     sharing = 1 // a block is removed if the cell before it joins the queue
	breaksAlways    sharing = 2
	breaksWhenTaken sharing = 3 // when the position is taken from the queue

	memoOnReturn memo = 1 // a cell's result is kept once its call has ended
	memoOnEntry  memo = 2 // and until then the cell counts as having no route

	markForever    marks = 0
	markPath       marks = 1 // undone on the way back
	markDepth      marks = 2 // revisited only at a smaller depth
	markDepthOrTie marks = 3
)

// Undecided is the answer to a board that was too much work to model.
const Undecided = -1 << 31

// maxSteps is that much work, in throws.
const maxSteps = 100_000

// A Run is a Program going through one file.
type Run struct {
	walk
	previous int
	solver   *search.Solver
}

// Start begins a file.
func (p *Program) Start() *Run { return &Run{walk: walk{Program: p}, previous: -1} }

// Answer returns what the program prints for the file's next board.
func (r *Run) Answer(g *grid.Grid) int {
	if r.unlimited {
		return r.solve(g)
	}
	if r.wrap != 0 {
		return r.answerWrapping(g)
	}
	r.load(g)
	throws := r.search(maxSteps)
	if r.keepBest && r.previous > 0 && (throws == -1 || throws > r.previous) {
		throws = r.previous
	}
	if r.previous = throws; r.print != nil && throws != Undecided {
		return r.print(throws)
	}
	return throws
}

func (r *Run) solve(g *grid.Grid) int {
	if r.solver == nil {
		r.solver = new(search.Solver)
	}
	switch a := r.solver.Try(g, search.Request{}, maxSteps/10); a.Status {
	case search.Solved:
		return a.Throws
	case search.NoRoute:
		return -1
	}
	return Undecided
}

// Remembers reports whether the program's answers depend on earlier boards.
func (p *Program) Remembers() bool { return p.leftOver != 0 || p.keepBest }

// Fails reports whether the program is sure to get a board of the file wrong.
func (p *Program) Fails(boards []grid.Grid, answers []int) bool {
	return p.firstFailure(boards, answers) >= 0
}

func (p *Program) firstFailure(boards []grid.Grid, answers []int) int {
	run := p.Start()
	for i := range boards {
		if got := run.Answer(&boards[i]); got != answers[i] && got != Undecided {
			return i
		}
	}
	return -1
}

// Work returns how many throws a search without pruning makes on the board, up
// to most. Such a search stops at the given depth.
func Work(g *grid.Grid, depth, most int) int {
	w := walk{Program: &Program{searching: searching{slack: noPruning}, extraThrows: depth - grid.ContestLimit}}
	w.load(g)
	w.search(most)
	return min(w.steps, most)
}
