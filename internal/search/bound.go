package search

import "slices"

// The lower bound. docs/solver.md proves it safe.
//
// through(c, d) is a bound on the throws to finish, counting one that leaves or
// passes c in direction d. It is 1 if the goal is the first thing that way, and
// otherwise 1 + after(b, d) for the first block b. A block that was hit leaves a
// gap, so after(b, d) is the least of four ways to go on. With the stone at o
// after a throw to the right, and the gap at x:
//
//	  ^                              v 2
//	< o x       o x >     o x < 1    o x
//	  v                              ^ 2
//	turn or     cross     cross it   cross it sideways,
//	go back     at once   backward   two throws later
//
// Costs are never stored as numbers. Layer k has, for each direction, the set of
// cells with through ≤ k, and follows from the three layers before it by the
// same few shifts and masks on every row.

// A layer has one plane for each direction, and then their union.
const (
	anyDirection = directions
	layerPlanes  = directions + 1
)

// emptyLayers are the layers for costs -2, -1 and 0, which spare the code a
// special case at the beginning.
const emptyLayers = 3

// never is the cost of what cannot be done. No route is so long, since every
// throw but the last breaks a block.
const never = 1 << 14

// A bound is the table of layers for one position.
type bound struct {
	words       []uint64
	layerWords  int
	planeWords  int
	rowBit      *[64]uint16 // where each row begins in a layer, in bits
	built       int         // the highest layer there is
	narrow      bool
	wideInput   wideInput
	narrowInput narrowInput
}

// reset begins the table of position p with the stone on the given cell.
//
// The stone never comes to rest in an outer line unless it is there already,
// since only a block beyond the edge could stop it. No throw runs along such a
// line, so its blocks stop nothing that way:
//
//	. # . G     To enter G the stone must rest in the top row
//	. . . .     or in the right column. It can do neither,
//	. S . .     so there is no route.
func (b *bound) reset(p *position, stone cell) {
	rows := ^(uint64(1) | 1<<((p.height-1)&63)) | 1<<stone.y()
	columns := ^(uint64(1) | 1<<((p.width-1)&63)) | 1<<stone.x()
	size := p.height * layerPlanes
	if b.narrow = p.narrow(); b.narrow {
		size, b.planeWords, b.rowBit = narrowPlaneWords*layerPlanes, narrowPlaneWords, &narrowRowBit
		prepareNarrow(&b.narrowInput, &p.rows, uint64(p.goal), uint64(stone), rows, columns)
	} else {
		b.planeWords, b.rowBit = 1, &wideRowBit
		b.wideInput.prepare(p, stone, rows, columns)
	}
	b.built = 0
	if size != b.layerWords {
		b.layerWords = size
		b.reserve(0)
		clear(b.words[:emptyLayers*size])
	}
}

// reserve makes room for the layers up to k.
func (b *bound) reserve(k int) {
	if need := (k + emptyLayers) * b.layerWords; need > len(b.words) {
		b.words = slices.Grow(b.words, need-len(b.words))
		b.words = b.words[:cap(b.words)]
	}
}

// Why a run of layers ended.
const (
	layersSpent  = iota // it built as many as it was asked for
	stoneReached        // the stone has a throw in the newest layer
	layersStill         // no later layer can differ from the newest
)

// grow builds at least one more layer, and at most up to layer k.
func (b *bound) grow(k int) (why int) {
	b.reserve(k)
	from := b.built * b.layerWords
	var n int
	if b.narrow {
		n, why = growNarrow(&b.narrowInput, &b.words[from], k-b.built)
	} else {
		n, why = b.wideInput.grow(b.words[from:], k-b.built)
	}
	b.built += n
	return why
}

// throws builds layers until one reaches the stone, and returns that bound. It
// returns most+1 if no layer up to most does, and never if none ever will.
func (b *bound) throws(most int) int {
	const stride = 64 // layers to reserve at a time
	for b.built < most {
		switch b.grow(min(most, b.built+stride)) {
		case stoneReached:
			return b.built
		case layersStill:
			return never
		}
	}
	return most + 1
}

// locate returns the word and the bit for c in the first plane of layer k.
func (b *bound) locate(c cell, k int) (word int, bit uint) {
	at := uint(b.rowBit[c.y()]) + c.x()
	return (k+emptyLayers-1)*b.layerWords + int(at>>6), at & 63
}

// within returns, as a bit for each, the directions d with through(c, d) ≤ k.
func (b *bound) within(c cell, k int) uint {
	i, bit := b.locate(c, k)
	w, n := b.words, b.planeWords
	return uint(w[i]>>bit&1 | w[i+n]>>bit&1<<1 | w[i+2*n]>>bit&1<<2 | w[i+3*n]>>bit&1<<3)
}

// anyWithin reports whether through(c, d) ≤ k for some direction d.
func (b *bound) anyWithin(c cell, k int) bool {
	i, bit := b.locate(c, k)
	return b.words[i+anyDirection*b.planeWords]>>bit&1 != 0
}
