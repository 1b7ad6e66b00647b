package search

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

// approaches[side][slack][crossings] is the set of throws that can begin a route
// which crosses the gap in one of the given directions after at most slack throws.
var approaches = func() (table [9][maxSlack][1 << directions]uint8) {
	for side := range table {
		for e := range directions {
			for d := range directions {
				for slack := approach(side%3-1, side/3-1, e, d); slack < maxSlack; slack++ {
					for crossings := range table[side][slack] {
						table[side][slack][crossings] |= uint8(crossings >> e & 1 << d)
					}
				}
			}
		}
	}
	return table
}()

// approach returns the fewest throws before one that crosses the gap in
// direction e, if the first of them all goes in direction d. The stone's offset
// from the gap has the signs x and y.
func approach(x, y, e, d int) int {
	along := func(d int) int { return [directions]int{down: y, left: -x, right: x, up: -y}[d] }
	behind, inLine := along(e) < 0, along(e^1) == 0
	switch d {
	case e:
		if behind && inLine {
			return 0
		}
	case up - e:
		behind = true
	default:
		inLine = along(d) < 0
	}
	return 1 + bit(!behind) + bit(!inLine)
}

// options returns the throws from stone that may finish in time. The window is
// the layers up to that of the spare throws. Gaps die as those dwindle, and dead
// counts the leading ones that have.
func options(window *[maxSlack + 1]layer, stone cell, gaps []cell) (throws uint, dead int) {
	throws = window[maxSlack].within(stone)
	for i, gap := range gaps {
		crossings := window[maxSlack].within(gap)
		if crossings == 0 {
			dead += bit(i == dead)
			continue
		}
		x, y, gx, gy := stone.x(), stone.y(), gap.x(), gap.y()
		table := &approaches[4+bit(x > gx)-bit(x < gx)+3*(bit(y > gy)-bit(y < gy))]
		throws |= uint(table[0][crossings] | table[1][window[2].within(gap)] | table[2][window[1].within(gap)])
		throws |= -window[0].within(gap) >> 4 & allDirections
	}
	return throws, dead
}

func bit(set bool) int {
	if set {
		return 1
	}
	return 0
}
