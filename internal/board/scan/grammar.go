package scan

import (
	"errors"
	"io"
	"strings"

	"github.com/curling/curling/internal/board/grid"
)

// The grammar, which docs/formats.md states in words:
//
//	file    = { text | board } [ "0 0" anything ]
//	board   = size numbers | size drawn rows | picture
//	text    = any other line (text.go)

const maxTextLines = 100

// anyBoard reads the text before a board, and the board.
func (s *Scanner) anyBoard(g *grid.Grid) (err error) {
	var above line       // the last line of text
	var paragraph []line // and those that touch it
	defer func(earlier Skipped) {
		if fault, ok := errors.AsType[*Error](err); ok && fault.Line <= above.number {
			s.skipped = earlier // text that is refused needs no note
		}
	}(s.skipped)
	for lines := 0; ; lines++ {
		s.skipLineEnds()
		t := s.peek(0)
		switch {
		case t.kind == endOfText && s.boards > 0:
			return io.EOF
		case t.kind == endOfText && lines > 0:
			return s.faultf(above.number, "no board follows the text %s", above.quoted())
		case t.kind == endOfText:
			return s.faultf(1, "the input is empty")
		case t.kind == number && (!t.first || s.peek(1).kind != word):
			return s.sized(g)
		case !t.first:
			return s.faultf(t.line, "expected a width, but found %s", quoted(t.String()))
		case lines == maxTextLines:
			return s.faultf(t.line, "no board in %d lines of text", maxTextLines)
		}
		l := s.peekLine()
		if l.isPicture() {
			return s.picture(g, above)
		}
		if len(l.tokens) > maxLineWords {
			return s.faultf(l.number, "a line of text is too long: over %d words", maxLineWords)
		}
		if !above.touches(l) {
			paragraph = nil
		}
		paragraph = append(paragraph, l)
		if isMisdrawnBoard(paragraph) {
			const sentence = "%s begins a board in other characters: " +
				"a picture has only . # S G, and rows of numbers have a size line and no brackets"
			return s.faultf(paragraph[0].number, sentence, paragraph[0].quoted())
		}
		if lines == 0 && s.boards > 0 && s.standsUnder(l) {
			// The board before has been given out, so a note must do.
			s.skipped.add(l.number, l.text())
			s.take(l)
			above = l
			continue
		}
		s.skipText(l)
		s.offerTitle(l)
		above = l
	}
}

// sized reads a size, and the board or the terminator that it begins.
func (s *Scanner) sized(g *grid.Grid) error {
	if s.rowAhead() > 0 {
		return s.strayRow()
	}
	width := s.next()
	alone := width.first && s.peek(0).ends()
	s.skipLineEnds()
	if alone && s.boards == 0 && (s.peek(0).kind == word || s.sizedBoardAhead()) {
		return s.faultf(width.line, "%.12s stands alone on top, like a count of boards: the format has no count, so remove this line", width)
	}
	height := s.next()
	if err := s.checkSize(width, height); err != nil {
		return err
	}
	if width.value == 0 {
		s.terminate(alone)
		return io.EOF
	}
	*g = grid.Grid{Width: width.value, Height: height.value}
	ownLine := width.first && height.line == width.line && s.peek(0).ends()
	s.skipLineEnds()
	switch t := s.peek(0); {
	case s.src == nil && t.kind == endOfText:
		s.line, s.reachedCut = width.line, true // a piece ends with the size line of the board after it
		return io.EOF
	case ownLine && t.kind == word && strings.ContainsAny(t.text, pictureCharacters):
		return s.drawnRows(g, width.line, grid.PictureCells)
	case ownLine && t.isPackedRow() && s.peek(1).ends():
		return s.drawnRows(g, width.line, contestCells)
	}
	return s.numbers(g, width, ownLine)
}

// sizedBoardAhead reports whether a size line comes next, and then a row that fits it.
func (s *Scanner) sizedBoardAhead() bool {
	width := s.peek(0).value
	if s.peek(1).kind != number || s.peek(2).kind != endOfLine {
		return false
	}
	const mostTokens = 4 * grid.MaxSize
	cells := 0
	for i := 3; i < mostTokens && (cells == 0 || !s.peek(i).ends()); i++ {
		if t := s.peek(i); !t.ends() {
			cells += len(t.String())
		}
	}
	return cells == width && width*s.peek(1).value > 1
}

// checkSize accepts a board's size, and 0 0.
func (s *Scanner) checkSize(width, height token) error {
	switch {
	case height.kind == endOfText:
		return s.faultf(width.line, "the input is cut off after the width %.12s", width)
	case height.kind != number:
		return s.faultf(height.line, "expected a height, but found %s", quoted(height.String()))
	case width.value == 1 && height.value == 1:
		return s.faultf(width.line, "the size 1 1 has no room for both a start and a goal")
	case width.value < 0 || height.value < 0:
		return s.faultf(width.line, "negative size: %.12s %.12s", width, height)
	case width.value > grid.MaxSize || height.value > grid.MaxSize:
		return s.faultf(width.line, "the size %.12s %.12s is too large: boards go up to %d×%[3]d", width, height, grid.MaxSize)
	case width.value == 0 && height.value != 0:
		return s.faultf(width.line, "zero width: only the last line, 0 0, may have it")
	case height.value == 0 && width.value != 0:
		return s.faultf(width.line, "zero height: only the last line, 0 0, may have it")
	}
	return nil
}

// rowAhead returns the length of the next line if that is a row of cells which
// cannot begin a board, and otherwise 0. So 0 0 1 is no terminator.
func (s *Scanner) rowAhead() int {
	a := s.peek(0)
	if !a.first || a.kind != number {
		return 0
	}
	if a.isPackedRow() && s.peek(1).ends() && (len(a.String()) > 2 || s.lastPacked && s.lastWidth == 2) {
		return len(a.String())
	}
	if b := s.peek(1); !a.isCell() || !b.isCell() || a.value*b.value > 1 {
		return 0
	}
	l := s.peekLine()
	if !l.isCells() || len(l.tokens) == 2 && (s.lastWidth != 2 || l.isTerminator()) {
		return 0
	}
	return len(l.tokens)
}

// strayRow words the fault of a row that stands where a size is due.
func (s *Scanner) strayRow() error {
	cells, row := s.rowAhead(), s.peekLine()
	if cells != s.lastWidth {
		s.take(row)
		next := s.peekLine()
		if s.boards == 0 || hasOneEach(row.join(""), "2", "3") || len(next.cells()) == cells && cells > 2 {
			return s.faultf(row.number, "expected a size line, but found a row of %d cells: the size line is missing (forgotten?)", cells)
		}
	}
	err := s.faultf(row.number, "extra row of %d cells: the board has more rows than its size line says", cells)
	err.Board--
	return err
}

// terminate ends the input, and notes the first board after the terminator and any
// text before that. It looks only at text for which it need not wait. Lone numbers
// are taken for expected answers, unless the file has one number to a line.
func (s *Scanner) terminate(oneToALine bool) {
	s.terminated = true
	defer func(offline bool) { s.offline = offline }(s.offline)
	s.offline = s.offline || !s.neverBlocks
	for s.skipLineEnds(); s.peek(0).kind != endOfText; s.skipLineEnds() {
		l := s.peekLine()
		loneNumber := len(l.tokens) == 1 && l.tokens[0].kind == number && len(l.cells()) <= 2
		switch {
		case l.isTerminator() || loneNumber && !oneToALine:
			s.take(l)
		case l.numbers() == len(l.tokens) || l.isPicture():
			s.unread = l.number
			return
		default:
			s.skipText(l)
		}
	}
}
