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
var xSides, ySides = func() (x, y [128]uint8) {
	for difference := -63; difference <= 63; difference++ {
		part := uint8(1 + cmp.Compare(difference, 0))
		x[difference&127], y[difference&127] = part, 3*part
	}
	return x, y
}()

func sideOf(stone, gap cell) side {
	return side(xSides[(stone.x()-gap.x())&127] + ySides[(stone.y()-gap.y())&127])
}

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

// openers returns, for each set of crossings, the throws that can begin a route
// which makes one of them after at most slack throws.
func (s side) openers(slack int) (throws [1 << directions]uint8) {
	for crossing := range directions {
		var firsts uint8
		for first := range directions {
			firsts |= uint8(bit(s.approach(first, crossing) <= slack)) << first
		}
		for smaller := range 1 << crossing {
			throws[smaller|1<<crossing] = throws[smaller] | firsts
		}
	}
	return throws
}

// openers has side.openers for each side and slack.
var openers = func() (table [16][maxSlack + 1][1 << directions]uint8) { // sized to need no checks
	for s := range 9 {
		for slack := range maxSlack {
			table[s][slack] = side(s).openers(slack)
		}
	}
	return table
}()

// A gap is a broken block, and where the layers keep it.
type gap struct {
	cell cell
	spot spot
}

// throwsInTime returns the throws from stone that may finish with so many to spare.
// Gaps die as the spare throws dwindle, and dead counts the leading ones that have.
func (b *bound) throwsInTime(stone cell, gaps []gap, spare int) (throws uint, dead int) {
	at := b.spotOf(stone)
	throws = b.layer(spare, at).within(at)
	for i, g := range gaps {
		// The last of these is the spare throws' own layer. Each before it leaves one more of slack.
		layers := (*[maxSlack + 1]layer)(b.layers[g.spot.group%mostGroups][emptyLayers+spare-1-maxSlack:])
		crossings := layers[maxSlack].within(g.spot)
		if crossings == 0 {
			dead += bit(i == dead)
			continue
		}
		table := &openers[sideOf(stone, g.cell)&15]
		throws |= uint(table[0][crossings] | table[1][layers[maxSlack-1].within(g.spot)] | table[2][layers[maxSlack-2].within(g.spot)])
		throws |= uint(bit(layers[0].within(g.spot) != 0)) * allDirections
	}
	return throws, dead
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
