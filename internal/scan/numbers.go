package scan

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/curling/curling/internal/grid"
)

// Boards in the contest's format. Numbers may flow freely over lines, but a size
// on a line of its own promises rows, and lines that break that promise are
// refused unless they can only be a rewrapping. docs/formats.md has the rules.

// numbers reads a size and the cells after it.
func (s *Scanner) numbers(g *grid.Grid, titled bool) error {
	width := s.next()
	s.skipLineEnds()
	height := s.next()
	if err := s.checkSize(width, height, titled); err != nil {
		return err
	}
	*g = grid.Grid{Width: width.value, Height: height.value}
	b := body{filler: filler{g: g}, sizeLine: width.line}
	b.promised = width.first && height.line == width.line && s.peek(0).ends()
	if s.skipLineEnds(); s.src == nil && s.peek(0).kind == endOfText {
		s.line, s.reachedCut = width.line, true // a piece ends with the size line of the board after it
		return io.EOF
	}
	if err := b.read(s); err != nil {
		return err
	}
	return b.finish(s, width.line, "23")
}

// checkSize returns io.EOF for the terminator.
func (s *Scanner) checkSize(width, height token, titled bool) error {
	switch {
	case height.kind == endOfText:
		return s.faultf(width.line, "the input is cut off after the width %s", width)
	case height.kind != number:
		return s.faultf(height.line, "expected a height, but found %s", height.quoted())
	}
	if width.first && width.isCell() && height.isCell() && width.value < 2 && height.value < 2 {
		if err := s.strayRow(width, height, titled); err != nil {
			return err
		}
	}
	switch {
	case width.value == 0 && height.value == 0:
		return io.EOF
	case width.value == 1 && height.value == 1:
		return s.faultf(width.line, "the size 1 1 has no room for both a start and a goal")
	case width.value < 0 || height.value < 0:
		return s.faultf(width.line, "negative size: %.12s %.12s", width, height)
	case width.value > grid.MaxSize || height.value > grid.MaxSize:
		return s.faultf(width.line, "the size %.12s %.12s is too large: boards go up to %d×%[3]d", width, height, grid.MaxSize)
	case width.value == 0:
		return s.faultf(width.line, "zero width: only the last line, 0 0, may have it")
	case height.value == 0:
		return s.faultf(width.line, "zero height: only the last line, 0 0, may have it")
	}
	return nil
}

// strayRow looks at a line that begins with ice or blocks where a size is due.
// It is no board, and a row that began 0 0 must not pass for the terminator.
func (s *Scanner) strayRow(width, height token, titled bool) error {
	cells, terminator := 2, width.value+height.value == 0
	for ; cells <= grid.MaxSize && s.peek(0).isCell(); cells++ {
		s.next()
	}
	wholeLine := s.peek(0).ends()
	if errors.As(s.err, new(*Error)) {
		s.err, wholeLine = nil, false // anything may follow the terminator, even bytes that are no text
	}
	if !wholeLine || terminator && cells == 2 {
		return nil
	}
	if cells == s.lastRow {
		err := s.faultf(width.line, "extra row: the board has more rows than its size line says")
		err.Board--
		return err
	}
	if cells > 2 && (titled || s.boards == 0) {
		return s.faultf(width.line, "expected a size line, but found a row of %s", cellCount(cells))
	}
	return nil
}

// A body is the cells of one board, and how they lay on the lines.
type body struct {
	filler
	sizeLine int
	promised bool // the size had a line to itself
	cells    int
	lines    int
	first    struct{ line, cells int }
	last     struct{ cells, sum int }
	even     bool // all lines are as long as the first
}

func (b *body) read(s *Scanner) error {
	b.even = true
	for b.cells < b.g.Width*b.g.Height {
		s.skipLineEnds()
		err := b.readLine(s)
		if err != nil && b.lines > 1 && b.rewrapped() && b.first.cells > 1 {
			return b.wrongRow(s, b.first.line, 1, b.first.cells) // the likelier cause
		}
		if err != nil {
			return err
		}
	}
	if s.lastRow = b.last.cells; b.rewrapped() {
		return b.checkWrapping(s)
	}
	return nil
}

// rewrapped reports whether rows were promised and the first line was not one.
func (b *body) rewrapped() bool { return b.promised && b.first.cells != b.g.Width }

// readLine reads cells to the end of the line or, if they flow, of the board.
func (b *body) readLine(s *Scanner) error {
	width, total, line := b.g.Width, b.g.Width*b.g.Height, s.peek(0).line
	b.lines++
	if s.peek(0).kind == endOfText {
		return s.faultf(max(b.sizeLine, line-1), "the input is cut off: the board has %d of its %d cells", b.cells, total)
	}
	b.last.cells, b.last.sum = 0, 0
	var clash error // a second start or goal, which a wrong row would explain
	for b.promised || b.cells < total {
		t := s.next()
		if t.ends() {
			break
		}
		if b.cells >= total && t.kind == word {
			return s.faultf(line, "the text %s follows the board's last cell", t.quoted())
		}
		if b.cells < total && !t.isCell() {
			return s.faultf(line, "unknown cell %s: %s", t.quoted(), cellHint(t))
		}
		if b.cells < total && clash == nil {
			clash = b.put(s, line, grid.Point{X: b.cells % width, Y: b.cells / width}, t.value)
		}
		b.cells++
		b.last.sum += t.value
		if b.last.cells++; b.last.cells > grid.MaxSize*grid.MaxSize {
			return s.faultf(line, "long row: row %d has thousands of cells, but the size line says %d", b.lines, width)
		}
	}
	if b.lines == 1 {
		b.first.line, b.first.cells = line, b.last.cells
	}
	b.even = b.even && b.last.cells == b.first.cells
	if b.promised && !b.rewrapped() && b.last.cells != width {
		return b.wrongRow(s, line, b.lines, b.last.cells)
	}
	return clash
}

// checkWrapping refuses lines that hold the right number of cells by chance.
func (b *body) checkWrapping(s *Scanner) error {
	width, height := b.g.Width, b.g.Height
	if b.even && b.lines == width && b.first.cells == height {
		return s.faultf(b.sizeLine, "width and height are swapped: the size line says %d %d, but the rows are %[2]d wide and %[1]d high", width, height)
	}
	wrong := b.cells > width*height || b.lines == height
	tookTerminator := b.last.cells == 2 && b.last.sum == 0
	if !wrong && (tookTerminator || b.lines > 1 && b.lines < height) {
		// Only what follows can tell, so this layout alone waits for it.
		s.skipLineEnds()
		a, c := s.peek(0), s.peek(1)
		if a.kind != number {
			wrong = tookTerminator
		} else if a.value < 2 && c.kind == number && c.value < 2 {
			wrong = a.value+c.value > 0 || s.peek(2).kind == number
		}
	}
	if wrong {
		return b.wrongRow(s, b.first.line, 1, b.first.cells)
	}
	return nil
}

func (b *body) wrongRow(s *Scanner, line, row, cells int) error {
	if row > 1 && cells == 2 && b.last.sum == 0 {
		return s.faultf(line, "short row or missing row: 0 0 stands where row %d of %d is due", row, b.g.Height)
	}
	hint := ""
	if row == 1 && cells == b.g.Height {
		hint = "; are width and height swapped?"
	}
	return s.faultf(line, "%s row: row %d has %s, but the size line says %d%s",
		shortOrLong(cells, b.g.Width), row, cellCount(cells), b.g.Width, hint)
}

func cellHint(t token) string {
	switch {
	case strings.EqualFold(t.text, "o"):
		return "that is the letter O; ice is the digit zero"
	case len(t.text) > 2 && strings.Trim(t.text, "0123") == "":
		return "put a space between cells"
	}
	return "a cell is 0 (ice), 1 (block), 2 (start) or 3 (goal)"
}

func shortOrLong(cells, want int) string {
	if cells < want {
		return "short"
	}
	return "long"
}

func cellCount(n int) string {
	if n == 1 {
		return "1 cell"
	}
	return fmt.Sprintf("%d cells", n)
}
