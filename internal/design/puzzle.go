package design

import (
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
	perFlaw         = -0.9 // for each of those, or missing return, beyond what a puzzle may have
	perReturn       = 0.5
	throwsPerReturn = 3 // more returns than one in so many add nothing
)

func (p *draft) worth() float64 {
	s := p.shape
	return float64(s.Throws) + perPlainThrow*float64(s.Throws-1-s.Forks) + perRepeat*float64(s.Repeats) +
		perFlaw*float64(s.Flaws()) + perReturn*float64(min(s.Returns, s.Throws/throwsPerReturn))
}

// seeking returns the value of a draft when difficulty counts, up to what is enough.
func seeking(enough float64) func(*draft) float64 {
	const perDifficulty, perWorth = 8, 0.5
	return func(p *draft) float64 {
		miss := math.Abs(enough - rate.Effort(p.board, p.route))
		return perWorth*p.worth() + 2*perFlaw*float64(p.shape.Flaws()) - perDifficulty*miss
	}
}

func (d *designer) climbFrom(l level, value func(*draft) float64, mostThrows int, nodesPerThrow int64) *climb {
	c := &climb{designer: d, draft: draftOf(l), value: value, mostThrows: mostThrows, nodesPerThrow: nodesPerThrow}
	c.height = c.heightOf(&c.draft)
	return c
}

// oneThrow returns a random board that one throw wins.
func (d *designer) oneThrow(width, height int) level {
	for {
		g := grid.Random(d.rng, width, height, 0.15+0.25*d.rng.Float64())
		for _, way := range rules.Directions {
			if t, _ := rules.Slide(&g, way); t.Won {
				return level{board: g, throws: 1, unique: true, route: []rules.Throw{t}}
			}
		}
	}
}

// puzzle returns one of the wanted throws if it reaches one, and otherwise the
// longest that it did reach before it stalled.
func (d *designer) puzzle(stop search.Stop) level {
	first := d.twoRooms(stop)
	if !first.unique {
		first = d.oneThrow(d.Width, d.Height)
	}
	return d.lengthen(stop, first, d.Throws, nil)
}

// lengthen climbs from a board with one shortest route to a puzzle of so many
// throws. Having one, it spends a few more steps on a better.
func (d *designer) lengthen(stop search.Stop, first level, throws int, allows func(*level) bool) level {
	const nodesPerThrow, patience, polish = 400, 12, 6 // the last two are steps for each throw
	c := d.climbFrom(first, (*draft).worth, throws, max(nodesPerThrow, 2*first.nodes/int64(throws)))
	c.allows = allows
	best, highest := c.draft, c.height
	if best.shape.Flaws() > 0 {
		best = draft{}
	}
	for stepsLeft := patience * patience * first.throws; stepsLeft > 0 && !stop(); stepsLeft-- {
		if c.step(stop) {
			now := &c.draft
			if c.height > highest && best.throws < throws {
				highest, stepsLeft = c.height, patience*(patience+throws*now.throws)
			}
			if now.shape.Flaws() == 0 && (now.throws > best.throws || now.throws == best.throws && now.worth() > best.worth()) {
				best = *now
			}
		}
		if best.throws == throws {
			stepsLeft = min(stepsLeft, polish*throws)
		}
	}
	return best.level
}

// harden returns a puzzle of the same length and at least the given difficulty,
// or the nearest that it finds.
func (d *designer) harden(stop search.Stop, l level, floor float64) level {
	const nodesPerThrow, steps = 2000, 5000
	c := d.climbFrom(l, seeking(floor+0.1), l.throws, nodesPerThrow)
	c.leastThrows = l.throws
	for step, reached := 0, l.difficulty(); step < steps && reached < floor && !stop(); step++ {
		if now := &c.draft; c.step(stop) && now.shape.Flaws() == 0 && now.difficulty() > reached {
			l, reached = now.level, now.difficulty()
		}
	}
	return l
}

// puzzleOfDifficulty climbs to a puzzle in the wanted range, and of the wanted throws
// if there are any. It returns no throws if it does not get there.
func (d *designer) puzzleOfDifficulty(stop search.Stop) level {
	const nodesPerThrow, steps, perDifficulty = 2000, 4000, 4
	first, most := d.oneThrow(d.Width, d.Height), d.Width*d.Height
	if d.Throws > 0 {
		first, most = d.puzzle(stop), d.Throws
	}
	if first.throws < d.Throws {
		return first
	}
	aim := d.Difficulty[0] + (d.Difficulty[1]-d.Difficulty[0])*d.rng.Float64()
	c := d.climbFrom(first, func(p *draft) float64 {
		return 2*perFlaw*float64(p.shape.Flaws()) - perDifficulty*math.Abs(aim-rate.Effort(p.board, p.route))
	}, most, nodesPerThrow)
	c.leastThrows = d.Throws
	var best level
	for step := 0; step < steps && !stop(); step++ {
		if now := &c.draft.level; (step == 0 || c.step(stop)) && d.suits(now) {
			if best = *now; math.Abs(aim-now.difficulty()) < 0.3 {
				break
			}
		}
	}
	return best
}

// hardestPuzzle climbs until it is stopped, and returns the most difficult puzzle on the way.
func (d *designer) hardestPuzzle(stop search.Stop) level {
	const nodesPerThrow, beyondAny = 4000, 100
	c := d.climbFrom(d.oneThrow(d.Width, d.Height), seeking(beyondAny), d.Width*d.Height, nodesPerThrow)
	best, highest := c.draft.level, 0.0
	for !stop() {
		if now := &c.draft; c.step(stop) && now.shape.Flaws() == 0 && now.difficulty() > highest {
			best, highest = now.level, now.difficulty()
		}
	}
	return best
}
