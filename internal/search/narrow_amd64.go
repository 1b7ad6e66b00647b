//go:build !purego

package search

import "golang.org/x/sys/cpu"

// vectors says whether the processor runs the code in narrow_amd64.s.
var vectors = cpu.X86.HasAVX2

// loadNarrow is loadPortable for a narrow board.
//
//go:noescape
func loadNarrow(p *position, rows *[64]uint64, width int)

// prepareNarrow is wideInput.prepare for a narrow board.
//
//go:noescape
func prepareNarrow(in *narrowInput, stops *plane, goal, stone, rows, columns uint64)

// growNarrow is wideInput.grow for a narrow board.
//
//go:noescape
func growNarrow(in *narrowInput, into []layer, k, most int) (built, why int)
