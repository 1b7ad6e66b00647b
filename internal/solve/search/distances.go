package search

// measure finds the distances, by a breadth-first search backward from the goal.
func (w *workspace) measure(g *graph) bool {
	starts, finished := w.reverse(g)
	if !finished {
		return false
	}
	queue := emptied(w.queue, g.nodes(), w.mostNodes)
	w.queue = queue
	reach := func(sources []node, distance uint16) {
		for _, n := range sources {
			if v := &g.vertices[n]; v.distance == never {
				v.distance = distance
				queue = append(queue, n)
			}
		}
	}
	sourcesOf := func(n node) []node { return w.sources[starts[listOf(n)]:starts[listOf(n)+1]] }
	reach(sourcesOf(goalNode), 1)
	for i := 0; i < len(queue); i++ {
		if w.isStopped(i) {
			return false
		}
		n := queue[i]
		// No real route is as long as never, so a path that is may count as none.
		if distance := g.vertices[n].distance + 1; distance < never {
			reach(sourcesOf(n), distance)
		}
	}
	return true
}

// listOf numbers the lists of sources: the goal's is the first, and the nodes' follow.
func listOf(target node) int { return int(target - goalNode) }

// reverse sorts the edges' sources by their targets, with a counting sort.
// Each list lies in w.sources from its own start to that of the next.
func (w *workspace) reverse(g *graph) (starts []int32, finished bool) {
	lists := 1 + g.nodes()
	w.numbers = zeroed(w.numbers, lists+1, 2*w.mostNodes+2)
	starts = w.numbers
	for i, e := range g.edges {
		if w.isStopped(i) {
			return nil, false
		}
		starts[listOf(e.to)]++
	}
	// Summed up, the counts say where each list ends. Filling it from there backward leaves its start.
	for i := 1; i < len(starts); i++ {
		starts[i] += starts[i-1]
	}
	w.sources = emptied(w.sources, len(g.edges), w.mostEdges)[:len(g.edges)]
	for n := range node(g.nodes()) {
		if w.isStopped(int(n)) {
			return nil, false
		}
		for _, e := range g.edgesOf(n) {
			starts[listOf(e.to)]--
			w.sources[starts[listOf(e.to)]] = n
		}
	}
	return starts, true
}
