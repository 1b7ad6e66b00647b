//go:build !amd64 || purego

package search

const vectors = false

func loadNarrow(*position, *[64]uint64, int)                             { panic("unreachable") }
func prepareNarrow(*narrowInput, *plane, uint64, uint64, uint64, uint64) { panic("unreachable") }
func growNarrow(*narrowInput, []layer, int, int) (built, why int)        { panic("unreachable") }
