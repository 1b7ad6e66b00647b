package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The vector twins of loadPortable, wideInput.prepare and wideInput.grow in
// internal/search.
//
// A plane is three vectors of eight 32-bit rows, and row y is lane y/3 of vector
// y%3. A step up or down is then a change of register for two rows in three, and
// crosses lanes only for the third.

const (
	down = iota
	left
	right
	up
	directions

	planeVectors = 3
	recentBytes  = directions * planeVectors * vectorBytes
	layerBytes   = (64*4 + 8) * 8
)

// The planes of narrowInput.
const (
	inHitAlongRows = iota // blocks that a throw along their row can hit
	inHitAlongColumns
	inGoalAlongRows
	inGoalAlongColumns
	inIce
	inStone
	inRest
	inBarred                   // four planes: cells with a block next to them that way
	inSpread    = inBarred + 4 // five planes: where 1, 2, 4, 8, 16 cells to the right are ice
	inLanesDown = inSpread + 5 // a vector each: where 1, 2, 4 lanes from here down are ice
	inLanesUp   = inLanesDown + 1
	inRecent    = inLanesUp + 1 // four layers of four planes
	inPlanes    = inRecent + 4*directions

	_ = uint(108 - inPlanes*planeVectors) // narrowInput is 108 vectors
)

type planeOf = [planeVectors]op

func planeAt(base mem, index int) (p planeOf) {
	for j := range p {
		p[j] = base.Offset((index*planeVectors + j) * vectorBytes)
	}
	return p
}

func put(v op, m op) { store(v, m.(mem)) }

// fromLane returns a with each lane taken from n lanes later. Lanes with no such
// source hold anything.
func fromLane(a op, n int) vector {
	return permute(a, constant(fmt.Sprintf("fromLane%d", n&7), func(i int) uint32 { return uint32(i+n) & 7 }))
}

// fromLaneOrZero is fromLane with those lanes cleared.
func fromLaneOrZero(a op, n int) vector {
	return and(fromLane(a, n), constant(fmt.Sprintf("hasLane%d", n&15), func(i int) uint32 {
		if i+n < 0 || i+n > 7 {
			return 0
		}
		return 1<<32 - 1
	}))
}

// below and above return vector j of a plane, with each row replaced by its neighbour.
func below(p planeOf, j int) op {
	if j == 2 {
		return fromLaneOrZero(p[0], 1)
	}
	return p[j+1]
}

func above(p planeOf, j int) op {
	if j == 0 {
		return fromLaneOrZero(p[2], -1)
	}
	return p[j-1]
}

// eightRows loads the low halves of rows 8*group to 8*group+7.
func eightRows(rows mem, group int) vector {
	halves := build.YMM()
	build.VSHUFPS(operand.U8(0x88), rows.Offset(64*group+32), load(rows.Offset(64*group)), halves)
	return emit(build.VPERMQ, operand.U8(0xd8), halves)
}

func loadNarrow() {
	build.TEXT("loadNarrow", build.NOSPLIT, "func(p *struct{}, rows *[64]uint64, width int)")
	p, rows, width := mem{Base: argument("p")}, mem{Base: argument("rows")}, argument("width")
	columns := p.Offset(64 * 8)
	for i := range 6 {
		store(load(rows.Offset(i*vectorBytes)), p.Offset(i*vectorBytes))
	}

	build.Comment("Gather byte k of all rows in one vector; its top bits are then a column.")
	byteOrder := constant("byteOrder", func(i int) uint32 { return 0x0c080400 + 0x01010101*uint32(i%4) })
	halfOrder := constant("halfOrder", func(i int) uint32 { return uint32(i/2 + i%2*4) })
	var groups [3]vector // quadword k is byte k of eight rows
	for g := range groups {
		groups[g] = permute(emit(build.VPSHUFB, byteOrder, eightRows(rows, g)), halfOrder)
	}
	none := zero()
	pairs := [2][2]vector{
		{emit(build.VPUNPCKLQDQ, groups[1], groups[0]), emit(build.VPUNPCKLQDQ, none, groups[2])},
		{emit(build.VPUNPCKHQDQ, groups[1], groups[0]), emit(build.VPUNPCKHQDQ, none, groups[2])},
	}
	for k := range 4 {
		build.CMPQ(width, operand.U8(8*k))
		build.JLE(operand.LabelRef("done"))
		bytes := build.YMM()
		build.VPERM2I128(operand.U8(0x20+0x11*(k/2)), pairs[k%2][1], pairs[k%2][0], bytes)
		for bit := 7; bit >= 0; bit-- {
			column := build.GP64()
			build.VPMOVMSKB(bytes, column.As32())
			build.MOVQ(column, columns.Offset(8*(8*k+bit)))
			if bit > 0 {
				build.VPADDB(bytes, bytes, bytes)
			}
		}
	}
	build.Label("done")
	build.VZEROUPPER()
	build.RET()
}

func rowNumbers(j int) mem {
	return constant(fmt.Sprintf("rowNumbers%d", j), func(i int) uint32 { return uint32(3*i + j) })
}

// single returns vector j of the plane that holds one cell.
func single(cell op, j int) vector {
	x := and(cell, constant("sixtyThree", func(int) uint32 { return 63 }))
	return and(equal(shiftRight(cell, 6), rowNumbers(j)), emit(build.VPSLLVD, x, load(ones())))
}

func ones() mem    { return constant("ones", func(int) uint32 { return 1 }) }
func allBits() mem { return constant("allBits", func(int) uint32 { return 1<<32 - 1 }) }

func prepareNarrow() {
	build.TEXT("prepareNarrow", build.NOSPLIT, "func(in *struct{}, stops *[64]uint64, goal, stone, rows, columns uint64)")
	in, stopRows := mem{Base: argument("in")}, mem{Base: argument("stops")}
	field := func(index int) planeOf { return planeAt(in, index) }

	build.Comment("Deal the rows out to three vectors.")
	groups := [3]vector{eightRows(stopRows, 0), eightRows(stopRows, 1), eightRows(stopRows, 2)}
	var stops, blocks planeOf
	for j := range stops {
		var from [3]uint8 // the lanes that each group supplies, all different
		for i := range 8 {
			from[(3*i+j)/8] |= 1 << ((3*i + j) % 8)
		}
		mixed := build.YMM()
		build.VPBLENDD(operand.U8(from[1]), groups[1], groups[0], mixed)
		build.VPBLENDD(operand.U8(from[2]), groups[2], mixed, mixed)
		stops[j] = permute(mixed, rowNumbers(j))
	}

	goalCell, stoneCell := broadcast(argument("goal")), broadcast(argument("stone"))
	rows, columns := broadcast(argument("rows")), broadcast(argument("columns"))
	for j := range stops {
		goal := single(goalCell, j)
		blocks[j] = xor(stops[j], goal)
		along := equal(and(emit(build.VPSRLVD, rowNumbers(j), rows), ones()), ones())
		put(and(blocks[j], along), field(inHitAlongRows)[j])
		put(and(goal, along), field(inGoalAlongRows)[j])
		put(and(blocks[j], columns), field(inHitAlongColumns)[j])
		put(and(goal, columns), field(inGoalAlongColumns)[j])
		put(single(stoneCell, j), field(inStone)[j])
		put(zero(), field(inRest)[j])

		ice := xor(stops[j], allBits())
		put(ice, field(inIce)[j])
		open := shiftRight(ice, 1)
		for step := range 5 {
			if put(open, field(inSpread + step)[j]); step < 4 {
				open = and(open, shiftRight(open, 1<<step))
			}
		}
	}
	for j := range blocks {
		put(below(blocks, j), field(inBarred + down)[j])
		put(shiftLeft(blocks[j], 1), field(inBarred + left)[j])
		put(shiftRight(blocks[j], 1), field(inBarred + right)[j])
		put(above(blocks, j), field(inBarred + up)[j])
	}
	nothing := zero()
	for index := inRecent; index < inPlanes; index++ {
		for j := range blocks {
			put(nothing, field(index)[j])
		}
	}
	laneIce := xor(or(stops[0], stops[1], stops[2]), allBits())
	for i, sign := range []int{1, -1} {
		lanes := field(inLanesDown + i)
		open := laneIce
		for step := range 3 {
			open = and(open, fromLaneOrZero(laneOpen(open, step), sign<<max(step-1, 0)))
			put(open, lanes[step])
		}
	}
	build.VZEROUPPER()
	build.RET()
}

// laneOpen is what a step's mask is narrowed by. The first step only loses the
// lane that has no neighbour.
func laneOpen(open op, step int) op {
	if step == 0 {
		return allBits()
	}
	return open
}

func growNarrow() {
	build.TEXT("growNarrow", build.NOSPLIT, "func(in *struct{}, into []struct{}, k, most int) (built, why int)")
	in, into, k, most := mem{Base: argument("in")}, build.GP64(), argument("k"), argument("most")
	build.Load(build.Param("into").Base(), into)
	field := func(index int) planeOf { return planeAt(in, index) }
	var recent [4]reg.GPVirtual // the layer being made, and those 1, 2 and 3 before it
	for n := range recent {
		recent[n] = build.GP64()
		build.LEAQ(mem{Base: k, Disp: 1 - n}, recent[n])
		build.ANDQ(operand.U8(3), recent[n])
		build.IMUL3Q(operand.U32(recentBytes), recent[n], recent[n])
		build.LEAQ(mem{Base: in.Base, Index: recent[n], Scale: 1, Disp: inRecent * planeVectors * vectorBytes}, recent[n])
	}
	ago := func(n, d int) planeOf { return planeAt(mem{Base: recent[n]}, d) }
	rest, ice := field(inRest), field(inIce)

	// ends returns the cells where a throw in direction d may end: the goal, and
	// the blocks with a cheap enough way to go on.
	ends := func(d, j int, restBefore op) vector {
		hit, goal, side := inHitAlongRows, inGoalAlongRows, down
		if d == down || d == up {
			hit, goal, side = inHitAlongColumns, inGoalAlongColumns, left
		}
		onward := or(ago(3, side)[j], ago(3, 3-side)[j], ago(2, 3-d)[j], ago(1, d)[j], restBefore)
		return or(and(onward, field(hit)[j]), field(goal)[j])
	}

	built, why := build.GP64(), build.GP64()
	build.XORQ(built, built)
	build.Label("layer")
	var reach planeOf // the next inRest
	finish := func(d, j int, through vector) {
		put(through, ago(0, d)[j])
		if free := andNot(through, field(inBarred + d)[j]); reach[j] == nil {
			reach[j] = free
		} else {
			reach[j] = or(reach[j], free)
		}
	}

	build.Comment("Up and down: spread within each lane, then across lanes, then within again.")
	for _, way := range []struct {
		d, sign, lanes int
		order          [3]int
		before         func(planeOf, int) op
	}{{down, 1, inLanesDown, [3]int{0, 1, 2}, above}, {up, -1, inLanesUp, [3]int{2, 1, 0}, below}} {
		var e planeOf
		for j := range e {
			e[j] = ends(way.d, j, way.before(rest, j))
		}
		near, middle, far := way.order[0], way.order[1], way.order[2]
		seen := or(and(or(and(e[far], ice[middle]), e[middle]), ice[near]), e[near])
		for step := range 3 {
			seen = or(seen, and(fromLane(seen, way.sign<<step), field(way.lanes)[step]))
		}
		through := fromLaneOrZero(seen, way.sign)
		finish(way.d, far, through)
		through = or(and(through, ice[far]), e[far])
		finish(way.d, middle, through)
		finish(way.d, near, or(and(through, ice[middle]), e[middle]))
	}

	build.Comment("Left by the carry of an addition, and right by doubling shifts.")
	for j := range planeVectors {
		finish(left, j, xor(add(shiftLeft(ends(left, j, shiftRight(rest[j], 1)), 1), ice[j]), ice[j]))
		through := shiftRight(ends(right, j, shiftLeft(rest[j], 1)), 1)
		for step := range 5 {
			through = or(through, and(shiftRight(through, 1<<step), field(inSpread + step)[j]))
		}
		finish(right, j, through)
	}

	stone := zero()
	for j := range planeVectors {
		put(reach[j], rest[j])
		stone = or(stone, and(reach[j], field(inStone)[j]))
	}
	build.TESTQ(into, into)
	build.JZ(operand.LabelRef("kept"))
	for j := range planeVectors {
		interleave(mem{Base: into}, j, ago(0, down)[j], ago(0, left)[j], ago(0, right)[j], ago(0, up)[j])
	}
	build.ADDQ(operand.U32(layerBytes), into)
	build.Label("kept")
	build.INCQ(built)
	build.MOVQ(operand.U32(1), why)
	build.VPTEST(stone, stone)
	build.JNZ(operand.LabelRef("done"))

	build.Comment("One plane changes with nearly every layer; only if it has not, compare the rest.")
	for _, planes := range [][]int{{down}, {left, right, up}} {
		changed := zero()
		for _, d := range planes {
			for j := range planeVectors {
				changed = or(changed, xor(ago(0, d)[j], ago(3, d)[j]))
			}
		}
		build.VPTEST(changed, changed)
		build.JNZ(operand.LabelRef("next"))
	}
	build.MOVQ(operand.U32(2), why)
	build.JMP(operand.LabelRef("done"))

	build.Label("next")
	for n := 3; n > 0; n-- {
		build.XCHGQ(recent[n], recent[n-1])
	}
	build.CMPQ(built, most)
	build.JLT(operand.LabelRef("layer"))
	build.XORQ(why, why)

	build.Label("done")
	build.Store(built, build.Return("built"))
	build.Store(why, build.Return("why"))
	build.VZEROUPPER()
	build.RET()
}

// interleave writes vector j of the four planes into a layer for the search.
func interleave(layer mem, j int, d, l, r, u op) {
	d, r = load(d), load(r)
	for half, unpack := range []func(...op){build.VPUNPCKLWD, build.VPUNPCKHWD} {
		dl, ru := emit(unpack, l, d), emit(unpack, u, r)
		for i, unpack := range []func(...op){build.VPUNPCKLDQ, build.VPUNPCKHDQ} {
			rows, lane := emit(unpack, ru, dl), 2*half+i
			build.VMOVDQU(rows.AsX(), layer.Offset(32*(3*lane+j)))
			build.VEXTRACTI128(operand.U8(1), rows, layer.Offset(32*(3*(lane+4)+j)))
		}
	}
}
