package search

import "math/bits"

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
// shifts and masks on every word of layout.go.

// emptyLayers stand before layer 1, as far back as a layer looks.
const emptyLayers = 4

// never is the cost of what cannot be done. No route is so long, since every
// throw but the last breaks a block.
const never = 1 << 14

// A layer is one group of words of a layer.
type layer struct {
	through [directions]group
	rest    group // cells from which one of those throws is legal
}

// within returns, as a bit for each, the directions in which a cell is in the layer.
func (l *layer) within(s spot) uint {
	w, cell := s.word%groupWords, uint64(1)<<(s.bit&63)
	found := l.through[down][w]&cell | bits.RotateLeft64(l.through[left][w]&cell, left) |
		bits.RotateLeft64(l.through[right][w]&cell, right) | bits.RotateLeft64(l.through[up][w]&cell, up)
	return uint(bits.RotateLeft64(found, -int(s.bit))) & allDirections
}

// A terrain is one group of words of what the layers are made from. The generator
// in tools/asm knows the order of its fields.
type terrain struct {
	blocks, goal group
	cells        group // that are on the board
	usableRows   group // see lines

	// These follow from the above, in prepare.
	prepared            group // the blocks as they were then
	ice                 group
	barred              [directions]group // cells with a block next to them that way
	leftEnds, rightEnds group             // where a throw along a row can end
	iceRight            [5]group          // cells with 1, 2, 4, 8, 16 cells of ice to their right
	extra               [8]group          // the portable and the vector code each keep their own here
}

// A bound makes the layers of one position after another.
type bound struct {
	// The vector code reads the fields down to the layout.
	terrain       *[mostGroups + 1]terrain // allocated alone, and so aligned for vectors; they use one more
	layers        [mostGroups][]layer      // for each group; layer k is at emptyLayers+k-1
	usableColumns uint64
	layout

	lines     lines
	openLanes uint64 // for the portable code: columns that are ice all through their lane
	built     int    // the highest layer made
	still     bool   // no later layer can differ from that one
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
	if b.terrain == nil {
		b.terrain = new([mostGroups + 1]terrain)
	}
	if b.fit(p.width, p.height) {
		for i := range b.groups {
			b.terrain[i].cells = group{}
		}
		row := ^uint64(0) >> (64 - p.width)
		for _, s := range b.rows[:p.height] {
			b.terrain[s.group%mostGroups].cells[s.word%groupWords] |= row << (s.bit & 63)
		}
		b.lines = lines{}
	}
	for i := range b.groups {
		t := &b.terrain[i%mostGroups]
		t.goal = group{}
		b.pack(&t.blocks, i, &p.rows, &t.cells)
	}
	goal := b.spotOf(p.goal)
	b.terrain[goal.group].goal[goal.word] = 1 << goal.bit
	b.terrain[goal.group].blocks[goal.word] &^= 1 << goal.bit
	b.built = 0
	b.moveTo(p, stone)
}

// blockAt returns the word and the bit that say whether a block stands on c. The
// layers follow any change to them at the next moveTo.
func (b *bound) blockAt(c cell) (word *uint64, bit uint64) {
	s := b.spotOf(c)
	return &b.terrain[s.group%mostGroups].blocks[s.word%groupWords], 1 << (s.bit & 63)
}

// moveTo begins the table of another position of the same board. Layers spread from
// the goal, so those that the changes cannot have touched are kept: a layer that has
// no changed cell, and follows one in which no throw starts next to such a cell.
func (b *bound) moveTo(p *position, stone cell) {
	if l := linesFor(p, stone); l != b.lines {
		b.useLines(l)
	}
	b.still = false
	if vectors {
		b.built = prepareVector(b, b.groups, b.built)
	} else {
		b.built = b.preparePortable()
	}
}

func (b *bound) useLines(l lines) {
	b.built, b.lines = 0, l
	row := ^uint64(0) >> (64 - b.width)
	b.usableColumns = b.firstCells * (l.columns & row)
	for i := range b.terrain[:b.groups] {
		b.terrain[i].usableRows = b.terrain[i].cells
	}
	for _, y := range [2]int{0, b.height - 1} {
		if s := b.rows[y]; l.rows>>y&1 == 0 {
			b.terrain[s.group].usableRows[s.word] &^= row << s.bit
		}
	}
}

// grow makes at least one layer, and at most those up to layer k. It ends early with
// one in which the stone has a throw, if watch is set, and reports whether it has.
func (b *bound) grow(k int, stone spot, watch bool) (reached bool) {
	const step = 16 // layers to make room for at once
	if room := emptyLayers + b.built + step; len(b.layers[b.groups-1]) < room {
		for i, layers := range b.layers[:b.groups] {
			b.layers[i] = append(layers, make([]layer, max(0, room-len(layers)))...)
		}
	}
	k = min(k, b.built+step)
	watched := &b.layers[stone.group][emptyLayers+b.built].rest[stone.word]
	cell := uint64(bit(watch)) << (stone.bit & 63)
	var grew bool
	if vectors {
		b.built, grew = growVector(b, b.groups, b.built, k, watched, cell)
	} else {
		b.built, grew = b.growPortable(k, stone, cell)
	}
	reached = b.layer(b.built, stone).rest.at(stone) != 0
	stoppedEarly := reached && watch
	b.still = !grew && !stoppedEarly && b.isStill()
	return reached
}

func (b *bound) layer(k int, s spot) *layer { return &b.layers[s.group%mostGroups][emptyLayers+k-1] }

// isStill reports whether the newest layer equals all that the next one looks at.
func (b *bound) isStill() bool {
	var differ uint64
	for i, layers := range b.layers[:b.groups] {
		newest, oldest := &layers[emptyLayers+b.built-1].through, &layers[b.built-1].through
		for w := range b.wordsIn(i) {
			w %= groupWords
			differ |= (newest[down][w] ^ oldest[down][w]) | (newest[left][w] ^ oldest[left][w]) |
				(newest[right][w] ^ oldest[right][w]) | (newest[up][w] ^ oldest[up][w])
		}
	}
	return differ == 0
}
