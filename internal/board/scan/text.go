package scan

import (
	"slices"
	"strings"
	"unicode"

	"github.com/curling/curling/internal/words"
)

// Telling text from boards. A line is passed over as text only if it could not be
// part of a board in any characters. A board has at most four kinds of cell and
// hardly anything else does, which is what most of this goes by.

const kindsOfCell = 4

// TitleMark makes a line text, whatever follows it.
const TitleMark = "Title:"

// wrapping is what program code and tables put around cells.
const wrapping = "[](){}|'"

// checkText returns the fault of a line that is neither a board nor text. The
// line above is the last that was text and no ruler.
func (s *Scanner) checkText(above, l line) error {
	bare := l.unwrapped()
	switch {
	case len(l.tokens) > maxLineWords:
		return s.faultf(l.number, "a line of text is too long: over %d words", maxLineWords)
	case l.isMarkedText():
		return nil
	case l.numbers() >= 4 || l.tokens[0].kind == word && l.isMistypedSize():
		return s.faultf(l.number, "expected a size line, a picture or a title, but found %s", l.quoted())
	case len(bare.tokens) > 1 && bare.numbers() == len(bare.tokens), len(bare.cells()) > 1 && bare.isPicture():
		return s.faultf(l.number, "a row in brackets or other marks, %s: write the cells alone", l.quoted())
	case areRows(above, l):
		return s.otherCharacters(above)
	case l.isWholeBoard():
		return s.otherCharacters(l)
	}
	return nil
}

func (s *Scanner) otherCharacters(l line) error {
	return s.faultf(l.number, "%s looks like a board in other characters: a picture has only . # S G, and other boards begin with a size line", l.quoted())
}

// isMarkedText reports whether the line is a title by its mark, or a code fence.
func (l line) isMarkedText() bool { return strings.HasPrefix(l.raw, TitleMark) || l.isFence() }

func (l line) isFence() bool { return len(l.tokens) == 1 && strings.HasPrefix(l.tokens[0].text, "```") }

// isRuler reports whether the line is one mark of punctuation, repeated.
func (l line) isRuler() bool {
	return kinds(l) == 1 && strings.ContainsRune("-=*_~+/─━═", l.cells()[0])
}

// isMistypedSize reports whether the line is like "O 3": a number and a stray character.
func (l line) isMistypedSize() bool {
	first := l.tokens[0].text
	return len(l.tokens) == 2 && l.numbers() == 1 && len(first) == 1 && first != "#"
}

// isPicture reports whether the line is, or was meant to be, a picture's row: at
// least half of it is . # S G. Numbering such as "#1" and "2." is not.
func (l line) isPicture() bool {
	cells := l.cells()
	floor := count(cells, func(r rune) bool { return r == '.' || r == '#' })
	known := floor + count(cells, func(r rune) bool { return strings.ContainsRune("SGsg", r) })
	if known == len(cells) {
		return known > 0
	}
	numbering := strings.Trim(strings.TrimSuffix(strings.TrimLeft(string(cells), "#"), "."), "0123456789") == ""
	return floor > 0 && 2*known >= len(cells) && !numbering && !l.isMarkedText()
}

// isRowLike reports whether the line could be a row in some characters.
func (l line) isRowLike() bool {
	return len(l.tokens) > 0 && l.evenlySpaced() && kinds(l) <= kindsOfCell && !l.isRuler() && !l.isMarkedText()
}

// areRows reports whether two lines could be rows of one board, with one slip in
// their characters or in their lengths.
func areRows(a, b line) bool {
	if !a.isRowLike() || !b.isRowLike() {
		return false
	}
	m, n := len(a.cells()), len(b.cells())
	both := line{tokens: slices.Concat(a.tokens, b.tokens)}
	if m+n < kinds(both)+2 && !both.hasBoth('S', 'G') {
		return false // two short labels
	}
	return m == n && kinds(both) <= kindsOfCell+1 || min(m, n) > 2 && kinds(both) <= kindsOfCell
}

// isWholeBoard reports whether the line could be a board of one row: it has a
// start and a goal, as S and G or as any two characters that stand just once.
// A word or a short label has those too, and is told by its letters and digits.
func (l line) isWholeBoard() bool {
	cells := l.cells()
	singles := count(cells, func(r rune) bool { return strings.Count(string(cells), string(r)) == 1 })
	label := slices.ContainsFunc(cells, isWordy) && len(cells)-kinds(l) < 3 || len(string(cells)) <= 2
	cellDigits := count(cells, func(r rune) bool { return strings.ContainsRune(contestCells, r) })
	separated := 2*cellDigits-1 == len(cells) && cellDigits >= 3 && l.hasBoth('2', '3') // as in 2-0-3
	return separated || l.isRowLike() && (l.hasBoth('S', 'G') || singles >= 2 && !label)
}

// couldTop reports whether the line could be the first row of the picture under it.
func (l line) couldTop(width int) bool {
	cells := l.cells()
	if l.isMarkedText() || !l.evenlySpaced() {
		return false
	}
	hasFloor := strings.ContainsAny(string(cells), ".#")
	if !slices.ContainsFunc(cells, isWordy) && (hasFloor || strings.ContainsRune(string(cells), '…')) {
		return true // an editor may have changed its length
	}
	numbered := l.numbers() == 0 && slices.ContainsFunc(cells, unicode.IsDigit) // as in 9x9
	iceAndBlocks := kinds(l) <= min(2, max(1, width-1)) && !numbered
	return len(cells) == width && (hasFloor || iceAndBlocks || !slices.ContainsFunc(cells, isWordy))
}

// endsPicture reports whether the line is plainly no row of a picture so wide.
func (l line) endsPicture(width int) bool {
	cells := l.cells()
	return l.isMarkedText() || len(cells) != width && kinds(l) > 2 && count(cells, unicode.IsLetter) > 2 && !l.isRowLike() && !l.isPicture()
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

// unwrapped returns the line as it would be without any wrapping.
func (l line) unwrapped() (bare line) {
	for text := range strings.FieldsFuncSeq(l.join(" "), func(r rune) bool { return r == ' ' || strings.ContainsRune(wrapping, r) }) {
		bare.tokens = append(bare.tokens, tokenOf([]byte(text)))
	}
	return bare
}

func isWordy(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// kinds counts the different characters of a line.
func kinds(l line) int { return len(slices.Compact(slices.Sorted(slices.Values(l.cells())))) }
