package search

import "slices"

// The memo is the transposition table: the positions with a choice that the deep
// engine has met, linked by their throws.
// Throws made in another order often break the same blocks and end on the same
// cell, and then the rest of the game is the same:
//
//	# . S . # . #     RLR and LRR both break all three blocks,
//	                  and both leave the stone before the last.
//
// An index finds a position the first time that a throw leads to it. An entry has
// its whole position as a key, so a clash of hashes never confuses two.
// On a clash the index forgets the older one, which at worst is searched twice. Most
// transpositions follow soon after each other, so the index stays small enough for
// the processor's cache unless it is often hit.
//
// Entries and index are cut from pages of one size, which are kept from board to
// board. That leaves no garbage, so the cap on memory is true. A memo that is full
// keeps what it has, the positions nearest the start, and takes no more.

const (
	pageWords = 1 << 12
	pageBytes = 4 * pageWords
	maxPages  = 1<<31/pageWords - 2 // so that a link fits any int

	slotsPerPage = pageWords / 2 // a slot of the index is a hash and a link
	cachedPages  = 8             // of the index
)

type page [pageWords]uint32

// A link is the number of an entry's first word, counted through all pages from
// the second. The link 0 is none.
type link uint32

// A note is what is known about a position. In an entry, the key follows it.
type note [2 * directions]uint32

// throws bounds the routes that begin with each throw.
func (n *note) throws() *[directions]uint32 { return (*[directions]uint32)(n[:]) }

// next has the link to the position after each throw.
func (n *note) next() *[directions]uint32 { return (*[directions]uint32)(n[directions:]) }

// within returns, as a bit for each, the throws whose bound is at most spare.
func (n *note) within(spare int) uint {
	most := uint32(spare)
	return uint(bit(n[down] <= most)<<down | bit(n[left] <= most)<<left | bit(n[right] <= most)<<right | bit(n[up] <= most)<<up)
}

func (n *note) least() int { return int(min(n[down], n[left], n[right], n[up])) }

// setRoutes replaces the bounds, which are never 0, by a count of routes.
func (n *note) setRoutes(routes uint64) { n[0], n[1], n[2] = 0, uint32(routes), uint32(routes>>32) }

func (n *note) routes() (routes uint64, counted bool) {
	return uint64(n[1]) | uint64(n[2])<<32, n[0] == 0
}

type memo struct {
	entries, index, spare []*page
	room                  int // pages that may still be taken
	end                   int // of the entries, as a link
	count, hits           int // of entries, and of finds that succeeded
}

// reset empties the memo, and lets it take up to so many bytes.
func (m *memo) reset(bytes int) {
	m.room = min(max(bytes/pageBytes, 2), maxPages)
	m.spare = append(append(m.spare, m.entries...), m.index...)
	if len(m.spare) > m.room {
		m.spare = slices.Delete(m.spare, m.room, len(m.spare))
	}
	clear(m.entries)
	clear(m.index)
	m.entries, m.index, m.end, m.count, m.hits = m.entries[:0], m.index[:0], pageWords, 0, 0
	m.growIndex()
}

// take returns a page that may hold anything.
func (m *memo) take() *page {
	m.room--
	last := len(m.spare) - 1
	if last < 0 {
		return new(page)
	}
	p := m.spare[last]
	m.spare = slices.Delete(m.spare, last, last+1)
	return p
}

func (m *memo) entry(l link) []uint32 { return m.entries[l/pageWords-1][l%pageWords:] }

func (m *memo) note(l link) *note { return (*note)(m.entry(l)) }

// slot returns the slot of the index for a hash.
func (m *memo) slot(i uint32) *[2]uint32 {
	return (*[2]uint32)(m.index[int(i/slotsPerPage)&(len(m.index)-1)][i%slotsPerPage*2:])
}

// growIndex doubles the index, if there is room for that.
func (m *memo) growIndex() {
	old := m.index
	pages := max(1, 2*len(old))
	if pages > m.room {
		return
	}
	m.index = make([]*page, pages)
	for i := range m.index {
		m.index[i] = m.take()
		clear(m.index[i][:])
	}
	for _, p := range old {
		for at := 0; at < pageWords; at += 2 {
			if slot := [2]uint32(p[at:]); slot[1] != 0 {
				*m.slot(slot[0]) = slot
			}
		}
	}
	m.spare, m.room = append(m.spare, old...), m.room+len(old)
}

// find returns the link to a position's entry, or 0.
func (m *memo) find(hash uint32, key []uint32) link {
	slot := m.slot(hash)
	l := link(slot[1])
	if slot[0] != hash || l == 0 || !slices.Equal(m.entry(l)[len(note{}):][:len(key)], key) {
		return 0
	}
	m.hits++
	return l
}

// add makes an entry for a new position, and returns 0 if there is no room.
func (m *memo) add(hash uint32, key []uint32, n *note) link {
	crowded, oftenHit := 4*m.count >= len(m.index)*slotsPerPage, 4*m.hits > m.count
	if crowded && (len(m.index) < cachedPages || oftenHit) {
		m.growIndex()
	}
	words := len(n) + len(key)
	if pagesEnd := (len(m.entries) + 1) * pageWords; m.end+words > pagesEnd {
		if m.room == 0 {
			return 0
		}
		m.entries, m.end = append(m.entries, m.take()), pagesEnd
	}
	l := link(m.end)
	m.end += words
	m.count++
	*m.note(l) = *n
	copy(m.entry(l)[len(n):], key)
	*m.slot(hash) = [2]uint32{hash, uint32(l)}
	return l
}
