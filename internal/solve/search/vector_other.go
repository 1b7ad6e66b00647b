//go:build !amd64 || purego

package search

func servedByVectors(_, _ int) bool { return false }

func loadVector(*position, *[64]uint64, int, int)          { panic("unreachable") }
func (*bound) prepareVector() int                          { panic("unreachable") }
func (*bound) growVector(int, *uint64, uint64) (int, bool) { panic("unreachable") }
