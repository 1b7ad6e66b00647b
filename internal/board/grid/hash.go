package grid

// Scramble spreads a small number over 64 bits. The exclusive or of such values
// is a hash of a set of cells, which one more exclusive or keeps up to date.
func Scramble(n int) uint64 {
	h := uint64(n+1) * 0x9e3779b97f4a7c15
	h = (h ^ h>>32) * 0xd6e8feb86659fd93
	return h ^ h>>32
}
