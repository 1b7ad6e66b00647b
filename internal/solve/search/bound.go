package search

// The lower bound. docs/solver.md proves it safe.
//
// through(c, d) is a bound on the throws to finish, counting one that leaves or
// passes c in direction d. It is 1 if the goal is the first thing that way, and
// otherwise 1 + after(b, d) for the first block b. A block that was hit leaves a
// gap, so after(b, d) is the least of these ways to go on. With the stone at o
// after a throw to the right, and the gap at x:
//
//	  ^                      v 2          # 3
//	< o x       o x >      o x          o x
//	  v                                   v
//	turn or     cross      cross it     the same, and one more throw
//	go back     at once    sideways,    for the block that stands
//	                       2 later      in the way in
//
// Costs are never stored as numbers. Layer k has, for each direction, the set of
// cells with through ≤ k, and follows from the layers before it by the same few
// shifts and masks on every row.

// emptyLayers stand before layer 1, as far back as a layer looks.
const emptyLayers = 4

// never is the cost of what cannot be done. No route is so long, since every
// throw but the last breaks a block.
const never = 1 << 14

// A bound makes the layers of one position after another.
type bound struct {
	built  int  // the highest layer made
	still  bool // no later layer can differ from that one
	lines  lines
	narrow bool // which of the two tables is in use

	wideTable   wideTable
	narrowTable narrowTable
}

// lines are the rows and the columns that a throw can run along.
//
// The stone never comes to rest in an outer line unless it is there already,
// since only a block beyond the edge could stop it. No throw runs along such a
// line, so its blocks stop nothing that way:
//
//	. # . G     To enter G the stone must rest in the top row
//	. . . .     or in the right column. It can do neither,
//	. S . .     so there is no route.
type lines struct{ rows, columns uint64 }

func linesFor(p *position, stone cell) lines {
	outer := func(count int) uint64 { return 1 | 1<<((count-1)&63) }
	return lines{rows: ^outer(p.height) | 1<<stone.y(), columns: ^outer(p.width) | 1<<stone.x()}
}

// reset begins the table of a new board.
func (b *bound) reset(p *position, stone cell) {
	b.built, b.narrow = 0, p.narrow()
	b.moveTo(p, stone)
}

// moveTo begins the table of another position of the same board. Layers spread
// from the goal, so those that have not yet come near a changed cell are kept:
//
//	G 1 1 # 4 .     Breaking b changes nothing before layer 4, the
//	1 # 2 3 4 b     first that has a cell next to it. Cells show
//	1 . 2 # 5 5     the first layer that has them.
func (b *bound) moveTo(p *position, stone cell) {
	if l := linesFor(p, stone); l != b.lines {
		b.built, b.lines = 0, l
	}
	b.still = false
	if b.narrow {
		b.built = b.narrowTable.prepare(p, stone, b.lines, b.built)
	} else {
		b.built = b.wideTable.prepare(p, stone, b.lines, b.built)
	}
}

// Why a run of layers ended.
const (
	layersSpent  = iota // it built as many as it was asked for
	stoneReached        // the stone has a throw in the newest layer
	layersStill
)

// grow makes layers up to layer k, but ends early with one in which the stone has
// a throw, and reports whether it has. It makes at least one. If into is not nil,
// it has room for them all, and gets a copy of each.
func (b *bound) grow(k int, into []packedLayer) (reached bool) {
	var made, why int
	if b.narrow {
		made, why = b.narrowTable.grow(b.built, k-b.built, into)
	} else {
		made, why = b.wideTable.grow(b.built, k-b.built, into)
	}
	b.built += made
	b.still = why == layersStill
	return why == stoneReached
}

// within returns, as a bit for each, the directions in which c is in layer k.
func (b *bound) within(k int, c cell) uint {
	if b.narrow {
		return b.narrowTable.within(k, c)
	}
	return b.wideTable.within(k, c)
}

// withRoom returns the layers with room for layer k, or as far toward it as is
// worth making room at once, and how many can be made after those built.
func withRoom[L any](layers []L, built, wanted int) (_ []L, room int) {
	const step = 12
	if len(layers) <= emptyLayers+built {
		layers = append(layers, make([]L, emptyLayers+built+step-len(layers))...)
		layers = layers[:cap(layers)]
	}
	return layers, min(wanted, len(layers)-emptyLayers-built)
}
