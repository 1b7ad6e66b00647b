package scan

import (
	"bytes"

	"github.com/curling/curling/internal/grid"
)

// Reading on several threads. A line of two numbers, both 4 or more, is a size
// line or an error wherever it stands, since no cell is that large. So text can
// be cut there unread, and the two parts give the boards and the first error that
// the whole would.

// cutWindow is how far from the end Split looks: two of the largest boards.
const cutWindow = 20_000

// Split moves the buffered text, up to the last place where it can be cut, to
// piece, and reports whether it did. The piece reads on without waiting, and its
// old memory becomes s's. From then on s numbers lines and boards as if the
// piece's had not been there; Covered says how many to add.
func (s *Scanner) Split(piece *Scanner) bool {
	if s.err != nil || s.aheadLen > 0 {
		return false
	}
	from := max(s.pos, len(s.text)-cutWindow)
	end := from + bytes.LastIndexByte(s.text[from:], '\n')
	for end > from {
		start := from + bytes.LastIndexByte(s.text[from:end], '\n')
		if start >= from && isLargeSize(s.text[start+1:end]) {
			rest := s.text[start+1:]
			spare := piece.text[:0]
			if need := max(s.size, len(rest)) + slack; cap(spare) < need {
				spare = make([]byte, 0, need)
			}
			piece.cursor, piece.origin, piece.text = s.cursor, s.cursor, s.text[:end+1]
			s.text, s.pos, s.midLine, s.afterCR = append(spare, rest...), 0, false, false
			return true
		}
		end = start
	}
	return false
}

func isLargeSize(line []byte) bool {
	if line = bytes.TrimRight(line, " \t\r"); len(line) > 5 {
		return false
	}
	var text [8]byte
	copy(text[:], line)
	width, at := cleanSize(text[:])
	height, length := cleanSize(text[at+1:])
	return width >= 4 && height >= 4 && at+1+length == len(line) && (text[at] == ' ' || text[at] == '\t')
}

// Covered returns how many lines and boards a piece held, once it has returned
// io.EOF, and whether the input goes on after it: it does not after 0 0.
func (s *Scanner) Covered() (lines, boards int, more bool) {
	return s.line - s.origin.line, s.boards - s.origin.boards, s.reachedCut
}

// NextBuffered is Next for a good board that needs no more text. Otherwise it
// reports false and leaves the board, or its fault, to Next.
func (s *Scanner) NextBuffered(g *grid.Grid) bool {
	before := s.cursor
	s.offline = true
	err := s.Next(g)
	if s.offline = false; err != nil {
		s.cursor = before
	}
	return err == nil
}
