//go:build !purego

package scan

import "golang.org/x/sys/cpu"

// vectors says whether the processor runs the code in pack_amd64.s.
var vectors = cpu.X86.HasAVX2

// packRows is the vector form of Scanner.pack. It loads 64 bytes for each row.
//
//go:noescape
func packRows(text *byte, stride, height int, shape *byte, cells uint64, low, high *[64]uint64) (marked uint64, ok bool)
