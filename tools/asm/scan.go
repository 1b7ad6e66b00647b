package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
)

// packRows is the vector twin of Scanner.pack in internal/board/scan, for rows whose
// text is at most 64 bytes long.
func packRows() {
	build.TEXT("packRows", build.NOSPLIT,
		"func(text *byte, stride, height int, shape *struct{}, cells uint64, low, high *[64]uint64) (marked uint64, ok bool)")
	text, stride, height := argument("text"), argument("stride"), argument("height")
	shape, cells := mem{Base: argument("shape")}, argument("cells")
	low, high := argument("low"), argument("high")

	const shapeBytes = 192 // of rowShape.want, which rowShape.care follows
	want := [2]vector{load(shape), load(shape.Offset(vectorBytes))}
	care := [2]vector{load(shape.Offset(shapeBytes)), load(shape.Offset(shapeBytes + vectorBytes))}
	digits := load(constant("digits", func(int) uint32 { return 0x00030003 }))
	wrong := [2]vector{zero(), zero()}
	marked, y := build.GP64(), build.GP64()
	build.XORQ(marked, marked)
	build.XORQ(y, y)

	build.Label("row")
	var halves [2]vector
	for i := range halves {
		bytes := load(mem{Base: text, Disp: i * vectorBytes})
		build.VPOR(xor(bytes, want[i]), wrong[i], wrong[i])
		halves[i] = and(bytes, digits)
	}
	build.Comment("One byte to a cell; then each of a digit's two bits becomes a word.")
	packed := emit(build.VPERMQ, operand.U8(0xd8), emit(build.VPACKUSWB, halves[1], halves[0]))
	word := build.GP64()
	for _, bit := range []struct {
		shift int
		to    mem
	}{{7, mem{Base: low, Index: y, Scale: 8}}, {6, mem{Base: high, Index: y, Scale: 8}}} {
		build.VPMOVMSKB(shiftLeft(packed, bit.shift), word.As32())
		build.ANDQ(cells, word)
		build.MOVQ(word, bit.to)
	}
	build.Comment("Shift in whether the row has a 2 or a 3.")
	build.NEGQ(word)
	build.ADCQ(marked, marked)
	build.ADDQ(stride, text)
	build.INCQ(y)
	build.CMPQ(y, height)
	build.JLT(operand.LabelRef("row"))

	ok := build.GP8()
	all := or(and(wrong[0], care[0]), and(wrong[1], care[1]))
	build.VPTEST(all, all)
	build.SETEQ(ok)
	build.Store(marked, build.Return("marked"))
	build.Store(ok, build.Return("ok"))
	build.VZEROUPPER()
	build.RET()
}
