package search

import (
	"math/bits"
)

// Bans: hits that can never happen on a board. A flood lets a block be both there
// and gone, and so finds hits that need the block to be broken first:
//
//	. . a . .     To hit b from above, the stone must rest on o. It gets
//	. . o . .     there only by going up through b's gap and hitting a.
//	. . . . .     So b is never hit from above, and the stone never
//	. . b . .     rests in the row between them.
//
// Bans come from two places. The backward proof, aimed at one hit instead of the goal, finds
// those that no route from the start can make. The relaxed graph adds those that lie on no
// path to the goal: see banUnused. Every later flood and graph leaves the banned hits out,
// and that may rule out further ones.

// learnBans tries each hit that the start's flood allows, with a share of the
// given effort.
func (f *proof) learnBans(stop Stop, p *position, start cell, effort int64) {
	const leastFloods = 64 // fewer would not pay for finding the hits
	if effort < leastFloods*f.cost {
		return
	}
	f.load(stop, p, start)
	f.floods[0].fill(p, &f.blocks, &f.kept, &f.banned, start)
	hits, count := f.floods[0].hit, 0
	for d := range hits {
		for _, row := range hits[d][:p.height] {
			count += bits.OnesCount64(row)
		}
	}
	for d := 0; d < directions && int64(count)*f.floods[0].work <= effort; d++ {
		for block := range hits[d].cells(p.height) {
			f.effort = effort / int64(count)
			f.kept.flip(block)
			if !stop.Now() && f.impossible(block, 1<<d, 0) {
				f.banned[d].flip(block)
			}
			f.kept.flip(block)
		}
	}
}
