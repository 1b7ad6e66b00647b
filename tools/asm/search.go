package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The vector twins of preparePortable and growPortable in internal/solve/search,
// whose layout.go describes the rows. A vector is a group. The row below a group is
// the next group, and below the last is the first, moved on by one slot: a slot is
// one lane of one word, counted through the four words and then through the lanes.

// groups is how many a set of cells takes, in the code being written.
var groups int

const (
	down = iota
	left
	right
	up
	rest // the last field of a layer

	mostGroups  = 3
	layerBytes  = (rest + 1) * vectorBytes
	emptyLayers = 4
	slotSteps   = 4 // doublings that span all slots
)

// The fields of a terrain, in vectors.
const (
	blocks = iota
	goal
	cells
	usableRows
	prepared
	ice
	barred
	leftEnds     = barred + 4
	rightEnds    = leftEnds + 1
	iceRight     = rightEnds + 1
	openSlots    = iceRight + 5 // in the first terrain: for down and for up, where 1, 2, 4, 8 slots are all ice
	terrainBytes = (openSlots + 2*slotSteps) * vectorBytes
)

// The fields of a bound, in bytes.
const (
	layersField   = 8
	sliceBytes    = 24
	usableColumns = layersField + 16*sliceBytes
	notLeftmost   = usableColumns + 16
	notRightmost  = notLeftmost + 8
	laneBits      = notRightmost + 8
)

// A frame is the registers that both functions begin with.
type frame struct {
	bound, terrain mem
	layers         []reg.GPVirtual // for each group, the layer after those built
	laneShifts     [3]vector       // the bits of a lane: in the last word, in the last two, and in all
}

func newFrame(built reg.GPVirtual) *frame {
	f := &frame{bound: mem{Base: argument("b")}}
	terrain, offset := build.GP64(), build.GP64()
	build.MOVQ(f.bound, terrain)
	f.terrain = mem{Base: terrain}
	build.IMUL3Q(operand.U32(layerBytes), built, offset)
	for j := range groups {
		f.layers = append(f.layers, build.GP64())
		build.MOVQ(f.bound.Offset(layersField+j*sliceBytes), f.layers[j])
		build.LEAQ(mem{Base: f.layers[j], Index: offset, Scale: 1, Disp: emptyLayers * layerBytes}, f.layers[j])
	}
	all := f.scalar(laneBits)
	f.laneShifts = [3]vector{and(all, wordsFrom(3)), and(all, wordsFrom(2)), all}
	return f
}

func wordsFrom(first int) mem {
	return constant(fmt.Sprint("wordsFrom", first), func(half int) uint32 { return uint32(min(0, first-1-half/2) >> 8) })
}

func (f *frame) scalar(field int) vector { return emit(build.VPBROADCASTQ, f.bound.Offset(field)) }

func (f *frame) field(index, j int) mem { return f.terrain.Offset(j*terrainBytes + index*vectorBytes) }

// ago returns a field of the layer that is n before the one being made.
func (f *frame) ago(n, index, j int) mem {
	return mem{Base: f.layers[j], Disp: index*vectorBytes - n*layerBytes}
}

// moveLayers steps on by so many layers.
func (f *frame) moveLayers(by int) {
	for _, layer := range f.layers {
		build.ADDQ(operand.I32(by*layerBytes), layer)
	}
}

// slotToward gives each slot the contents of the one that is 2^step slots down or up.
func (f *frame) slotToward(d int, a op, step int) vector {
	const nextWord, previousWord, otherHalf = 0x39, 0x93, 0x4e
	counts := f.laneShifts[min(step, 2)]
	if step == 3 {
		counts = add(counts, counts)
	}
	switch {
	case d == down && step < 2:
		return emit(build.VPSRLVQ, counts, emit(build.VPERMQ, operand.U8([]int{nextWord, otherHalf}[step]), a))
	case d == down:
		return emit(build.VPSRLVQ, counts, inRegister(a))
	case step < 2:
		return emit(build.VPERMQ, operand.U8([]int{previousWord, otherHalf}[step]), emit(build.VPSLLVQ, counts, inRegister(a)))
	}
	return emit(build.VPSLLVQ, counts, inRegister(a))
}

// rowToward returns group j of a set of cells, with each row replaced by its neighbour.
func (f *frame) rowToward(d int, set []op, j int) op {
	next := j + 1
	if d == up {
		next = j - 1
	}
	if next >= 0 && next < groups {
		return set[next]
	}
	return f.slotToward(d, set[(next+groups)%groups], 0)
}

func (f *frame) openSlots(d, step int) mem { return f.field(openSlots+d/up*slotSteps+step, 0) }

// rightSteps is how many doublings span a row. One group holds rows of up to 32 cells too.
const rightSteps = 5

func prepareLayers() {
	build.TEXT(fmt.Sprint("prepare", groups), build.NOSPLIT, "func(b *struct{}, built int) (kept int)")
	kept := argument("built")
	f := newFrame(kept)
	var standing []op
	for j := range groups {
		standing = append(standing, load(f.field(blocks, j)))
	}
	f.countKept(standing, kept)

	notFirst, notLast := f.scalar(notLeftmost), f.scalar(notRightmost)
	var allIce op
	for j, own := range standing {
		store(own, f.field(prepared, j))
		store(f.rowToward(down, standing, j), f.field(barred+down, j))
		store(f.rowToward(up, standing, j), f.field(barred+up, j))
		store(and(shiftLeft(own, 1), notFirst), f.field(barred+left, j))
		store(and(shiftRight(own, 1), notLast), f.field(barred+right, j))
		store(and(notLast, f.field(usableRows, j)), f.field(leftEnds, j))
		store(and(notFirst, f.field(usableRows, j)), f.field(rightEnds, j))
		free := andNot(f.field(cells, j), or(own, f.field(goal, j)))
		store(free, f.field(ice, j))
		if j == 0 {
			allIce = free
		} else {
			allIce = and(allIce, free)
		}
		open := and(shiftRight(free, 1), notLast)
		for step := range rightSteps {
			if step > 0 {
				open = and(open, shiftRight(open, 1<<(step-1)))
			}
			store(open, f.field(iceRight+step, j))
		}
	}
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

// countKept lowers kept to the layers that the changed cells cannot have touched.
func (f *frame) countKept(standing []op, kept reg.GPVirtual) {
	build.TESTQ(kept, kept)
	build.JZ(operand.LabelRef("counted"))
	var changed, near []op
	for j := range groups {
		changed = append(changed, xor(standing[j], f.field(prepared, j)))
	}
	for j, own := range changed {
		near = append(near, or(shiftLeft(own, 1), shiftRight(own, 1), f.rowToward(up, changed, j), f.rowToward(down, changed, j)))
	}
	build.Label("count")
	touched := zero()
	for j := range groups {
		through := or(f.ago(1, down, j), f.ago(1, left, j), f.ago(1, right, j), f.ago(1, up, j))
		touched = or(touched, and(through, changed[j]), and(near[j], f.ago(2, rest, j)))
	}
	build.VPTEST(touched, touched)
	build.JZ(operand.LabelRef("counted"))
	f.moveLayers(-1)
	build.DECQ(kept)
	build.JNZ(operand.LabelRef("count"))
	build.Label("counted")
}

// crossing returns the gaps that can be crossed in time, in direction d or against it.
func (f *frame) crossing(d, j int) vector {
	back := up - d
	return or(andNot(f.ago(3, d, j), f.field(barred+back, j)), andNot(f.ago(3, back, j), f.field(barred+d, j)), f.ago(4, d, j), f.ago(4, back, j))
}

// ends returns the goal, and the blocks that have one of the given ways to go on.
func (f *frame) ends(onward op, j int) vector {
	return or(and(onward, f.field(blocks, j)), f.field(goal, j))
}

// alongColumns returns the throws in direction d. They spread within each slot, then
// across the slots, and then into each slot again.
func (f *frame) alongColumns(d int, crossings []op) []op {
	var farFirst []int
	for j := range groups {
		farFirst = append(farFirst, j)
	}
	if d == down {
		slices.Reverse(farFirst)
	}
	through := make([]op, groups)
	var passing op
	for i, j := range farFirst {
		through[j] = and(f.ago(1, rest, j), f.field(barred+d, j))
		if i > 0 {
			through[j] = or(through[j], passing)
		}
		passing = or(f.ends(or(crossings[j], f.ago(1, d, j)), j), and(through[j], f.field(ice, j)))
	}
	arriving := f.slotToward(d, passing, 0)
	for step := range slotSteps {
		arriving = or(arriving, and(f.slotToward(d, arriving, step), f.openSlots(d, step)))
	}
	for i, j := range farFirst {
		through[j] = and(or(through[j], arriving), f.scalar(usableColumns))
		if i+1 < groups {
			arriving = and(arriving, f.field(ice, j))
		}
	}
	return through
}

// alongRows returns the throws to the left, by the carry of an addition, and to the
// right, by doubling shifts.
func (f *frame) alongRows(j int) (toLeft, toRight vector) {
	crossing, before := f.crossing(down, j), load(f.ago(1, rest, j))
	ends := and(f.ends(or(crossing, f.ago(1, left, j), shiftRight(before, 1)), j), f.field(leftEnds, j))
	free := and(f.field(ice, j), f.field(leftEnds, j))
	toLeft = xor(add(add(ends, ends), free), free)

	toRight = shiftRight(and(f.ends(or(crossing, f.ago(1, right, j), add(before, before)), j), f.field(rightEnds, j)), 1)
	for step := range rightSteps {
		toRight = or(toRight, and(shiftRight(toRight, 1<<step), f.field(iceRight+step, j)))
	}
	return toLeft, toRight
}

func growLayers() {
	build.TEXT(fmt.Sprint("grow", groups), build.NOSPLIT, "func(b *struct{}, from, to int, watched *uint64, cell uint64) (built int, grew bool)")
	built, to, watched, cell, grew := argument("from"), argument("to"), argument("watched"), argument("cell"), build.GP8()
	f := newFrame(built)

	build.Label("layer")
	legal := make([]op, groups)
	keep := func(d, j int, through op) {
		store(through, f.ago(0, d, j))
		free := andNot(through, f.field(barred+d, j))
		if legal[j] != nil {
			free = or(free, legal[j])
		}
		legal[j] = free
	}
	var crossings []op
	for j := range groups {
		crossings = append(crossings, f.crossing(left, j))
	}
	for _, d := range []int{down, up} {
		for j, through := range f.alongColumns(d, crossings) {
			keep(d, j, through)
		}
	}
	grown := zero()
	for j := range groups {
		toLeft, toRight := f.alongRows(j)
		keep(left, j, toLeft)
		keep(right, j, toRight)
		store(legal[j], f.ago(0, rest, j))
		grown = or(grown, xor(legal[j], f.ago(emptyLayers, rest, j)))
	}
	build.INCQ(built)
	build.VPTEST(grown, grown)
	build.SETNE(grew)
	build.JZ(operand.LabelRef("done"))
	build.TESTQ(cell, mem{Base: watched})
	build.JNZ(operand.LabelRef("done"))
	f.moveLayers(1)
	build.ADDQ(operand.U32(layerBytes), watched)
	build.CMPQ(built, to)
	build.JLT(operand.LabelRef("layer"))

	build.Label("done")
	build.Store(built, build.Return("built"))
	build.Store(grew, build.Return("grew"))
	build.VZEROUPPER()
	build.RET()
}
