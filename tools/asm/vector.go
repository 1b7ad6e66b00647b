package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// These helpers let vector code read as expressions. Each returns a new
// register, and avo assigns the real ones.

type (
	op     = operand.Op
	mem    = operand.Mem
	vector = reg.VecVirtual
)

const vectorBytes = 32

func emit(instruction func(...op), operands ...op) vector {
	v := build.YMM()
	instruction(append(operands, v)...)
	return v
}

func emit2(instruction func(a, b, c op), a, b op) vector {
	v := build.YMM()
	instruction(a, b, v)
	return v
}

func load(m op) vector {
	v := build.YMM()
	build.VMOVDQU(m, v)
	return v
}

// inRegister loads a memory operand, and passes a register through.
func inRegister(a op) op {
	if operand.IsMem(a) {
		return load(a)
	}
	return a
}

func store(v op, m mem) { build.VMOVDQU(v, m) }

func and(a, b op) vector    { return emit2(build.VPAND, b, inRegister(a)) }
func xor(a, b op) vector    { return emit2(build.VPXOR, b, inRegister(a)) }
func andNot(a, b op) vector { return emit2(build.VPANDN, a, inRegister(b)) } // a &^ b
func add(a, b op) vector    { return emit(build.VPADDQ, b, inRegister(a)) }

func or(a, b op, more ...op) vector {
	v := emit2(build.VPOR, b, inRegister(a))
	for _, c := range more {
		v = emit2(build.VPOR, c, v)
	}
	return v
}

func shiftLeft(a op, n int) vector  { return emit(build.VPSLLQ, operand.U8(n), inRegister(a)) }
func shiftRight(a op, n int) vector { return emit(build.VPSRLQ, operand.U8(n), inRegister(a)) }

// permute returns a with lane i taken from lane index[i].
func permute(a op, index mem) vector { return emit(build.VPERMD, a, load(index)) }

// broadcast fills every lane with the low half of a general register.
func broadcast(r reg.GPVirtual) vector {
	x := build.XMM()
	build.VMOVD(r.As32(), x)
	return emit(build.VPBROADCASTD, x)
}

func zero() vector {
	v := build.YMM()
	build.VPXOR(v, v, v)
	return v
}

var constants = map[string]mem{}

// constant returns a vector in read-only memory, with lane i set to lane(i).
func constant(name string, lane func(i int) uint32) mem {
	if _, ok := constants[name]; !ok {
		constants[name] = build.GLOBL(name, build.RODATA|build.NOPTR)
		for i := range 8 {
			build.DATA(4*i, operand.U32(lane(i)))
		}
	}
	return constants[name]
}

// argument loads a parameter of the present function.
func argument(name string) reg.GPVirtual {
	r := build.GP64()
	build.Load(build.Param(name), r)
	return r
}

// assign changes a register that is carried round a loop.
func assign(to vector, value op) { build.VMOVDQU(value, to) }
