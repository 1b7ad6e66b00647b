//go:build !amd64 || purego

package search

const vectors = false

func loadNarrow(*position, *[64]uint64, int, int) { panic("unreachable") }

// A narrowTable is never used here.
type narrowTable struct{ *wideTable }
