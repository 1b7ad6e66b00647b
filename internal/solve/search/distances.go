package search

// measure finds the distances, by a breadth-first search backward from the goal.
func (w *workspace) measure(g *graph) bool {
	ends, finished := w.reverse(g)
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
	reach(w.sources[:ends[0]], 1)
	for i := 0; i < len(queue); i++ {
		if w.isStopped(i) {
			return false
		}
		n := queue[i]
		// No real route is as long as never, so a path that is may count as none.
		if distance := g.vertices[n].distance + 1; distance < never {
			reach(w.sources[ends[n]:ends[n+1]], distance)
		}
	}
	return true
}

// reverse sorts the edges' sources by target, the goal first. Those of node n lie from ends[n] to ends[n+1].
func (w *workspace) reverse(g *graph) (ends []int32, finished bool) {
	w.numbers = zeroed(w.numbers, g.nodes()+2, 2*w.mostNodes+2)
	ends = w.numbers
	for i, e := range g.edges {
		if w.isStopped(i) {
			return nil, false
		}
		ends[e.to+2]++ // one place late, so that the sums are where the lists begin
	}
	for i := 1; i < len(ends); i++ {
		ends[i] += ends[i-1]
	}
	w.sources = emptied(w.sources, len(g.edges), w.mostEdges)[:len(g.edges)]
	for n := range node(g.nodes()) {
		if w.isStopped(int(n)) {
			return nil, false
		}
		for _, e := range g.edgesOf(n) {
			w.sources[ends[e.to+1]] = n
			ends[e.to+1]++
		}
	}
	return ends, true
}
