package scan

import (
	"strings"

	"github.com/curling/curling/internal/board/grid"
)

// numbers reads the cells that follow a size. They may flow freely over lines,
// but a size on a line of its own promises rows.
func (s *Scanner) numbers(g *grid.Grid, width token, promised bool) error {
	f, total := filler{g: g}, g.Width*g.Height
	var first, last run
	lines, even := 0, true
	for f.cells < total {
		s.skipLineEnds()
		var err *Error
		last, err = s.cellsOfLine(&f, promised)
		if lines++; lines == 1 {
			first = last
		}
		even = even && last.cells == first.cells
		inRows := promised && first.cells == g.Width
		switch {
		case err != nil && promised && !inRows && lines > 1 && first.cells > 1:
			return s.wrongRow(g, first, 1) // the likelier cause
		case inRows && last.whole && last.cells != g.Width:
			return s.wrongRow(g, last, lines)
		case err != nil && !promised && width.first && width.isCell() && first.line == width.line && first.cells < total:
			err.Cause += "; or is a size line missing?"
			return err
		case err != nil:
			return err
		}
	}
	s.lastWidth, s.lastPacked = last.cells, false
	if !promised || first.cells == g.Width {
		return f.finish(s, width.line, contestCells)
	}

	// A size on a line of its own promises rows. Lines of another length were rewrapped only if they
	// cannot be wrong rows: the last cell ends a line, they do not number height, they are not width
	// lines of height numbers, and no row or terminator is left over or used up.
	switch {
	case even && lines == g.Width && first.cells == g.Height:
		return s.faultf(width.line, "width and height are swapped: the size line says %d %d, but the rows are %[2]d wide and %[1]d high", g.Width, g.Height)
	case f.cells > total || lines == g.Height:
		return s.wrongRow(g, first, 1)
	case last.isTerminator() || lines > 1 && lines < g.Height: // only what follows can tell
		s.skipLineEnds()
		if s.rowAhead() > 0 || last.isTerminator() && s.peek(0).kind != number {
			return s.wrongRow(g, first, 1)
		}
	}
	return f.finish(s, width.line, contestCells)
}

// A run is the cells that one line gave.
type run struct {
	line, cells, sum int
	whole            bool // it was read to its end
}

func (r run) isTerminator() bool { return r.cells == 2 && r.sum == 0 }

// cellsOfLine reads to the end of the line or, unless toItsEnd is set, of the board.
func (s *Scanner) cellsOfLine(f *filler, toItsEnd bool) (r run, clash *Error) {
	total := f.g.Width * f.g.Height
	r.line = s.peek(0).line
	if s.peek(0).kind == endOfText {
		return r, s.faultf(s.lastLine, "the input is cut off: the board has %d of its %d cells", f.cells, total)
	}
	for (toItsEnd || f.cells < total) && r.cells <= grid.MaxSize*grid.MaxSize {
		t := s.next()
		switch {
		case t.ends():
			r.whole = true
			return r, clash
		case f.cells >= total && t.kind == word:
			return r, s.faultf(r.line, "the text %s follows the board's last cell", quoted(t.String()))
		case f.cells < total && !t.isCell():
			return r, s.faultf(r.line, "unknown cell %s: %s", quoted(t.String()), cellHint(t))
		case f.cells < total && clash == nil:
			clash = f.put(s, r.line, t.value)
		default:
			f.cells++
		}
		r.cells++
		r.sum += t.value
	}
	return r, clash
}

func (s *Scanner) wrongRow(g *grid.Grid, r run, row int) error {
	if row > 1 && r.isTerminator() {
		return s.faultf(r.line, "short row or missing row: 0 0 stands where row %d of %d is due", row, g.Height)
	}
	err := s.rowLength(r.line, row, r.cells, g.Width, "the size line says")
	if row == 1 && r.cells == g.Height {
		err.Cause += "; are width and height swapped?"
	}
	return err
}

func cellHint(t token) string {
	switch {
	case strings.EqualFold(t.text, "o"):
		return "that is the letter O; ice is the digit zero"
	case t.isPackedRow():
		return "put a space between all cells, or between none"
	}
	return "a cell is 0 (ice), 1 (block), 2 (start) or 3 (goal)"
}
