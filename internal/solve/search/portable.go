package search

// The layers of the bound in portable Go, for any board.

// What the portable code keeps in terrain.extra.
const iceAbove = 0 // cells with nothing but ice above them in their lane

// preparePortable derives the terrain, and returns how many of the built layers still hold.
func (b *bound) preparePortable() (kept int) {
	terrains := b.terrain[:b.groups]
	last, lastWord := &terrains[b.groups-1], (b.words-1)%groupWords
	kept = b.keptPortable()

	above, clear := b.previousLane(last.blocks[lastWord]), ^uint64(0)
	belowPrevious := &last.barred[down][lastWord] // the first word is below the last
	wrapped := b.nextLane(terrains[0].blocks[0])
	for i := range terrains {
		t := &terrains[i]
		for w := range b.wordsIn(i) {
			w &= groupWords - 1
			blocks := t.blocks[w]
			ice := t.cells[w] &^ (blocks | t.goal[w])
			*belowPrevious, belowPrevious = blocks, &t.barred[down][w]
			t.barred[up][w], above = above, blocks
			t.extra[iceAbove][w], clear = clear, clear&ice
			t.barred[left][w], t.barred[right][w] = blocks<<1&b.notLeftmost, blocks>>1&b.notRightmost
			t.prepared[w], t.ice[w] = blocks, ice
			t.leftEnds[w], t.rightEnds[w] = t.usableRows[w]&b.notRightmost, t.usableRows[w]&b.notLeftmost
			one := ice >> 1 & b.notRightmost
			two := one & (one >> 1)
			four := two & (two >> 2)
			eight := four & (four >> 4)
			t.iceRight[0][w], t.iceRight[1][w], t.iceRight[2][w], t.iceRight[3][w] = one, two, four, eight
			t.iceRight[4][w] = eight & (eight >> 8)
		}
	}
	*belowPrevious = wrapped
	b.openLanes = clear
	return kept
}

// keptPortable counts the built layers that the changed cells cannot have touched.
func (b *bound) keptPortable() int {
	kept := b.built
	for w := 0; w < b.words && kept > 0; w++ {
		t := &b.terrain[w/groupWords%mostGroups]
		changed := t.blocks[w&(groupWords-1)] ^ t.prepared[w&(groupWords-1)]
		if changed == 0 {
			continue
		}
		wordAbove, cellsAbove, wordBelow, cellsBelow := w-1, changed, w+1, changed
		if w == 0 {
			wordAbove, cellsAbove = b.words-1, b.nextLane(changed)
		}
		if w == b.words-1 {
			wordBelow, cellsBelow = 0, b.previousLane(changed)
		}
		own, above, below := b.layers[w/groupWords], b.layers[wordAbove/groupWords], b.layers[wordBelow/groupWords]
		for e := w & (groupWords - 1); kept > 0; kept-- {
			at := emptyLayers + kept - 1
			through := &own[at].through
			touched := (through[down][e]|through[left][e]|through[right][e]|through[up][e])&changed | own[at-1].rest[e]&(changed<<1|changed>>1) |
				above[at-1].rest[wordAbove&(groupWords-1)]&cellsAbove | below[at-1].rest[wordBelow&(groupWords-1)]&cellsBelow
			if touched == 0 {
				break
			}
		}
	}
	return kept
}

// A window is a layer to be made, after those that it looks at.
type window [emptyLayers + 1]layer

const fourAgo, threeAgo, previous, newest = 0, 1, 3, 4

// growPortable makes layers up to layer k. It ends early with one whose rest has the
// given cell in the stone's word, or has not grown in four layers.
func (b *bound) growPortable(k int, stone spot, cell uint64) (built int, grew bool) {
	for built = b.built; ; {
		// What slides out of each lane, at its bottom and at its top.
		var rising, falling uint64
		for i := range b.groups {
			t, l, words := &b.terrain[i%mostGroups], (*window)(b.layers[i%mostGroups][built:]), b.wordsIn(i)
			l.alongRows(t, words)
			rising, falling = l.alongColumns(t, words, rising, falling)
		}
		open, twoLanes := b.openLanes, 2*b.laneBits&63
		rising, falling = b.previousLane(rising), b.nextLane(falling)
		rising |= b.previousLane(rising & open)
		falling |= b.nextLane(falling & open)
		rising |= (rising & open & b.nextLane(open)) << twoLanes
		falling |= (falling & open & b.previousLane(open)) >> twoLanes

		var grown uint64
		for i := b.groups - 1; i >= 0; i-- {
			var more uint64
			falling, more = (*window)(b.layers[i%mostGroups][built:]).finish(&b.terrain[i%mostGroups], b.wordsIn(i), rising, falling, b.usableColumns)
			grown |= more
		}
		built++
		if built >= k || grown == 0 || b.layer(built, stone).rest[stone.word%groupWords]&cell != 0 {
			return built, grown != 0
		}
	}
}

// alongRows fills in the throws to the left and to the right. An end is the goal, or
// a block that has a cheap enough way to go on; a throw has the cells that slide to one.
func (l *window) alongRows(t *terrain, words int) {
	for w := 0; w < words && w < groupWords; w++ {
		// Gaps that can be crossed along their column in time. A block in the way in adds a throw.
		crossing := l[threeAgo].through[down][w]&^t.barred[up][w] | l[threeAgo].through[up][w]&^t.barred[down][w] |
			l[fourAgo].through[down][w] | l[fourAgo].through[up][w]
		rest, blocks, goal := l[previous].rest[w], t.blocks[w], t.goal[w]

		ends := (blocks&(rest>>1|l[previous].through[left][w]|crossing) | goal) & t.leftEnds[w]
		ice := t.ice[w] & t.leftEnds[w]
		l[newest].through[left][w] = (ice + ends<<1) ^ ice // the carry runs along the ice

		cells := (blocks&(rest<<1|l[previous].through[right][w]|crossing) | goal) & t.rightEnds[w] >> 1
		cells |= cells >> 1 & t.iceRight[0][w]
		cells |= cells >> 2 & t.iceRight[1][w]
		cells |= cells >> 4 & t.iceRight[2][w]
		cells |= cells >> 8 & t.iceRight[3][w]
		if far := t.iceRight[4][w]; far != 0 {
			cells |= cells >> 16 & far
			cells |= cells >> 32 & far & (far >> 16)
		}
		l[newest].through[right][w] = cells
	}
}

// alongColumns fills in the throws up that end within their lane. In place of the
// throws down it leaves the cells that pass one on to the cell above.
func (l *window) alongColumns(t *terrain, words int, rising, falling uint64) (_, _ uint64) {
	for w := 0; w < words && w < groupWords; w++ {
		crossing := l[threeAgo].through[left][w]&^t.barred[right][w] | l[threeAgo].through[right][w]&^t.barred[left][w] |
			l[fourAgo].through[left][w] | l[fourAgo].through[right][w]
		rest, blocks, goal, ice := l[previous].rest[w], t.blocks[w], t.goal[w], t.ice[w]

		rising |= rest & t.barred[up][w]
		l[newest].through[up][w] = rising
		rising = blocks&(l[previous].through[up][w]|crossing) | goal | rising&ice

		passing := blocks&(l[previous].through[down][w]|crossing) | goal | rest&t.barred[down][w]&ice
		l[newest].through[down][w] = passing
		falling |= passing & t.extra[iceAbove][w]
	}
	return rising, falling
}

// finish goes up the words with what slides in from other lanes, and completes the layer.
func (l *window) finish(t *terrain, words int, rising, falling, columns uint64) (_, grown uint64) {
	next := &l[newest]
	for w := uint(words - 1); w < groupWords; w-- {
		before := l[previous].rest[w]
		d := (falling | before&t.barred[down][w]) & columns
		u := (next.through[up][w] | rising&t.extra[iceAbove][w]) & columns
		falling = next.through[down][w] | falling&t.ice[w]
		rest := d&^t.barred[down][w] | u&^t.barred[up][w] | next.through[left][w]&^t.barred[left][w] | next.through[right][w]&^t.barred[right][w]
		next.through[down][w], next.through[up][w], next.rest[w] = d, u, rest
		grown |= rest ^ l[fourAgo].rest[w]
	}
	return falling, grown
}
