package draw

import (
	"math"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// Throws that run over the same cells get lanes side by side, so that a route
// which doubles back stays readable. Lengths are in cells, from the top left
// corner of the board.

type spot struct{ x, y float64 }

func (a spot) toward(b spot, distance float64) spot {
	part := distance / a.distance(b)
	return spot{a.x + (b.x-a.x)*part, a.y + (b.y-a.y)*part}
}

func (a spot) distance(b spot) float64 { return math.Hypot(b.x-a.x, b.y-a.y) }

func centre(p grid.Point) spot { return spot{float64(p.X) + 0.5, float64(p.Y) + 0.5} }

// A stroke is a throw as it is drawn.
type stroke struct{ from, to, number spot }

// A span is the part of a row or column that a throw runs over.
type span struct {
	vertical        bool
	line, low, high int
	lane            int
}

func spanOf(t rules.Throw) span {
	if t.From.X == t.To.X {
		return span{vertical: true, line: t.From.X, low: min(t.From.Y, t.To.Y), high: max(t.From.Y, t.To.Y)}
	}
	return span{line: t.From.Y, low: min(t.From.X, t.To.X), high: max(t.From.X, t.To.X)}
}

func (a span) sameLine(b span) bool { return a.vertical == b.vertical && a.line == b.line }

// laneOffsets returns how far each throw is set aside from the middle of its line.
func laneOffsets(throws []rules.Throw) []float64 {
	spans := make([]span, len(throws))
	for i, t := range throws {
		s, taken := spanOf(t), map[int]bool{}
		for j, other := range spans[:i] {
			goesOn := j == i-1 && throws[j].Direction == t.Direction
			if goesOn {
				s.lane = other.lane
			} else if s.sameLine(other) && s.low <= other.high && other.low <= s.high {
				taken[other.lane] = true
			}
		}
		if taken[s.lane] {
			for s.lane = 0; taken[s.lane]; {
				s.lane++
			}
		}
		spans[i] = s
	}
	offsets := make([]float64, len(throws))
	for i, s := range spans {
		lanes := 1.0
		for _, other := range spans {
			if s.sameLine(other) {
				lanes = max(lanes, float64(other.lane+1))
			}
		}
		offsets[i] = (float64(s.lane) - (lanes-1)/2) * min(0.38, 0.9/lanes)
	}
	return offsets
}

func layOut(throws []rules.Throw) []stroke {
	offsets, strokes := laneOffsets(throws), make([]stroke, len(throws))
	// end places the end of throw i on cell p, where it meets throw j.
	end := func(p grid.Point, i, j int) spot {
		at, aside, along := centre(p), offsets[i], 0.0
		vertical := spanOf(throws[i]).vertical
		if j >= 0 && j < len(throws) && spanOf(throws[j]).vertical != vertical {
			along = offsets[j]
		}
		if vertical {
			return spot{at.x + aside, at.y + along}
		}
		return spot{at.x + along, at.y + aside}
	}
	for i, t := range throws {
		strokes[i].from, strokes[i].to = end(t.From, i, i-1), end(t.To, i, i+1)
		if t.Won { // stop at the goal's ring
			strokes[i].to = strokes[i].to.toward(strokes[i].from, 0.08)
		}
	}
	for i := range strokes {
		placeNumber(strokes, i)
	}
	return strokes
}

// placeNumber puts a throw's number early on its stroke, and clear of the other
// numbers and of the arrowheads if it can.
func placeNumber(strokes []stroke, i int) {
	const enough = 0.46
	s, best := &strokes[i], -1.0
	length := s.from.distance(s.to)
	for along := min(0.6, length*0.42); best < 0 || best < enough && along < length-0.4; along += 0.12 {
		at, room := s.from.toward(s.to, along), enough
		for j, other := range strokes {
			if j < i {
				room = min(room, at.distance(other.number))
			}
			if j != i {
				room = min(room, at.distance(other.to)+0.1)
			}
		}
		if room > best {
			s.number, best = at, room
		}
	}
}
