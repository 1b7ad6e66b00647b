package search

import (
	"math/bits"

	"github.com/curling/curling/internal/board/grid"
)

// Refining the graph: tracking one block exactly. Each node is split into one where the block
// stands and one where it is gone, and only the edges that agree are kept:
//
//	S . a . b G     With a tracked, the start keeps only the edge that hits a.
//	                That leads to a node where a is gone, whose edges may cross it.
//
// Only the nodes that the start reaches are made, and no edge that is banned or leads to a dead
// end. So a graph seldom doubles, and often shrinks.

// A split is a node of the old graph, and whether the newly tracked block is gone there.
type split = node

func splitOf(old node, isGone bool) split { return 2*old + node(bit(isGone)) }

func partsOf(s split) (old node, isGone bool) { return s / 2, s%2 == 1 }

// track makes g track a block too. If there is no room, or the search is stopped, g stays and it reports false.
func (w *workspace) track(g *graph, first *position, banned *[directions]plane, block cell) bool {
	walls := wallsOf(first, banned)
	wallsAndBlock := walls
	if !walls.rows.has(block) {
		wallsAndBlock.flip(block)
	}
	w.numbers = zeroed(w.numbers, 2*g.nodes(), 2*w.mostNodes+2)
	numbers := w.numbers // of the splits' new nodes, plus 1
	w.queue = emptied(w.queue, 2*g.nodes()+mostEdgesOfNode, w.mostNodes+mostEdgesOfNode)
	queue := append(w.queue, splitOf(startNode, false))
	numbers[queue[0]] = 1

	next := w.begin(2*g.nodes(), 2*len(g.edges))
	for i := 0; i < len(queue); i++ {
		old, isGone := partsOf(queue[i])
		stone := cell(g.vertices[old].cell)
		if len(queue) > w.mostNodes || !w.addNode(next, stone) {
			return false
		}
		standing := &wallsAndBlock
		if isGone {
			standing = &walls
		}
		free := standing.runs(stone)
		for _, e := range g.edgesOf(old) {
			hitsBlock := cell(e.hit) == block
			crossesStanding := cell(e.ice) > free.toward(int(e.direction))
			if crossesStanding || hitsBlock && isGone || g.isUseless(e, banned) {
				continue
			}
			if e.to != goalNode {
				target := splitOf(e.to, isGone || hitsBlock)
				if numbers[target] == 0 {
					queue = append(queue, target)
					numbers[target] = int32(len(queue))
				}
				e.to = node(numbers[target] - 1)
			}
			next.edges = append(next.edges, e)
		}
	}
	return w.finish(g)
}

// isUseless reports whether an edge leads to a dead end, or makes a banned hit.
func (g *graph) isUseless(e edge, banned *[directions]plane) bool {
	return e.to != goalNode && (g.vertices[e.to].distance == never || banned[e.direction%directions].has(cell(e.hit)))
}

// wallsOf returns the board with only the goal, and those blocks that may be hit from no side.
// No winning route breaks them, so none crosses them.
func wallsOf(first *position, banned *[directions]plane) position {
	walls := *first
	for y, row := range first.rows[:first.height] {
		unbreakable := banned[down][y] & banned[left][y] & banned[right][y] & banned[up][y]
		for breakable := row &^ unbreakable; breakable != 0; breakable &= breakable - 1 {
			if block := cellAt(grid.Point{X: bits.TrailingZeros64(breakable), Y: y}); block != first.goal {
				walls.flip(block)
			}
		}
	}
	return walls
}
