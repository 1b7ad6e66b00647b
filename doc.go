// Package curling reads, plays and exactly solves the sliding-stone puzzle
// Curling 2.0 (POJ 3009, AOJ 1144).
//
// A [Board] is ice and blocks, with a stone on its start. A throw sends the stone
// down, left, right or up, but not toward a block that it touches. The stone wins
// on entering the goal and is lost on leaving the board. If it hits a block, it
// stops in the cell before, and the block vanishes for good.
//
// Get a board from [ParseBoard], [NewBoard], a [Reader] or [Generate], and store
// it as JSON or through a [Writer]. Play it as a [Game], find its shortest route
// with [Solve], and draw it as a [Scene]. [SolveAll] answers a whole file at speed.
// A designer can list all of a board's [ShortestRoutes], have [Explain] say why it is
// no puzzle, and [Mend] it.
//
// Nothing here prints. A Game and a Writer serve one goroutine at a time, and all
// else is safe for concurrent use.
package curling
