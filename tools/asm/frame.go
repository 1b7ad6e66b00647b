package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The vector twins of preparePortable and growPortable in internal/solve/search,
// whose layout.go describes the rows. A vector is a group. The row below a group is
// the next group, and below the last is the first, moved on by one slot: a slot is
// one lane of one word, counted through the four words and then through the lanes.

const (
	down = iota
	left
	right
	up
	rest // the last field of a layer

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
	openSlots    = iceRight + 5  // in the terrain after the last: for down and for up, where 1, 2, 4, 8 slots are all ice
	iceAbove     = openSlots     // in the others: cells with nothing but ice above them in their slot
	farIceRight  = openSlots + 1 // and cells with 32 cells of ice to their right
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

// A frame is the registers that both functions begin with. It stands on one group at a time.
type frame struct {
	bound, terrain mem
	slice, end     reg.GPVirtual // the group's slice of layers, and the one after the last group's
	layer          reg.GPVirtual // the group's layer after those built
	laneShifts     [3]vector     // the bits of a lane: in the last word, in the last two, and in all
}

func newFrame() *frame {
	f := &frame{bound: mem{Base: argument("b")}, terrain: mem{Base: build.GP64()}, slice: build.GP64(), end: argument("groups"), layer: build.GP64()}
	build.MOVQ(f.bound, f.terrain.Base)
	build.LEAQ(f.bound.Offset(layersField), f.slice)
	build.IMUL3Q(operand.U32(sliceBytes), f.end, f.end)
	build.ADDQ(f.slice, f.end)
	all := f.scalar(laneBits)
	f.laneShifts = [3]vector{and(all, wordsFrom(3)), and(all, wordsFrom(2)), all}
	return f
}

func wordsFrom(first int) mem {
	return constant(fmt.Sprint("wordsFrom", first), func(half int) uint32 { return uint32(min(0, first-1-half/2) >> 8) })
}

func (f *frame) scalar(field int) vector { return emit(build.VPBROADCASTQ, f.bound.Offset(field)) }

func (f *frame) field(index int) mem { return f.terrain.Offset(index * vectorBytes) }

// ago returns a field of the layer that is n before the one being made.
func (f *frame) ago(n, index int) mem {
	return mem{Base: f.layer, Disp: index*vectorBytes + (emptyLayers-n)*layerBytes}
}

// findLayer points the frame at its group's layer after those built.
func (f *frame) findLayer(built reg.GPVirtual) {
	build.IMUL3Q(operand.U32(layerBytes), built, f.layer)
	build.ADDQ(mem{Base: f.slice}, f.layer)
}

func (f *frame) step(by int) {
	build.ADDQ(operand.I32(by*terrainBytes), f.terrain.Base)
	build.ADDQ(operand.I32(by*sliceBytes), f.slice)
}

// forward writes a loop from the first group to the one after the last.
func (f *frame) forward(label string, body func()) {
	build.Label(label)
	body()
	f.step(1)
	build.CMPQ(f.slice, f.end)
	build.JB(operand.LabelRef(label))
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

func (f *frame) openSlots(d, step int) mem { return f.field(openSlots + d/up*slotSteps + step) }

// acrossSlots returns what slides into each slot, given what slides out of each.
func (f *frame) acrossSlots(d int, leaving op) vector {
	arriving := f.slotToward(d, leaving, 0)
	for step := range slotSteps {
		arriving = or(arriving, and(f.slotToward(d, arriving, step), f.openSlots(d, step)))
	}
	return arriving
}
