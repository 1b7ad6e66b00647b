package search

// When the deep engine calls on the proof and the graph, and with how much effort. Effort is
// counted in the rows that floods sweep, and in the graph's edges: about ten of either
// take as long as a node. No clock is used, so a board always takes the same nodes.

const (
	firstProofAt = 6000 // nodes; easier boards are left to the search

	// For the start, a share of the nodes so far. Most boards with no route need only a little.
	nodesPerBanRow, nodesPerStartRow = 2, 16

	// For a later position, rows for each node that the search below it took. These proofs
	// share an allowance, which grows with the nodes and, far more, with each success.
	rowsPerNode, nodesPerAllowedRow, rewardPerNode = 1, 4, 4

	// For the graph, edges for each node so far. The share starts small, since the graph does little
	// for most boards with a route. It grows the longer the search fails, as far as the graph earns
	// that by cutting off throws: on tangled boards it cuts off few, and on the slowest ones many.
	firstRefineAt                            = 10_000 // nodes
	leastShare, mostShare, nodesPerMoreShare = 1, 6, 50_000
	edgesPerCut                              = 10
)

type effort struct {
	first    position // as it was at the start
	start    cell
	proofAt  int64 // the nodes at which the start gets its next proof
	hopeless bool  // that has succeeded
	spent    int64 // on later positions, less the rewards
	refineAt int64 // the nodes at which the search pauses for the graph
	cuts     int64 // throws that the graph has ruled out
}

func (s *Solver) beginProofs(stone cell) {
	s.proof.banned, s.proof.cost = [directions]plane{}, 2*int64(s.position.height) // a flood makes two sweeps or more
	s.effort = effort{first: s.position, start: stone, proofAt: firstProofAt, refineAt: firstRefineAt}
}

// isStartHopeless gives the bans and the proof a try at the start, each time that the nodes have doubled.
func (s *Solver) isStartHopeless() bool {
	e := &s.effort
	if s.nodes < e.proofAt || s.routes > 0 {
		return false
	}
	e.proofAt = 2 * s.nodes
	s.proof.learnBans(s.deep.stop, &e.first, e.start, s.nodes/nodesPerBanRow)
	e.hopeless = s.proof.holds(s.deep.stop, &e.first, e.start, s.nodes/nodesPerStartRow)
	return e.hopeless
}

// isProvedHopeless gives the proof a try at a position below which a search of so many nodes has just failed.
func (s *Solver) isProvedHopeless(stone cell, nodes int64) bool {
	rows := nodes * rowsPerNode
	if rows < s.proof.cost || s.effort.spent >= s.nodes/nodesPerAllowedRow {
		return false
	}
	holds := s.proof.holds(s.deep.stop, &s.position, stone, rows)
	s.effort.spent += rows - s.proof.effort
	if holds {
		s.effort.spent -= nodes * rewardPerNode
	}
	return holds
}

// isTimeToRefine reports whether the search should pause. Once it is counting routes it never does.
// Nor does it along a corridor, where going deeper takes about depth² nodes, and the graph would save none.
func (s *Solver) isTimeToRefine() bool {
	const corridorFactor = 12
	isCorridor := s.nodes < corridorFactor*int64(s.depth)*int64(s.depth)
	return s.nodes >= s.effort.refineAt && s.routes == 0 && !isCorridor
}

// refineGraph gives the graph its turn, and returns its bound on the throws that are needed.
func (s *Solver) refineGraph() int {
	e := &s.effort
	e.refineAt = s.nodes + s.nodes/2
	share := min(mostShare, leastShare+s.nodes/nodesPerMoreShare)
	forNodes := s.nodes * int64(s.bound.groups) // a node takes longer on a larger board
	earned := forNodes + edgesPerCut*e.cuts
	return s.refiner.refine(&e.first, e.start, &s.proof.banned, s.deep.limit, min(share*s.nodes, earned))
}
