package main

import (
	"fmt"
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// The vector twins of loadPortable, wideTable.prepare and wideTable.grow in
// internal/solve/search.
//
// A plane is one, two or three vectors of eight 32-bit rows, and there is code for
// each. With n of them, row y is lane y/n of vector y%n. A step up or down is then
// a change of register, and crosses lanes only for one row in n.

// planeVectors is that number, for the code being written.
var planeVectors int

const (
	down = iota
	left
	right
	up
	directions

	mostVectors = 3
	planeBytes  = mostVectors * vectorBytes
	packedBytes = (64*4 + 8) * 8
	emptyLayers = 4
)

// The planes of a narrowLayer, after one for each direction.
const (
	rest = directions + iota
	crossColumn
	crossRow
	layerBytes = (crossRow + 1) * planeBytes
)

// The planes of narrowInput.
const (
	inHitAlongRows = iota // blocks that a throw along their row can hit
	inHitAlongColumns
	inGoalAlongRows
	inGoalAlongColumns
	inIce
	inStone
	inBarred                   // four planes: cells with a block next to them that way
	inSpread    = inBarred + 4 // five planes: where 1, 2, 4, 8, 16 cells to the right are ice
	inLanesDown = inSpread + 5 // a vector each: where 1, 2, 4 lanes from here down are ice
	inLanesUp   = inLanesDown + 1
	inPlanes    = inLanesUp + 1

	_ = uint(17 - inPlanes) // narrowInput has room for them
)

type planeOf = []op

func newPlane() planeOf { return make(planeOf, planeVectors) }

func planeAt(base mem, index int) planeOf {
	p := newPlane()
	for j := range p {
		p[j] = base.Offset(index*planeBytes + j*vectorBytes)
	}
	return p
}

func put(v op, m op) { store(v, m.(mem)) }

// fromLane returns a with each lane taken from n lanes later, for n from -4 to 4,
// and 0 where there is no such lane. These two shuffles take half as long as VPERMD.
func fromLane(a op, n int) vector {
	const highToLow, lowToHigh, laneBytes = 0x81, 0x08, 4
	from, moved, joined := inRegister(a), build.YMM(), build.YMM()
	if n > 0 {
		build.VPERM2I128(operand.U8(highToLow), from, from, moved)
	} else {
		build.VPERM2I128(operand.U8(lowToHigh), from, from, moved)
	}
	switch {
	case n%4 == 0:
		return moved
	case n > 0:
		build.VPALIGNR(operand.U8(n*laneBytes), from, moved, joined)
	default:
		build.VPALIGNR(operand.U8((4+n)*laneBytes), moved, from, joined)
	}
	return joined
}

// below and above return vector j of a plane, with each row replaced by its neighbour.
func below(p planeOf, j int) op {
	if j == planeVectors-1 {
		return fromLane(p[0], 1)
	}
	return p[j+1]
}

func above(p planeOf, j int) op {
	if j == 0 {
		return fromLane(p[planeVectors-1], -1)
	}
	return p[j-1]
}

// lowHalves returns the low halves of the four rows in a, and then of those in b.
func lowHalves(a, b op) vector {
	halves := build.YMM()
	build.VSHUFPS(operand.U8(0x88), b, inRegister(a), halves)
	return emit(build.VPERMQ, operand.U8(0xd8), halves)
}

// eightRows loads the low halves of rows 8*group to 8*group+7.
func eightRows(rows mem, group int) vector {
	return lowHalves(rows.Offset(64*group), rows.Offset(64*group+32))
}

func loadNarrow() {
	build.TEXT("loadNarrow", build.NOSPLIT, "func(p *struct{}, rows *[64]uint64, width, height int)")
	p, rows, width, height := mem{Base: argument("p")}, mem{Base: argument("rows")}, argument("width"), broadcast(argument("height"))
	columns := p.Offset(64 * 8)
	build.Comment("Whatever lies below the board is dropped.")
	var fourRows [6]vector
	for i := range fourRows {
		numbers := constant(fmt.Sprintf("fourRows%d", i), func(half int) uint32 { return uint32(4*i + half/2) })
		fourRows[i] = and(emit(build.VPCMPGTD, numbers, height), rows.Offset(i*vectorBytes))
		store(fourRows[i], p.Offset(i*vectorBytes))
	}

	build.Comment("Gather byte k of all rows in one vector; its top bits are then a column.")
	byteOrder := constant("byteOrder", func(i int) uint32 { return 0x0c080400 + 0x01010101*uint32(i%4) })
	halfOrder := constant("halfOrder", func(i int) uint32 { return uint32(i/2 + i%2*4) })
	var groups [3]vector // quadword k is byte k of eight rows
	for g := range groups {
		groups[g] = permute(emit(build.VPSHUFB, byteOrder, lowHalves(fourRows[2*g], fourRows[2*g+1])), halfOrder)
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
	return constant(fmt.Sprintf("rowNumbers%dof%d", j, planeVectors), func(i int) uint32 { return uint32(planeVectors*i + j) })
}

// single returns vector j of the plane that holds one cell.
func single(cell op, j int) vector {
	x := and(cell, constant("sixtyThree", func(int) uint32 { return 63 }))
	return and(equal(shiftRight(cell, 6), rowNumbers(j)), emit(build.VPSLLVD, x, load(ones())))
}

func ones() mem    { return constant("ones", func(int) uint32 { return 1 }) }
func allBits() mem { return constant("allBits", func(int) uint32 { return 1<<32 - 1 }) }

// dealRows turns rows of 64 bits into a plane.
func dealRows(rows mem) planeOf {
	groups, plane := newPlane(), newPlane()
	for g := range groups {
		groups[g] = eightRows(rows, g)
	}
	if planeVectors == 1 {
		return groups
	}
	for j := range plane {
		plane[j] = permute(groups[0], rowNumbers(j))
		for g := 1; g < planeVectors; g++ {
			var lanes uint8 // that this group supplies
			for i := range 8 {
				if (planeVectors*i+j)/8 == g {
					lanes |= 1 << i
				}
			}
			build.VPBLENDD(operand.U8(lanes), permute(groups[g], rowNumbers(j)), plane[j], plane[j])
		}
	}
	return plane
}

func prepareNarrow() {
	build.TEXT(fmt.Sprint("prepareNarrow", planeVectors), build.NOSPLIT, "func(in *struct{}, stops *[64]uint64, goal, stone, rows, columns uint64, layers []struct{}, built int) (kept int)")
	in, stopRows := mem{Base: argument("in")}, mem{Base: argument("stops")}
	field := func(index int) planeOf { return planeAt(in, index) }

	stops, blocks := dealRows(stopRows), newPlane()
	kept := keptLayers(field(inIce), stops)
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
	laneStops := stops[0]
	for _, more := range stops[1:] {
		laneStops = or(laneStops, more)
	}
	laneIce := xor(laneStops, allBits())
	for i, sign := range []int{1, -1} {
		open := laneIce
		for step := range 3 {
			open = and(open, fromLane(laneOpen(open, step), sign<<max(step-1, 0)))
			put(open, laneMask(in, inLanesDown+i, step))
		}
	}
	build.Store(kept, build.Return("kept"))
	build.VZEROUPPER()
	build.RET()
}

func laneMask(in mem, index, step int) mem { return in.Offset(index*planeBytes + step*vectorBytes) }

// keptLayers counts the built layers that have no cell on or next to one that has changed.
func keptLayers(oldIce, stops planeOf) reg.GPVirtual {
	kept, layer := argument("built"), build.GP64()
	build.TESTQ(kept, kept)
	build.JZ(operand.LabelRef("counted"))
	changed, near := newPlane(), newPlane()
	for j := range changed {
		changed[j] = xor(xor(stops[j], oldIce[j]), allBits())
	}
	for j := range near {
		near[j] = or(changed[j], shiftLeft(changed[j], 1), shiftRight(changed[j], 1), above(changed, j), below(changed, j))
	}
	build.IMUL3Q(operand.U32(layerBytes), kept, layer)
	build.ADDQ(build.Load(build.Param("layers").Base(), build.GP64()), layer)

	build.Label("count")
	planes, touched := mem{Base: layer, Disp: (emptyLayers - 1) * layerBytes}, zero()
	for j := range near {
		reached := or(planeAt(planes, down)[j], planeAt(planes, left)[j], planeAt(planes, right)[j], planeAt(planes, up)[j])
		touched = or(touched, and(reached, near[j]))
	}
	build.VPTEST(touched, touched)
	build.JZ(operand.LabelRef("counted"))
	build.SUBQ(operand.U32(layerBytes), layer)
	build.DECQ(kept)
	build.JNZ(operand.LabelRef("count"))
	build.Label("counted")
	return kept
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
	build.TEXT(fmt.Sprint("growNarrow", planeVectors), build.NOSPLIT, "func(in, next *struct{}, into []struct{}, most int) (made, why int)")
	in, next, into, most := mem{Base: argument("in")}, argument("next"), build.GP64(), argument("most")
	build.Load(build.Param("into").Base(), into)
	field := func(index int) planeOf { return planeAt(in, index) }
	ago := func(n, index int) planeOf { return planeAt(mem{Base: next, Disp: -n * layerBytes}, index) }
	restBefore, ice := ago(1, rest), field(inIce)

	// ends returns the cells where a throw in direction d may end: the goal, and
	// the blocks with a cheap enough way to go on.
	ends := func(d, j int, restAtStop op) vector {
		hit, goal, sideways := inHitAlongRows, inGoalAlongRows, crossColumn
		if d == down || d == up {
			hit, goal, sideways = inHitAlongColumns, inGoalAlongColumns, crossRow
		}
		onward := or(ago(3, sideways)[j], ago(1, d)[j], restAtStop)
		return or(and(onward, field(hit)[j]), field(goal)[j])
	}

	made, why := build.GP64(), build.GP64()
	build.XORQ(made, made)
	build.Label("layer")
	reach, crossing := newPlane(), newPlane() // the layer's rest, and its crossColumn or crossRow
	finish := func(d, j int, through vector) {
		put(through, ago(0, d)[j])
		free := andNot(through, field(inBarred + d)[j])
		crosses := or(andNot(through, field(inBarred + up - d)[j]), ago(1, d)[j])
		switch d {
		case down:
			reach[j], crossing[j] = free, crosses
		case up:
			reach[j] = or(reach[j], free)
			put(or(crossing[j], crosses), ago(0, crossColumn)[j])
		case left:
			reach[j], crossing[j] = or(reach[j], free), crosses
		case right:
			reach[j] = or(reach[j], free)
			put(or(crossing[j], crosses), ago(0, crossRow)[j])
		}
	}

	build.Comment("Up and down: spread within each lane, then across lanes, then within again.")
	for _, way := range []struct {
		d, sign, lanes int
		before         func(planeOf, int) op
	}{{down, 1, inLanesDown, above}, {up, -1, inLanesUp, below}} {
		e := newPlane()
		var farFirst []int // the vectors, against the direction of the throw
		for j := range e {
			e[j] = ends(way.d, j, way.before(restBefore, j))
			farFirst = append(farFirst, j)
		}
		if way.d == down {
			slices.Reverse(farFirst)
		}
		seen := e[farFirst[0]]
		for _, j := range farFirst[1:] {
			seen = or(and(seen, ice[j]), e[j])
		}
		for step := range 3 {
			seen = or(seen, and(fromLane(seen, way.sign<<step), laneMask(in, way.lanes, step)))
		}
		through := fromLane(seen, way.sign)
		for i, j := range farFirst {
			finish(way.d, j, through)
			if i+1 < planeVectors {
				through = or(and(through, ice[j]), e[j])
			}
		}
	}

	build.Comment("Left by the carry of an addition, and right by doubling shifts.")
	for j := range planeVectors {
		finish(left, j, xor(add(shiftLeft(ends(left, j, shiftRight(restBefore[j], 1)), 1), ice[j]), ice[j]))
		through := shiftRight(ends(right, j, shiftLeft(restBefore[j], 1)), 1)
		for step := range 5 {
			through = or(through, and(shiftRight(through, 1<<step), field(inSpread + step)[j]))
		}
		finish(right, j, through)
	}

	stone := zero()
	for j := range planeVectors {
		put(reach[j], ago(0, rest)[j])
		stone = or(stone, and(reach[j], field(inStone)[j]))
	}
	build.TESTQ(into, into)
	build.JZ(operand.LabelRef("kept"))
	for j := range planeVectors {
		interleave(mem{Base: into}, j, ago(0, down)[j], ago(0, left)[j], ago(0, right)[j], ago(0, up)[j])
	}
	build.ADDQ(operand.U32(packedBytes), into)
	build.Label("kept")
	build.INCQ(made)
	build.MOVQ(operand.U32(1), why)
	build.VPTEST(stone, stone)
	build.JNZ(operand.LabelRef("done"))

	build.Comment("One plane changes with nearly every layer; only if it has not, compare the rest.")
	for _, planes := range [][]int{{down}, {left, right, up}} {
		changed := zero()
		for _, d := range planes {
			for j := range planeVectors {
				changed = or(changed, xor(ago(0, d)[j], ago(emptyLayers, d)[j]))
			}
		}
		build.VPTEST(changed, changed)
		build.JNZ(operand.LabelRef("next"))
	}
	build.MOVQ(operand.U32(2), why)
	build.JMP(operand.LabelRef("done"))

	build.Label("next")
	build.ADDQ(operand.U32(layerBytes), next)
	build.CMPQ(made, most)
	build.JLT(operand.LabelRef("layer"))
	build.XORQ(why, why)

	build.Label("done")
	build.Store(made, build.Return("made"))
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
			build.VMOVDQU(rows.AsX(), layer.Offset(32*(planeVectors*lane+j)))
			build.VEXTRACTI128(operand.U8(1), rows, layer.Offset(32*(planeVectors*(lane+4)+j)))
		}
	}
}
