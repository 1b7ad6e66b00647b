package search

import (
	"slices"

	"github.com/curling/curling/internal/grid"
)

// The memo remembers what the deep engine has learnt about positions. Throws
// made in another order often break the same blocks and end on the same cell,
// and then the rest of the game is the same:
//
//	# . S . # . #     RLR and LRR both break all three blocks,
//	                  and both leave the stone before the last.
//
// An entry holds its whole position, the stone's cell and a bit for each block,
// so a clash of hashes can lose an entry but never confuse two.

const (
	pageWords   = 1 << 14 // the memo grows by this much at a time
	pageBytes   = pageWords * 8
	bucketSlots = 4

	// An entry is a tag, a note, a count of routes and the key.
	tagWord, noteWord, routesWord, keyWord = 0, 1, 2, 3
)

// A note is what is known about a position.
type note struct {
	throws int    // no route from here is shorter
	routes uint64 // if not 0, the number of routes of exactly that length
}

type memo struct {
	pages      [][]uint64 // kept from board to board
	used, most int        // pages in use, and allowed
	mask       uint64     // used, rounded up to a power of two, less 1
	entryWords int
	buckets    int // on each page
	entries    int
}

// reset empties the memo, for keys of the given length.
func (m *memo) reset(keyWords, bytes int) {
	m.entryWords = keyWord + keyWords
	m.buckets = pageWords / (m.entryWords * bucketSlots)
	m.used, m.most, m.mask, m.entries = 0, max(1, bytes/pageBytes), 0, 0
	if len(m.pages) > m.most {
		m.pages = slices.Delete(m.pages, m.most, len(m.pages))
	}
	m.addPage()
}

func (m *memo) addPage() []uint64 {
	if m.used == len(m.pages) {
		m.pages = append(m.pages, make([]uint64, pageWords))
	} else {
		clear(m.pages[m.used])
	}
	m.used++
	return m.pages[m.used-1]
}

// split adds a page and moves half of an older page's entries there, as linear
// hashing does. Growing so leaves no garbage, which keeps the cap true.
func (m *memo) split() {
	if uint64(m.used) > m.mask {
		m.mask = m.mask<<1 | 1
	}
	index := uint64(m.used)
	from, to := m.pages[index&(m.mask>>1)], m.addPage()
	for at := 0; at+m.entryWords <= pageWords; at += m.entryWords {
		if tag := from[at+tagWord]; tag != 0 && tag>>16&m.mask == index {
			copy(to[at:], from[at:at+m.entryWords])
			from[at+tagWord] = 0
		}
	}
}

// tagOf combines a hash of the gaps with the stone, whose cell stays exact in
// the low bits. A tag is never 0, which marks an empty slot.
func tagOf(hash uint64, stone cell) uint64 {
	return (hash^grid.Scramble(int(stone)+never))<<16 | 1<<15 | uint64(stone)
}

// slot returns the position's entry if there is one, and otherwise the slot to
// give it: an empty one, or the deepest position, which was the least work.
func (m *memo) slot(tag uint64, key []uint64) (entry []uint64, known bool) {
	page := tag >> 16 & m.mask
	if page >= uint64(m.used) {
		page &= m.mask >> 1
	}
	bucket := m.pages[page][int(tag>>48*uint64(m.buckets)>>16)*m.entryWords*bucketSlots:]
	for i := range bucketSlots {
		e := bucket[i*m.entryWords : (i+1)*m.entryWords]
		if e[tagWord] == tag && slices.Equal(e[keyWord:], key) {
			return e, true
		}
		if entry == nil || entry[tagWord] != 0 && (e[tagWord] == 0 || e[noteWord] > entry[noteWord]) {
			entry = e
		}
	}
	return entry, false
}

func (m *memo) get(tag uint64, key []uint64) (note, bool) {
	e, known := m.slot(tag, key)
	if !known {
		return note{}, false
	}
	return note{throws: int(uint32(e[noteWord])), routes: e[routesWord]}, true
}

// put records a note on a position that lies made throws from the start.
func (m *memo) put(tag uint64, key []uint64, made int, n note) {
	if m.used < m.most && m.entries > m.used*m.buckets*bucketSlots/3 {
		m.split()
	}
	e, _ := m.slot(tag, key)
	if e[tagWord] == 0 {
		m.entries++
	}
	e[tagWord], e[noteWord], e[routesWord] = tag, uint64(made)<<32|uint64(n.throws), n.routes
	copy(e[keyWord:], key)
}
