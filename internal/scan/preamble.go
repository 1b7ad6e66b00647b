package scan

import (
	"io"
	"regexp"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/curling/curling/internal/grid"
)

// What may stand before a board: blank lines, code fences and titles. Skipping
// a mistyped board as a title would be a silent misread, so a line that could be
// either is read as a board, and refused.

const (
	maxTitleLines = 100
	maxLineWords  = 500
)

// anyBoard reads a board of either format, however it is laid out.
func (s *Scanner) anyBoard(g *grid.Grid) error {
	var title textLine
	for titles := 0; ; {
		s.skipLineEnds()
		t := s.peek(0)
		switch {
		case t.kind == endOfText && titles > 0:
			return s.faultf(title[0].line, "no board follows the text %s", title.quoted())
		case t.kind == endOfText && s.boards == 0:
			return s.faultf(1, "the input is empty")
		case t.kind == endOfText:
			return io.EOF
		case t.kind == number && (!t.first || s.peek(1).kind != word):
			return s.numbers(g, titles > 0)
		case !t.first:
			return s.faultf(t.line, "expected a width, but found %s", t.quoted())
		}
		line := s.textLine()
		switch {
		case line.isFence():
		case line.isPicture():
			return s.picture(g, line, title)
		case !line.isTitle():
			return s.faultf(t.line, "expected a size line, a picture or a title, but found %s", line.quoted())
		case titles == maxTitleLines:
			return s.faultf(t.line, "no board in %d lines of text", maxTitleLines)
		default:
			title = line
			titles++
		}
	}
}

// A textLine is the tokens of a line that does not begin with a size.
type textLine []token

// textLine takes the rest of the line, and its end.
func (s *Scanner) textLine() (line textLine) {
	for t := s.next(); !t.ends(); t = s.next() {
		if line = append(line, t); len(line) > maxLineWords {
			s.err = s.faultf(t.line, "a line of text is too long: over %d words", maxLineWords)
			break
		}
	}
	return line
}

func (l textLine) join(separator string) string {
	words := make([]string, len(l))
	for i, t := range l {
		words[i] = t.String()
	}
	return strings.Join(words, separator)
}

func (l textLine) quoted() string { return token{text: l.join(" ")}.quoted() }

func (l textLine) isFence() bool { return len(l) == 1 && strings.HasPrefix(l[0].text, "```") }

// patterns are compiled on first use, so that contest input never pays for them.
var patterns = sync.OnceValue(func() (p struct{ numbering, prose *regexp.Regexp }) {
	p.numbering = regexp.MustCompile(`^(#+\d+|\d+\.)$`)
	p.prose = regexp.MustCompile(`[A-Za-z]{2}|[^\x00-\x7f]`)
	return p
})

// isPicture reports whether the line is, or was meant to be, a picture's row.
func (l textLine) isPicture() bool {
	text := strings.ToUpper(l.join(""))
	count := func(c string) int { return strings.Count(text, c) }
	floor, cells := count(".")+count("#"), utf8.RuneCountInString(text)
	known := floor + count("S") + count("G")
	if known == cells || floor > 0 && 2*known >= cells {
		return known == cells || !patterns().numbering.MatchString(text)
	}
	symbols := map[rune]bool{} // S, G and two more: a row drawn in other characters
	for _, r := range text {
		symbols[r] = true
	}
	return count("S") == 1 && count("G") == 1 && len(symbols) <= 4
}

// isTitle reports whether the line can be skipped: it has no numbers, or it has
// words and too few numbers for a board.
func (l textLine) isTitle() bool {
	numbers := 0
	for _, t := range l {
		if t.kind == number {
			numbers++
		}
	}
	text := l.join(" ")
	return numbers == 0 || numbers < 4 && (patterns().prose.MatchString(text) || text[0] == '#')
}
