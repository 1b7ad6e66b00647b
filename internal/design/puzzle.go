package design

import (
	"cmp"
	"math"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
)

// Puzzles: what a climb values, and when it has arrived.

// A throw is worth 1, and these add to that.
const (
	perPlainThrow   = -0.5 // one that is no fork
	perRepeat       = -0.7
	perFlaw         = -0.9 // for each of those, or missing return or part, beyond what a puzzle may have
	perReturn       = 0.5
	throwsPerReturn = 3 // more returns than one in so many add nothing

	// On a large board.
	perPart, mostParts = 2.0, 8
	perLongSlide       = 0.3
)

func (d *designer) worth(p *draft) float64 {
	s := p.shape
	worth := float64(s.Throws) + perPlainThrow*float64(s.Throws-1-s.Forks) + perRepeat*float64(s.Repeats) +
		perFlaw*float64(p.flaws) + perReturn*float64(min(s.Returns, s.Throws/throwsPerReturn))
	forSpread := perPart*float64(min(p.spread.parts, mostParts)) + perLongSlide*float64(p.spread.longSlides)
	return worth + forSpread
}

// outlineWorth is worth with little heed to forks. They are what makes a board slow to solve,
// and are cheap to add once the route is there.
func (d *designer) outlineWorth(p *draft) float64 {
	const ignored = 0.85
	s := p.shape
	forLackOfForks := perPlainThrow*float64(s.Throws-1-s.Forks) + perFlaw*float64(s.MissingForks())
	return d.worth(p) - ignored*forLackOfForks
}

// oneThrow returns a random board that one throw wins. A larger board has about as many
// blocks to a row, so that its slides are longer.
func (d *designer) oneThrow() level {
	const roomySide = 10
	for {
		density := (0.15 + 0.25*d.rng.Float64()) * min(1, roomySide/math.Sqrt(float64(d.Width*d.Height)))
		g := d.symmetry.imposed(grid.Random(d.rng, d.Width, d.Height, density))
		for _, way := range rules.Directions {
			if t, _ := rules.Slide(&g, way); t.Won {
				return level{board: g, throws: 1, unique: true, route: []rules.Throw{t}}
			}
		}
	}
}

// puzzle returns one that suits the request if it reaches one. Otherwise it returns
// the longest that it did reach before it stalled.
func (d *designer) puzzle(stop search.Stop) level {
	l := d.oneThrow()
	if d.Throws > 0 {
		l = d.lengthen(stop, l)
	}
	if l.throws < d.Throws || d.aim == 0 && d.suits(&l) {
		return l
	}
	return d.steer(stop, l)
}

// lengthen climbs from a board with one shortest route to a puzzle of the wanted throws: first
// to a route of that length, and then to its forks. Having one, it spends a few more steps on a better.
func (d *designer) lengthen(stop search.Stop, first level) level {
	const nodesPerThrow, polishStepsPerThrow = 400, 6
	var best draft
	keepIfBest := func(now *draft) {
		if now.flaws == 0 && (now.throws > best.throws || now.throws == best.throws && d.worth(now) > d.worth(&best)) {
			best = *now
		}
	}

	outline := d.climbFrom(first, d.outlineWorth, d.Throws, nodesPerThrow)
	for now := range outline.drafts(stop) {
		outline.goOnIfRising()
		keepIfBest(now)
		if now.throws == d.Throws && now.flaws == now.shape.MissingForks() {
			break
		}
	}
	if outline.draft.throws < d.Throws {
		return best.level
	}

	c := d.climbFrom(outline.draft.level, d.worth, d.Throws, nodesPerThrow)
	c.leastThrows = d.Throws
	for now := range c.drafts(stop) {
		if keepIfBest(now); best.throws < d.Throws {
			c.goOnIfRising()
		} else {
			c.stepsLeft = min(c.stepsLeft, polishStepsPerThrow*d.Throws)
		}
	}
	return best.level
}

// steer climbs toward the aim or, with none, just into the wanted range of difficulty.
// It keeps the wanted throws, if there are any, and returns no throws if it does not get there.
func (d *designer) steer(stop search.Stop, first level) (best level) {
	const nodesPerThrow, steps, perDifficulty, margin, near = 2000, 4000, 4, 0.2, 0.3
	aim := cmp.Or(d.aim, min(max(first.difficulty(), d.Difficulty[0]+margin), d.Difficulty[1]-margin))
	c := d.climbFrom(first, func(p *draft) float64 {
		return 2*perFlaw*float64(p.flaws) - perDifficulty*math.Abs(aim-rate.Effort(p.board, p.route))
	}, cmp.Or(d.Throws, d.Width*d.Height), nodesPerThrow)
	c.leastThrows, c.stepsLeft = d.Throws, steps
	for now := range c.drafts(stop) {
		if !d.suits(&now.level) {
			continue
		}
		if best = now.level; math.Abs(aim-best.difficulty()) < near {
			break
		}
	}
	return best
}

// hardestPuzzle climbs until it is stopped, and returns the most difficult puzzle on the
// way. One with no choice at all does not count.
func (d *designer) hardestPuzzle(stop search.Stop) (best level) {
	const nodesPerThrow, perDifficulty, perWorth = 4000, 8, 0.5
	c := d.climbFrom(d.oneThrow(), func(p *draft) float64 {
		return perWorth*d.worth(p) + 2*perFlaw*float64(p.flaws) + perDifficulty*rate.Effort(p.board, p.route)
	}, d.Width*d.Height, nodesPerThrow)
	highest := 0.0
	for now := range c.drafts(stop) {
		if now.flaws == 0 && now.difficulty() > highest {
			best, highest = now.level, now.difficulty()
		}
	}
	return best
}
