// Package curling reads, plays and exactly solves the sliding-stone puzzle
// Curling 2.0 (POJ 3009, AOJ 1144).
//
// A [Board] is ice and blocks, with a stone on its start. A throw sends the stone
// down, left, right or up, but not toward a block that it touches. The stone wins
// on entering the goal and is lost on leaving the board. If it hits a block, it
// stops in the cell before, and the block vanishes for good.
//
// Get a board from [NewBoard], a [Reader] or [Generate]; play it with
// [Board.Throw] and [Board.Replay]; and find its shortest route with [Solve].
//
// Everything here is safe for concurrent use, and nothing prints.
package curling
