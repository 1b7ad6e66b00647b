//go:build !amd64 || purego

package search

const vectors = false

func loadVector(*position, *[64]uint64, int, int)                   { panic("unreachable") }
func prepareVector(*bound, int, int) int                            { panic("unreachable") }
func growVector(*bound, int, int, int, *uint64, uint64) (int, bool) { panic("unreachable") }
