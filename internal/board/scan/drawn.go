package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/curling/curling/internal/board/grid"
)

// Boards with one character to a cell: pictures, and digits without spaces.

// picture reads a picture that has no size, up to a blank line or text of another width.
func (s *Scanner) picture(g *grid.Grid, above line) error {
	row := s.peekLine()
	*g = grid.Grid{Width: len(row.cells())}
	f, first := filler{g: g}, row.number
	if above.touches(row) && above.isRowWithEllipses(g.Width) {
		row = above // and is refused
	}
	for ; len(row.tokens) > 0 && !row.endsPicture(g.Width); row = s.peekLine() {
		if g.Width > grid.MaxSize || g.Height == grid.MaxSize {
			return s.faultf(row.number, "the picture is too large: boards go up to %d×%[1]d", grid.MaxSize)
		}
		if err := s.drawnRow(&f, row, grid.PictureCells, "the first has"); err != nil {
			return err
		}
		g.Height++
	}
	s.lastWidth = 0
	err := f.finish(s, first, grid.PictureCells)
	if err == nil {
		s.takeTitleBelow(row)
	}
	if err != nil && g.Height == 1 {
		s.skipLineEnds()
		if next := s.peekLine(); next.isPicture() && len(next.cells()) == g.Width {
			return s.faultf(first, "a blank line ends the picture after one row, which is no whole board: remove the blank lines between its rows")
		}
	}
	return err
}

// drawnRows reads the rows under a size line.
func (s *Scanner) drawnRows(g *grid.Grid, sizeLine int, alphabet string) error {
	f := filler{g: g}
	for y := range g.Height {
		s.skipLineEnds()
		row := s.peekLine()
		if len(row.tokens) == 0 || row.isTerminator() && (g.Width != 2 || y > 0) {
			return s.faultf(s.lastLine, "the input is cut off: the board has %d of its %d rows", y, g.Height)
		}
		if err := s.drawnRow(&f, row, alphabet, "the size line says"); err != nil {
			return err
		}
	}
	s.lastWidth, s.lastPacked = g.Width, true
	return f.finish(s, sizeLine, alphabet)
}

// drawnRow takes one row. The authority is what gave the board its width.
func (s *Scanner) drawnRow(f *filler, row line, alphabet, authority string) error {
	cells, number := row.cells(), f.cells/f.g.Width+1
	for x, r := range cells {
		if r >= utf8.RuneSelf || !strings.ContainsRune(alphabet, unicode.ToUpper(r)) {
			return s.unknownCharacter(row.number, r, x, alphabet)
		}
	}
	if !row.evenlySpaced() {
		return s.faultf(row.number, "row %d has spaces between some cells only: write ice as %c", number, alphabet[0])
	}
	if len(cells) != f.g.Width {
		return s.rowLength(row.number, number, len(cells), f.g.Width, authority)
	}
	for _, r := range cells {
		if err := f.put(s, row.number, strings.IndexRune(alphabet, unicode.ToUpper(r))); err != nil {
			return err
		}
	}
	s.take(row)
	return nil
}

func (s *Scanner) unknownCharacter(line int, r rune, x int, alphabet string) error {
	hint := "a picture has only the characters . # S G, and ends at a blank line"
	switch {
	case alphabet == contestCells:
		hint = cellHint(token{kind: word, text: string(r)})
	case r == '…':
		hint = "an editor has turned three dots into an ellipsis"
	}
	return s.faultf(line, "unknown cell %q in column %d: %s", r, x+1, hint)
}
