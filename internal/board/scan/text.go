package scan

import (
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/words"
)

// Text is every line that begins no board and continues none. It is never dropped
// in silence: unless it is marked as text, a note names it.

// TitleMark makes a line a title, whatever follows it.
const TitleMark = "Title:"

// levelMark begins the titles that the generator writes.
const levelMark = "Level"

// A Skipped counts the lines that were read as text, and keeps the first few.
type Skipped struct {
	count int
	lines [5]int
	first string
}

func (k *Skipped) add(number int, text string) {
	if k.count == 0 {
		k.first = text
	}
	if k.count < len(k.lines) {
		k.lines[k.count] = number
	}
	k.count++
}

// Append adds later lines, whose numbers are too low by shift.
func (k *Skipped) Append(later Skipped, shift int) {
	total := k.count + later.count
	for _, number := range later.kept() {
		k.add(number+shift, later.first)
	}
	k.count = total
}

func (k *Skipped) kept() []int { return k.lines[:min(k.count, len(k.lines))] }

// Note words the lines for the user. It returns "" if there are none.
func (k *Skipped) Note() string {
	if k.count == 0 {
		return ""
	}
	noun, list := "line", strings.ReplaceAll(strings.Trim(fmt.Sprint(k.kept()), "[]"), " ", ", ")
	if k.count > 1 {
		noun = "lines"
	}
	if more := k.count - len(k.lines); more > 0 {
		list += fmt.Sprintf(" and %d more", more)
	}
	return fmt.Sprintf("read as text: %s %s (%s)", noun, list, quoted(k.first))
}

// skipText passes over a line of text.
func (s *Scanner) skipText(l line) {
	if !l.isMarkedText() && !strings.HasPrefix(l.raw, levelMark) {
		s.skipped.add(l.number, l.text())
	}
	s.take(l)
}

// isMarkedText reports whether the line is a title by its mark, or a code fence.
func (l line) isMarkedText() bool { return strings.HasPrefix(l.raw, TitleMark) || l.isFence() }

func (l line) isFence() bool { return len(l.tokens) == 1 && strings.HasPrefix(l.tokens[0].text, "```") }

// isRuler reports whether the line is one mark of punctuation, repeated.
func (l line) isRuler() bool {
	cells := l.cells()
	return distinct(cells) == 1 && strings.ContainsRune("-=*_~+/─━═", cells[0])
}

const pictureCharacters = grid.PictureCells + "sg"

func (l line) isPicture() bool { return l.hasOnly(pictureCharacters) }

// isRowWithEllipses reports whether the line is a row of a picture so wide, in which
// an editor has turned three dots into one character.
func (l line) isRowWithEllipses(width int) bool {
	const extraDots = 2
	return l.hasOnly(pictureCharacters+"…") && len(l.cells())+extraDots*strings.Count(l.raw, "…") == width
}

// endsPicture reports whether the line, directly under a picture so wide, is text.
func (l line) endsPicture(width int) bool {
	return l.isMarkedText() || len(l.cells()) != width && !l.isPicture() && !l.isRowWithEllipses(width)
}

// isMisdrawnBoard reports whether touching lines of text have all that makes a
// board: one width, one start, one goal, and no more than two other characters.
func isMisdrawnBoard(rows []line) bool {
	var cells []rune
	for _, row := range rows {
		if len(row.cells()) != len(rows[0].cells()) || row.isMarkedText() {
			return false
		}
		cells = append(cells, row.cells()...)
	}
	cells = slices.DeleteFunc(cells, func(r rune) bool { return r == '[' || r == ']' })
	text := string(cells)
	hasEnds := hasOneEach(text, "S", "G") || hasOneEach(text, "2", "3") && strings.Trim(text, contestCells) == ""
	return len(rows) > 1 && len(cells) > len(rows) && hasEnds && distinct(cells) <= len(grid.PictureCells)
}

// title returns the line as a board's title, or "" if it is only decoration.
func (l line) title() string {
	title, marked := strings.CutPrefix(l.raw, TitleMark)
	if !marked {
		if l.isFence() || l.isRuler() {
			return ""
		}
		title = strings.TrimRight(title, ",; \t") // a spreadsheet's empty cells
		if rest := strings.TrimLeft(title, "#/"); strings.HasPrefix(rest, " ") {
			title = rest // of a comment or a heading
		}
	}
	return strings.TrimSpace(words.Printable(title))
}

func distinct(cells []rune) int { return len(slices.Compact(slices.Sorted(slices.Values(cells)))) }

func hasOneEach(text, a, b string) bool {
	return strings.Count(text, a) == 1 && strings.Count(text, b) == 1
}

// standsUnder reports whether a marked title ends the board before it, as in collections of
// other puzzles: it touches that board, and a blank line parts its text from the next one.
// The title is the next line to be read.
func (s *Scanner) standsUnder(title line) bool {
	const mostTokens = 4 * maxLineWords
	if !strings.HasPrefix(title.raw, TitleMark) || s.lastLine+1 != title.number {
		return false
	}
	for i := len(title.tokens); i < mostTokens; i++ {
		if !s.peek(i).ends() {
			continue
		}
		next := s.peek(i + 1)
		if next.ends() {
			return true
		}
		if next.kind != word || strings.Trim(next.text, pictureCharacters) == "" {
			return false // a board may begin here
		}
	}
	return false
}

// offerTitle makes a line of text the next board's title, unless only an earlier one is marked as that.
func (s *Scanner) offerTitle(l line) {
	isMarked := strings.HasPrefix(l.raw, TitleMark)
	if title := l.title(); title != "" && (isMarked || !s.isTitleMarked) {
		s.title, s.isTitleMarked = title, isMarked
	}
}

// takeTitleBelow gives a picture the title that stands under it, unless it has a marked one above.
func (s *Scanner) takeTitleBelow(below line) {
	if !s.isTitleMarked && s.standsUnder(below) {
		s.title = below.title()
		s.take(below)
	}
}
