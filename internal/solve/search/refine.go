package search

// The search and the refining of the graph take turns. When the nodes have grown by half, the
// search pauses, the graph gets its share of work, and the search starts its depth again. That
// costs little, since the memo still has all that it had found out.

// A refiner keeps the relaxed graph of one board.
type refiner struct {
	graph
	workspace
	sampler sampler

	stage   stage
	beganAt int64 // the work at which the present graph was begun
}

type stage int

const (
	unbuilt  stage = iota
	growing        // more blocks can be tracked
	full           // there is no room for that
	exact          // the shortest paths that were drawn are real routes
	tooLarge       // there is no room even for the first graph
)

// prepare readies the refiner for a board, with so many bytes for its graphs.
func (r *refiner) prepare(stop Stop, memory int) {
	if memory != r.memory {
		r.graph, r.workspace = graph{}, newWorkspace(memory)
	}
	r.stop, r.work, r.stage = stop, 0, unbuilt
	r.sampler.random.Seed(0, 0)
}

// root returns the node at which the search starts.
func (r *refiner) root() node {
	if r.stage == unbuilt || r.stage == tooLarge {
		return noNode
	}
	return startNode
}

// refine tracks more blocks, until so many edges have been visited for this board,
// or no route within the limit is left. It returns a bound on the throws that are needed.
func (r *refiner) refine(first *position, start cell, banned *[directions]plane, limit int, work int64) int {
	// A full graph may have tracked the wrong blocks. The next one draws others, and starts from more bans.
	canAffordAnother := work-r.work > r.work-r.beganAt
	if r.stage == unbuilt || r.stage == full && canAffordAnother {
		r.stage, r.beganAt = growing, r.work
		if !r.relax(&r.graph, first, start, banned) {
			r.stage = tooLarge
			return 0
		}
		r.banUnused(banned)
	}
	if r.stage == tooLarge {
		return 0
	}
	for r.stage == growing && r.distance(startNode) <= limit && r.work+int64(len(r.edges)) <= work {
		block, found := r.sampler.mostMisused(&r.graph, first, &r.work)
		switch {
		case !found:
			r.stage = exact
		case !r.track(&r.graph, first, banned, block):
			r.stage = full
		default:
			r.banUnused(banned)
		}
	}
	return r.distance(startNode)
}

// banUnused bans each hit that lies on no path to the goal, which makes the proof's floods smaller.
func (r *refiner) banUnused(banned *[directions]plane) {
	var used [directions]plane
	for i, e := range r.edges {
		if r.isStopped(i) {
			return
		}
		// Most hits are known to be used already, which is quicker to look up than a distance.
		hit, hits := cell(e.hit), &used[e.direction%directions]
		if !hits.has(hit) && r.distance(e.to) < never {
			hits.flip(hit)
		}
	}
	for d := range used {
		for y, row := range used[d] {
			banned[d][y] |= ^row
		}
	}
}
