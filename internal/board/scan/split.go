package scan

import (
	"bytes"
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// Reading on several threads. A line of two numbers, both 4 or more, is a size
// line or an error wherever it stands, since no cell is that large. So text can
// be cut there unread, and the two parts give the boards and the first error that
// the whole would. The cut is made under a row only, so no board loses its title.

// cutWindow is how far from the end Split looks: two of the largest boards.
const cutWindow = 20_000

// Split moves the buffered text, up to the last place where it can be cut, to
// piece, and reports whether it did. The piece reads on without waiting, and its
// old memory becomes s's. From then on s numbers lines and boards as if the
// piece's had not been there; Covered says how many to add.
func (s *Scanner) Split(piece *Scanner) bool {
	if s.err != nil || len(s.ahead) > 0 {
		return false
	}
	from := max(s.pos, len(s.text)-cutWindow)
	end := from + bytes.LastIndexByte(s.text[from:], '\n')
	for end > from {
		start := from + bytes.LastIndexByte(s.text[from:end], '\n')
		if start >= from && isLargeSize(s.text[start+1:end]) && endsInRow(s.text[from:start]) {
			rest := s.text[start+1:]
			spare := piece.text[:0]
			if need := max(s.size, len(rest)) + slack; cap(spare) < need {
				spare = make([]byte, 0, need)
			}
			piece.cursor, piece.origin, piece.text = s.cursor, s.cursor, s.text[:end+1]
			piece.ahead, piece.raw, piece.skipped = nil, nil, Skipped{}
			s.text, s.pos, s.midLine, s.wordy, s.raw, s.afterCR = append(spare, rest...), 0, false, false, s.raw[:0], false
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

// endsInRow reports whether the last line that is not blank is cells and spaces.
func endsInRow(text []byte) bool {
	text = bytes.TrimRight(text, " \t\r\n")
	before := bytes.TrimRight(text, contestCells+" \t")
	return len(before) < len(text) && bytes.HasSuffix(before, []byte("\n"))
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
	before.ahead, before.raw = slices.Clone(s.ahead), slices.Clone(s.raw)
	s.offline = true
	err := s.Next(g)
	s.offline = false
	if err != nil {
		s.cursor = before
	}
	return err == nil
}
