package search

import (
	"iter"
	"math"
	"math/rand/v2"

	"github.com/curling/curling/internal/board/grid"
)

// Choosing the block to track next. Some shortest paths of the graph are played on the real
// board. A path misuses a block if it crosses one that stands, or hits one that is gone.

// A sampler draws shortest paths, and counts their misuses. It is seeded, so a board always gets the same graphs.
type sampler struct {
	random rand.PCG
	votes  [grid.MaxSize * grid.MaxSize]int32 // by cell
}

// mostMisused returns the block that the paths misuse most, and false if they are all real routes.
// It adds the edges that it visits to work.
func (s *sampler) mostMisused(g *graph, first *position, work *int64) (best cell, found bool) {
	const samples = 32
	clear(s.votes[:first.height*grid.MaxSize])
	for range samples {
		*work += s.play(g, first.rows)
	}
	for c, votes := range s.votes[:first.height*grid.MaxSize] {
		if votes > s.votes[best] {
			best = cell(c)
		}
	}
	return best, s.votes[best] > 0
}

// play votes for the misuses of one path. Later ones count a little more, which measures better.
// It returns the number of edges that it chose from.
func (s *sampler) play(g *graph, standing plane) (edges int64) {
	const firstWeight = 100
	weight := int32(firstWeight)
	for n := startNode; n != goalNode; {
		edges += int64(len(g.edgesOf(n)))
		e := s.choose(g, n, &standing)
		for block := range misuses(&standing, e) {
			s.votes[block] += weight
			weight++
		}
		if standing.has(cell(e.hit)) {
			standing.flip(cell(e.hit))
		}
		n = e.to
	}
	return edges
}

// choose draws an edge of a shortest path, and leans to those that misuse least.
func (s *sampler) choose(g *graph, from node, standing *plane) (chosen edge) {
	const costOfMisuse, mostRandomCost = 1000, 1500
	least := math.MaxInt
	for _, e := range g.edgesOf(from) {
		if g.distance(e.to) != g.distance(from)-1 {
			continue
		}
		cost := int(s.random.Uint64() % mostRandomCost)
		for range misuses(standing, e) {
			cost += costOfMisuse
		}
		if cost < least {
			least, chosen = cost, e
		}
	}
	return chosen
}

// misuses yields the blocks that an edge misuses.
func misuses(standing *plane, e edge) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		hit, step := cell(e.hit), steps[e.direction%directions]
		for c := hit - cell(e.ice)*step; c != hit; c += step {
			if standing.has(c) && !yield(c) {
				return
			}
		}
		if !standing.has(hit) {
			yield(hit)
		}
	}
}
