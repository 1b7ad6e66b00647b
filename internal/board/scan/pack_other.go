//go:build !amd64 || purego

package scan

const vectors = false

func packRows(*byte, int, int, *byte, uint64, *[64]uint64, *[64]uint64) (marked uint64, ok bool) {
	panic("unreachable")
}
