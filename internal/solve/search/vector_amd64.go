//go:build !purego

package search

import "golang.org/x/sys/cpu"

// The vector twins of portable.go and of loadPortable. tools/asm writes their assembly.

// vectors says whether the processor runs the code in vector_amd64.s.
var vectors = cpu.X86.HasAVX2

// loadVector takes boards of up to 32×24.
//
//go:noescape
func loadVector(p *position, rows *[64]uint64, width, height int)

//go:noescape
func prepareVector(b *bound, groups, built int) (kept int)

// growVector takes, as watched, the stone's word of rest in the first new layer.
//
//go:noescape
func growVector(b *bound, groups, from, to int, watched *uint64, cell uint64) (built int, grew bool)
