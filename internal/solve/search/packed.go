package search

// A packedLayer is a layer as the quick engine reads it: one word to 16 cells of
// a row, 16 bits for each direction, so that one load answers for all four. Its
// spare words keep the same cell of successive layers out of one set of the cache.
type packedLayer [64*4 + 8]uint64

// within returns, as a bit for each, the directions in which c is in the layer.
func (l *packedLayer) within(c cell) uint {
	const lowBits, gather = 0x0001000100010001, 1<<60 | 1<<45 | 1<<30 | 1<<15
	return uint(l[uint8(c>>4)] >> (c & 15) & lowBits * gather >> 60)
}

// pack transposes each row's four words by their 16-bit quarters.
func (l *packedLayer) pack(rows []wideRow) {
	const even, low = 0x0000ffff0000ffff, 0xffffffff
	for y := range rows {
		r, to := &rows[y].through, (*[4]uint64)(l[y&63*4:])
		a, b := r[0]&even|r[1]&even<<16, r[0]>>16&even|r[1]&^even
		c, d := r[2]&even|r[3]&even<<16, r[2]>>16&even|r[3]&^even
		to[0], to[1], to[2], to[3] = a&low|c<<32, b&low|d<<32, a>>32|c&^low, b>>32|d&^low
	}
}
