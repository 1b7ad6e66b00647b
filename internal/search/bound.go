package search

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

// A layer is kept for the search as one word to 16 cells of a row, 16 bits for
// each direction, so that one load answers for all four. Its spare words keep
// the same cell of successive layers out of one set of the cache.
type layer [64*4 + 8]uint64

// within returns, as a bit for each, the directions in which c is in the layer.
func (l *layer) within(c cell) uint {
	const lowBits, gather = 0x0001000100010001, 1<<60 | 1<<45 | 1<<30 | 1<<15
	return uint(l[uint8(c>>4)] >> (c & 15) & lowBits * gather >> 60)
}

// emptyLayers are the layers for costs -2, -1 and 0, which spare the search a
// special case near the goal.
const emptyLayers = 3

// never is the cost of what cannot be done. No route is so long, since every
// throw but the last breaks a block.
const never = 1 << 14

// A bound makes the layers of one position.
type bound struct {
	layers      []layer // layer k is at k+emptyLayers-1
	built       int     // the highest layer made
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
	if b.built, b.narrow = 0, p.narrow(); b.narrow {
		prepareNarrow(&b.narrowInput, &p.rows, uint64(p.goal), uint64(stone), rows, columns)
	} else {
		b.wideInput.prepare(p, stone, rows, columns)
	}
}

// Why a run of layers ended.
const (
	layersSpent  = iota // it built as many as it was asked for
	stoneReached        // the stone has a throw in the newest layer
	layersStill         // no later layer can differ from the newest
)

// grow makes at least one more layer and at most n, and writes them from into
// onward, unless that is nil.
func (b *bound) grow(into []layer, n int) (why int) {
	if b.narrow {
		n, why = growNarrow(&b.narrowInput, into, b.built, n)
	} else {
		n, why = b.wideInput.grow(into, b.built, n)
	}
	b.built += n
	return why
}

// keep grows toward layer k, and keeps the new layers for the search.
func (b *bound) keep(k int) (why int) {
	from := b.built + emptyLayers
	if from >= len(b.layers) {
		b.layers = append(b.layers, make([]layer, from+10-len(b.layers))...)
		b.layers = b.layers[:cap(b.layers)]
	}
	return b.grow(b.layers[from:], min(k-b.built, len(b.layers)-from))
}

// throws returns the first layer that reaches the stone, and keeps none. It
// returns most+1 if no layer up to most does, and never if none ever will.
func (b *bound) throws(most int) int {
	if most > 0 {
		switch b.grow(nil, most) {
		case stoneReached:
			return b.built
		case layersStill:
			return never
		}
	}
	return most + 1
}
