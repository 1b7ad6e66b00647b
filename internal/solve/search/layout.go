package search

import "github.com/curling/curling/internal/board/grid"

// The packed layout of the bound's layers: several rows to a word.
//
// A word is cut into one to four lanes, each as wide as the board or wider. With
// n words, row y lies in lane y/n of word y%n. So the row below a whole word is
// simply the next word, and only the last wraps round, to the first's next lane:
//
//	word 0:  row 0 | row 3 | row 6 | row 9
//	word 1:  row 1 | row 4 | row 7 | row 10
//	word 2:  row 2 | row 5 | row 8 | row 11
//
// Words are stored in groups of four, the size of a vector. The portable code
// fills one group after another. The vector code deals the words out to its groups
// in turn, so that there the row below a whole group is the next group.

const (
	groupWords = 4
	mostGroups = grid.MaxSize / groupWords
	mostLanes  = 4
)

// A group is four words of a set of cells.
type group [groupWords]uint64

// A spot is where the layout keeps a cell.
type spot struct{ group, word, bit uint8 }

func (g *group) at(s spot) uint64 { return g[s.word%groupWords] >> (s.bit & 63) & 1 }

type layout struct {
	// In every lane: all cells, all but the left column, and all but the right one.
	// The vector code reads the fields down to laneBits.
	cells, notLeftmost, notRightmost uint64
	laneBits                         uint64

	width, height int
	words, groups int
	lanes         [mostLanes]uint64  // the first cell of each lane; 0 for one that is not there
	firstCells    uint64             // those together
	rows          [grid.MaxSize]spot // of each row's first cell
}

// fit lays out a board of the given size, and reports whether that has changed.
func (l *layout) fit(width, height int) bool {
	if width == l.width && height == l.height {
		return false
	}
	l.width, l.height = width, height
	lanes := min(mostLanes, 64/uint(width))
	l.laneBits, l.words = uint64(64/lanes), int((uint(height)+lanes-1)/lanes)
	l.groups = (l.words + groupWords - 1) / groupWords
	if vectors {
		l.words = l.groups * groupWords
	}
	l.firstCells, l.lanes = 0, [mostLanes]uint64{}
	for lane := range uint64(lanes) {
		l.lanes[lane] = 1 << (lane * l.laneBits)
		l.firstCells |= l.lanes[lane]
	}
	l.cells = l.firstCells * (^uint64(0) >> (64 - width))
	l.notLeftmost, l.notRightmost = l.cells&^l.firstCells, l.cells&^(l.firstCells<<(width-1))

	for i := range l.groups {
		for w := range l.wordsIn(i) {
			s := spot{group: uint8(i), word: uint8(w)}
			for y := l.firstRow(i, w); y < height; y += l.words {
				l.rows[y] = s
				s.bit += uint8(l.laneBits)
			}
		}
	}
	return true
}

// firstRow returns the row in the first lane of a word.
func (l *layout) firstRow(group, word int) int {
	if vectors {
		return word*l.groups + group
	}
	return group*groupWords + word
}

// pack fills group i of a set of cells, and keeps only those in mask. Rows beyond the
// board's height may hold anything: they land in lanes that the mask leaves out.
func (l *layout) pack(to *group, i int, from *plane, mask *group) {
	first, apart := l.firstRow(i, 0), l.firstRow(0, 1)
	n, second, third, fourth := l.words, l.lanes[1], l.lanes[2], l.lanes[3]
	for w := range groupWords {
		y := first + w*apart
		to[w] = (from[y&63] | from[(y+n)&63]*second | from[(y+2*n)&63]*third | from[(y+3*n)&63]*fourth) & mask[w]
	}
}

// spotOf returns where a cell is kept.
func (l *layout) spotOf(c cell) spot {
	s := l.rows[c.y()]
	s.bit += uint8(c.x())
	return s
}

// wordsIn returns how many words of a group are in use.
func (l *layout) wordsIn(group int) int { return min(groupWords, l.words-group*groupWords) }

// nextLane and previousLane give each lane the contents of its neighbour.
func (l *layout) nextLane(word uint64) uint64     { return word >> 1 >> ((l.laneBits - 1) & 63) }
func (l *layout) previousLane(word uint64) uint64 { return word << 1 << ((l.laneBits - 1) & 63) }
