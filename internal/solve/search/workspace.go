package search

import (
	"unsafe"

	"github.com/curling/curling/internal/board/grid"
)

// A workspace has the memory for building and measuring graphs. It is kept from board to board.
type workspace struct {
	spare   graph
	numbers []int32 // two for each node
	queue   []node
	sources []node // of the edges, by the node that they lead to

	memory               int // bytes, which hold graphs of up to:
	mostNodes, mostEdges int
	work                 int64 // edges visited
	stop                 Stop
}

// edgesPerNode is the ratio in which memory is shared between edges and nodes.
const edgesPerNode = 3

// newWorkspace returns a workspace whose graphs, with the one that it replaces, fit into so many bytes.
func newWorkspace(memory int) workspace {
	const nodeBytes = int(2*unsafe.Sizeof(vertex{}) + 3*unsafe.Sizeof(node(0)))
	const edgeBytes = int(2*unsafe.Sizeof(edge{}) + unsafe.Sizeof(node(0)))
	usable := memory / growth * (growth - 1) // the rest is for the smaller slices that are outgrown
	nodes := usable / (nodeBytes + edgesPerNode*edgeBytes)
	return workspace{memory: memory, mostNodes: nodes, mostEdges: edgesPerNode * nodes}
}

// growth is the ratio between the sizes that a slice can have.
const growth = 8

// emptied returns a slice of no items, with room for so many, or for the most if that is less.
func emptied[T any](old []T, wanted, most int) []T {
	if min(wanted, most) <= cap(old) {
		return old[:0]
	}
	for most/growth >= wanted {
		most /= growth
	}
	return make([]T, 0, most)
}

func zeroed[T any](old []T, length, most int) []T {
	items := emptied(old, length, most)[:length]
	clear(items)
	return items
}

// mostEdgesOfNode is for a block on every other cell of the stone's row and column.
const mostEdgesOfNode = 2 * grid.MaxSize

// begin returns the spare graph, emptied, with room for a size or for as much as is allowed.
func (w *workspace) begin(nodes, edges int) *graph {
	w.spare.vertices = emptied(w.spare.vertices, nodes+1, w.mostNodes+1)
	w.spare.edges = emptied(w.spare.edges, edges+mostEdgesOfNode, w.mostEdges)
	return &w.spare
}

// addNode begins the next node's edges. It reports false if the graph may get too large, or the search is stopped.
func (w *workspace) addNode(g *graph, c cell) bool {
	if len(g.vertices) >= w.mostNodes || len(g.edges)+mostEdgesOfNode > w.mostEdges || w.isStopped(len(g.vertices)) {
		return false
	}
	g.vertices = append(g.vertices, vertex{firstEdge: int32(len(g.edges)), cell: uint16(c), distance: never})
	return true
}

func (w *workspace) isStopped(step int) bool {
	const stepsPerPoll = 1024
	return step%stepsPerPoll == stepsPerPoll-1 && w.stop.Now()
}

// finish measures the spare graph, and puts it in the place of g. If the search is stopped, g stays.
func (w *workspace) finish(g *graph) bool {
	next := &w.spare
	next.vertices = append(next.vertices, vertex{firstEdge: int32(len(next.edges))})
	w.work += int64(len(next.edges))
	if !w.measure(next) {
		return false
	}
	*g, w.spare = w.spare, *g
	return true
}
