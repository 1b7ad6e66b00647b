package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// rightSteps is how many doublings span 32 cells.
const rightSteps = 5

func prepareLayers() {
	build.TEXT("prepareVector", build.NOSPLIT, "func(b *struct{}, groups, built int) (kept int)")
	f, kept, after := newFrame(), argument("built"), argument("groups")
	build.IMUL3Q(operand.U32(terrainBytes), after, after)
	build.ADDQ(f.terrain.Base, after)
	store(f.slotToward(down, f.field(blocks), 0), mem{Base: after, Disp: blocks * vectorBytes})
	above := f.slotToward(up, mem{Base: after, Disp: blocks*vectorBytes - terrainBytes}, 0)
	notFirst, notLast, allIce := f.scalar(notLeftmost), f.scalar(notRightmost), zero()
	build.VPCMPEQQ(allIce, allIce, allIce)

	f.forward("group", func() {
		own, below := load(f.field(blocks)), load(f.field(blocks).Offset(terrainBytes))
		changed := xor(own, f.field(prepared))
		near := or(shiftLeft(changed, 1), shiftRight(changed, 1), xor(above, f.field(barred+up)), xor(below, f.field(barred+down)))
		f.lowerKept(kept, changed, near)

		free, open := f.derive(own, above, below, notFirst, notLast)
		store(and(open, shiftRight(open, 16)), f.field(farIceRight))
		store(allIce, f.field(iceAbove))
		assign(allIce, and(allIce, free))
		assign(above, own)
	})
	for _, d := range []int{down, up} {
		open := f.slotToward(d, allIce, 0)
		for step := range slotSteps {
			if step > 0 {
				open = and(open, f.slotToward(d, open, step-1))
			}
			store(open, f.openSlots(d, step))
		}
	}
	build.Store(kept, build.Return("kept"))
	build.VZEROUPPER()
	build.RET()
}

// derive fills in a terrain from its blocks and those above and below them. It returns
// the ice, and the cells with 16 cells of ice to their right.
func (f *frame) derive(own, above, below, notFirst, notLast op) (free, open vector) {
	store(own, f.field(prepared))
	store(below, f.field(barred+down))
	store(above, f.field(barred+up))
	store(and(shiftLeft(own, 1), notFirst), f.field(barred+left))
	store(and(shiftRight(own, 1), notLast), f.field(barred+right))
	store(and(notLast, f.field(usableRows)), f.field(leftEnds))
	store(and(notFirst, f.field(usableRows)), f.field(rightEnds))
	free = andNot(f.field(cells), or(own, f.field(goal)))
	store(free, f.field(ice))
	open = and(shiftRight(free, 1), notLast)
	for step := range rightSteps {
		if step > 0 {
			open = and(open, shiftRight(open, 1<<(step-1)))
		}
		store(open, f.field(iceRight+step))
	}
	return free, open
}

// lowerKept lowers kept to the layers that a group's changed cells, and those near them, cannot have touched.
func (f *frame) lowerKept(kept reg.GPVirtual, changed, near op) {
	build.Label("count")
	build.TESTQ(kept, kept)
	build.JZ(operand.LabelRef("counted"))
	f.findLayer(kept)
	through := or(f.ago(1, down), f.ago(1, left), f.ago(1, right), f.ago(1, up))
	touched := or(and(through, changed), and(near, f.ago(2, rest)))
	build.VPTEST(touched, touched)
	build.JZ(operand.LabelRef("counted"))
	build.DECQ(kept)
	build.JMP(operand.LabelRef("count"))
	build.Label("counted")
}

// crossing returns the gaps that can be crossed in time, in direction d or against it.
func (f *frame) crossing(d int) vector {
	back := up - d
	return or(andNot(f.ago(3, d), f.field(barred+back)), andNot(f.ago(3, back), f.field(barred+d)), f.ago(4, d), f.ago(4, back))
}

// ends returns the goal, and the blocks that have one of the given ways to go on.
func (f *frame) ends(onward op) vector {
	return or(and(onward, f.field(blocks)), f.field(goal))
}

// alongRows returns the throws to the left, by the carry of an addition, and to the
// right, by doubling shifts.
func (f *frame) alongRows() (toLeft, toRight vector) {
	crossing, before := f.crossing(down), load(f.ago(1, rest))
	ends := and(f.ends(or(crossing, f.ago(1, left), shiftRight(before, 1))), f.field(leftEnds))
	free := and(f.field(ice), f.field(leftEnds))
	toLeft = xor(add(add(ends, ends), free), free)

	toRight = shiftRight(and(f.ends(or(crossing, f.ago(1, right), add(before, before))), f.field(rightEnds)), 1)
	for step := range rightSteps {
		toRight = or(toRight, and(shiftRight(toRight, 1<<step), f.field(iceRight+step)))
	}
	return toLeft, toRight
}

func growLayers() {
	build.TEXT("growVector", build.NOSPLIT, "func(b *struct{}, groups, from, to int, watched *uint64, cell uint64) (built int, grew bool)")
	f, built, watched, first := newFrame(), argument("from"), argument("watched"), build.GP64()
	build.MOVQ(f.slice, first)
	columns := f.scalar(usableColumns)

	build.Label("layer")
	rising, falling := zero(), zero() // what slides out of each slot, at its bottom and at its top
	f.forward("downward", func() {
		f.findLayer(built)
		toLeft, toRight := f.alongRows()
		store(toLeft, f.ago(0, left))
		store(or(toRight, and(shiftRight(toRight, 32), f.field(farIceRight))), f.ago(0, right))

		crossing, before, free := f.crossing(left), load(f.ago(1, rest)), load(f.field(ice))
		throughUp := or(rising, and(before, f.field(barred+up)))
		store(throughUp, f.ago(0, up))
		assign(rising, or(f.ends(or(crossing, f.ago(1, up))), and(throughUp, free)))
		// In place of the throws down it leaves the cells that pass one on to the cell above.
		passing := or(f.ends(or(crossing, f.ago(1, down))), and(and(before, f.field(barred+down)), free))
		store(passing, f.ago(0, down))
		assign(falling, or(falling, and(passing, f.field(iceAbove))))
	})
	rising, falling = f.acrossSlots(up, rising), f.acrossSlots(down, falling)

	grown := zero()
	build.Label("upward")
	f.step(-1)
	f.findLayer(built)
	throughDown := and(or(falling, and(f.ago(1, rest), f.field(barred+down))), columns)
	throughUp := and(or(and(rising, f.field(iceAbove)), f.ago(0, up)), columns)
	assign(falling, or(and(falling, f.field(ice)), f.ago(0, down)))
	store(throughDown, f.ago(0, down))
	store(throughUp, f.ago(0, up))
	legal := or(andNot(throughDown, f.field(barred+down)), andNot(throughUp, f.field(barred+up)),
		andNot(f.ago(0, left), f.field(barred+left)), andNot(f.ago(0, right), f.field(barred+right)))
	store(legal, f.ago(0, rest))
	assign(grown, or(grown, xor(legal, f.ago(emptyLayers, rest))))
	build.CMPQ(f.slice, first)
	build.JA(operand.LabelRef("upward"))

	grew := build.GP8()
	build.INCQ(built)
	build.VPTEST(grown, grown)
	build.SETNE(grew)
	build.JZ(operand.LabelRef("done"))
	build.TESTQ(argument("cell"), mem{Base: watched})
	build.JNZ(operand.LabelRef("done"))
	build.ADDQ(operand.U32(layerBytes), watched)
	build.CMPQ(built, argument("to"))
	build.JLT(operand.LabelRef("layer"))

	build.Label("done")
	build.Store(built, build.Return("built"))
	build.Store(grew, build.Return("grew"))
	build.VZEROUPPER()
	build.RET()
}
