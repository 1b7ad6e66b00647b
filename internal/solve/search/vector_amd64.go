//go:build !purego

package search

import "golang.org/x/sys/cpu"

// The vector twins of portable.go and of loadPortable. tools/asm writes their assembly.

// vectors says whether the processor runs the code in vector_amd64.s.
var vectors = cpu.X86.HasAVX2

// servedByVectors reports whether the vector code takes a board: it has up to three groups.
func servedByVectors(width, height int) bool { return vectors && width <= 32 && height <= 24 }

//go:noescape
func loadVector(p *position, rows *[64]uint64, width, height int)

// There is code for layouts of one, two and three groups.

//go:noescape
func prepare1(b *bound, built int) (kept int)

//go:noescape
func prepare2(b *bound, built int) (kept int)

//go:noescape
func prepare3(b *bound, built int) (kept int)

//go:noescape
func grow1(b *bound, from, to int, watched *uint64, cell uint64) (built int, grew bool)

//go:noescape
func grow2(b *bound, from, to int, watched *uint64, cell uint64) (built int, grew bool)

//go:noescape
func grow3(b *bound, from, to int, watched *uint64, cell uint64) (built int, grew bool)

func (b *bound) prepareVector() (kept int) {
	switch b.groups {
	case 1:
		return prepare1(b, b.built)
	case 2:
		return prepare2(b, b.built)
	}
	return prepare3(b, b.built)
}

// growVector takes, as watched, the stone's word of rest in the first new layer.
func (b *bound) growVector(k int, watched *uint64, cell uint64) (built int, grew bool) {
	switch b.groups {
	case 1:
		return grow1(b, b.built, k, watched, cell)
	case 2:
		return grow2(b, b.built, k, watched, cell)
	}
	return grow3(b, b.built, k, watched, cell)
}
