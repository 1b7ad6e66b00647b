package main

import (
	"fmt"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// lowHalves returns the low halves of the four rows in a, and then of those in b.
func lowHalves(a, b op) vector {
	halves := build.YMM()
	build.VSHUFPS(operand.U8(0x88), b, inRegister(a), halves)
	return emit(build.VPERMQ, operand.U8(0xd8), halves)
}

// loadVector is the vector twin of position.loadPortable in internal/solve/search.
func loadVector() {
	build.TEXT("loadVector", build.NOSPLIT, "func(p *struct{}, rows *[64]uint64, width, height int)")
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
