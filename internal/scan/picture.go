package scan

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/curling/curling/internal/grid"
)

// picture reads a board that is drawn, from its first row to a blank line.
func (s *Scanner) picture(g *grid.Grid, row, title textLine) error {
	*g = grid.Grid{Width: utf8.RuneCountInString(row.join(""))}
	f, first := filler{g: g}, row[0].line
	if len(title) > 0 && title[0].line == first-1 && title.couldBeRow(g.Width) {
		row = title
	}
	for ; len(row) > 0 && !row.isFence(); row = s.textLine() {
		if err := s.pictureRow(&f, row); err != nil {
			return err
		}
	}
	s.lastRow = 0
	return f.finish(s, first, "SG")
}

// couldBeRow reports whether a title may be a badly mistyped first row.
func (l textLine) couldBeRow(width int) bool {
	text := l.join("")
	return utf8.RuneCountInString(text) == width && (len(l) == 1 || len(l) == width) &&
		(strings.ContainsAny(text, ".#") || strings.Count(text, text[:1]) == width)
}

func (s *Scanner) pictureRow(f *filler, row textLine) error {
	g, line, cells := f.g, row[0].line, []rune(row.join(""))
	if len(cells) > grid.MaxSize || g.Height == grid.MaxSize {
		return s.faultf(line, "the picture is too large: boards go up to %d×%[1]d", grid.MaxSize)
	}
	for x, r := range cells {
		cell := strings.IndexRune(grid.PictureCells, unicode.ToUpper(r))
		if cell < 0 || r >= utf8.RuneSelf {
			return s.faultf(line, "unknown cell %q in column %d: a picture has only . # S G, and ends at a blank line", r, x+1)
		}
		if err := f.put(s, line, grid.Point{X: x, Y: g.Height}, cell); err != nil {
			return err
		}
	}
	if len(row) != 1 && len(row) != len(cells) {
		return s.faultf(line, "row %d has spaces between some cells only: write ice as a dot", g.Height+1)
	}
	if len(cells) != g.Width {
		return s.faultf(line, "%s row: row %d has %s, but the first has %d",
			shortOrLong(len(cells), g.Width), g.Height+1, cellCount(len(cells)), g.Width)
	}
	g.Height++
	return nil
}
