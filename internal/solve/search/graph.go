package search

import (
	"github.com/curling/curling/internal/board/grid"
)

// The relaxed graph, for boards on which the deep engine takes long. docs/solver.md proves it safe.
//
// On such boards only a few blocks matter, but the search tells apart every set of gaps. The
// graph forgets the gaps: a node is a cell, and every block counts as both there and gone, so
// a throw has an edge for each block in its line. Every real route is a path of the graph.
//
//	S . a . b G     A throw to the right has three edges: it hits a, or
//	                crosses a and hits b, or crosses both and wins.
//
// So a node's distance to the goal is a lower bound, a throw with no edge is a dead end, and if
// the start has no path there is no route. track.go makes the graph more exact, block by block.

// A node is the number of a cell, together with the state of each tracked block.
type node int32

const (
	startNode node = 0
	goalNode  node = -1
	noNode    node = -2 // the search walks no graph, or a throw has no edge
)

type edge struct {
	to        node
	hit       uint16 // the cell of the block, or of the goal
	direction uint8
	ice       uint8 // the cells that the stone moves before it
}

// A vertex is what the graph keeps of a node.
type vertex struct {
	firstEdge int32 // its last stands before the next node's first
	cell      uint16
	distance  uint16 // to the goal, or never
}

type graph struct {
	vertices []vertex // and one more, which ends the last node's edges
	edges    []edge
}

func (g *graph) nodes() int { return len(g.vertices) - 1 }

func (g *graph) edgesOf(n node) []edge {
	return g.edges[g.vertices[n].firstEdge:g.vertices[n+1].firstEdge]
}

func (g *graph) distance(n node) int {
	if n == goalNode {
		return 0
	}
	return int(g.vertices[n].distance)
}

// follow returns where the throw that hits a block leads.
func (g *graph) follow(from node, hit cell) node {
	for _, e := range g.edgesOf(from) {
		if cell(e.hit) == hit {
			return e.to
		}
	}
	return noNode
}

// relax makes g the graph that tracks no block. It has only the hits that a flood from the start allows.
func (w *workspace) relax(g *graph, first *position, start cell, banned *[directions]plane) bool {
	var reach flood
	blocks := first.rows
	blocks.flip(first.goal)
	reach.fill(first, &blocks, new(plane), banned, start)

	var numbers [grid.MaxSize * grid.MaxSize]uint16 // of the cells' nodes, plus 1
	cells := append(make([]cell, 0, first.width*first.height), start)
	numbers[start] = 1
	nodeAt := func(c cell) node {
		if numbers[c] == 0 {
			cells = append(cells, c)
			numbers[c] = uint16(len(cells))
		}
		return node(numbers[c] - 1)
	}
	next := w.begin(cap(cells), cap(cells)*(first.width+first.height))
	for i := 0; i < len(cells); i++ {
		if !w.addNode(next, cells[i]) {
			return false
		}
		for d := range directions {
			next.addThrow(first, &reach, cells[i], d, nodeAt)
		}
	}
	return w.finish(g)
}

// addThrow gives the last node an edge for each block in a throw's line, up to the first that is never broken.
func (g *graph) addThrow(first *position, reach *flood, from cell, d int, nodeAt func(cell) node) {
	for stop, ice := from, 0; ; stop, ice = stop+steps[d], ice+1 {
		hit, inside := first.neighbour(stop, d)
		if !inside {
			return
		}
		e := edge{to: goalNode, hit: uint16(hit), direction: uint8(d), ice: uint8(ice)}
		if hit == first.goal {
			g.edges = append(g.edges, e)
			return
		}
		if ice > 0 && reach.hit[d].has(hit) {
			e.to = nodeAt(stop)
			g.edges = append(g.edges, e)
		}
		if reach.walls.has(hit) {
			return
		}
	}
}
