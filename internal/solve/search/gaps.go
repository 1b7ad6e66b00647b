package search

import "cmp"

// The bound's table takes every gap for a block, so a route that is going to
// cross a gap may be shorter than the table says. Such a route must first get
// the stone into line with the gap and behind it. To cross gap x to the right,
// that takes at least this many throws:
//
//	1 1 2 2
//	0 0 x 1
//	1 1 2 2
//
// If few throws are to spare, only some directions can begin them.

// maxSlack is as many spare throws as it takes for any direction to do.
const maxSlack = 3

// A side says where the stone lies from a gap: one of the nine pairs of signs.
type side int

// xSides and ySides give each difference of columns or rows its part of a side.
var xSides, ySides = func() (x, y [256]uint8) {
	for difference := -63; difference <= 63; difference++ {
		part := uint8(1 + cmp.Compare(difference, 0))
		x[uint8(difference)], y[uint8(difference)] = part, 3*part
	}
	return x, y
}()

// toward returns 1 if the stone lies in direction d from the gap, -1 if it lies
// the other way, and 0 if it is level with it.
func (s side) toward(d int) int {
	x, y := int(s)%3-1, int(s)/3-1
	return [directions]int{down: y, left: -x, right: x, up: -y}[d]
}

// approach returns the fewest throws before one that crosses the gap in a given
// direction, if the first of them all goes in another.
func (s side) approach(first, crossing int) int {
	behind, inLine := s.toward(crossing) < 0, s.toward(across(crossing)) == 0
	switch first {
	case crossing:
		if behind && inLine {
			return 0
		}
	case opposite(crossing):
		behind = true
	default:
		inLine = s.toward(first) < 0
	}
	return 1 + bit(!behind) + bit(!inLine)
}

// inReach has 16 bits for each side and first throw, laid out as a gap's crossings
// are: those that a route with that first throw can get to with each slack.
var inReach = func() (table [16]uint64) { // sized to need no checks
	for s := range side(9) {
		for first := range directions {
			for crossing := range directions {
				for slack := s.approach(first, crossing); slack <= maxSlack; slack++ {
					table[s] |= 1 << (16*first + directions*slack + crossing)
				}
			}
		}
	}
	return table
}()

// A gap is a broken block, and how soon a route that crosses it can finish.
type gap struct {
	x, y uint8
	// crossings has four bits for each layer, the lowest for the layer of the throws that
	// were to spare when the block broke, and then for those before: the directions in
	// which the gap is in that layer. The highest four stand for all earlier layers too.
	crossings int64
}

const crossingLayers = 15 // that fit below the sign

// gapAt looks up a new gap, with so many throws to spare.
func (b *bound) gapAt(c cell, spare int) gap {
	at := b.spotOf(c)
	layers := b.layers[at.group%mostGroups][:emptyLayers+spare]
	last := (*[2]layer)(layers[len(layers)-2:])
	crossings, earlier := uint64(last[1].within(at)), last[0].within(at)
	for ago := 1; earlier != 0; ago++ {
		if ago == crossingLayers {
			return gap{uint8(c.x()), uint8(c.y()), int64(crossings) | -1<<(directions*crossingLayers)}
		}
		crossings |= uint64(earlier) << (directions * ago & 63)
		earlier = layers[len(layers)-2-ago].within(at)
	}
	return gap{uint8(c.x()), uint8(c.y()), int64(crossings)}
}

// throwsToGaps returns the throws from stone that may finish in time by crossing one
// of the gaps, which were made by the throws before, in order. It also reports whether
// the first gap is of no more use.
func throwsToGaps(stone cell, gaps []gap) (throws uint, firstIsDead bool) {
	const lowBits, highBits, gather = 0x0001000100010001, 0x8000800080008000, 1<<45 | 1<<30 | 1<<15 | 1
	x, y := uint8(stone.x()), uint8(stone.y())
	var crossings int64
	var possible uint64 // 16 bits for each throw
	for i, age := len(gaps)-1, 0; i >= 0; i, age = i-1, min(age+directions, directions*crossingLayers) {
		g := &gaps[i]
		crossings = g.crossings >> (age & 63) // the sign repeats
		possible |= uint64(uint16(crossings)) * lowBits & inReach[(xSides[x-g.x]+ySides[y-g.y])&15]
	}
	notEmpty := (possible | (possible&^highBits + (highBits - lowBits))) & highBits
	return uint(notEmpty * gather >> 60), crossings == 0
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
