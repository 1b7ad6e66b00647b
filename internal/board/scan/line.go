package scan

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const maxLineWords = 500

// A line is the tokens up to the next line end.
type line struct {
	tokens []token
	number int
	raw    string // as it was typed, if it has a word
}

// peekLine returns the rest of the line, or its first maxLineWords+1 tokens.
func (s *Scanner) peekLine() line {
	n := 0
	for n <= maxLineWords && !s.peek(n).ends() {
		n++
	}
	return line{raw: s.peek(n).text, tokens: slices.Clone(s.ahead[s.taken:][:n]), number: s.peek(0).line}
}

// take passes over the line that peekLine returned, and its end.
func (s *Scanner) take(l line) {
	for range len(l.tokens) + 1 {
		s.next()
	}
}

func (l line) join(separator string) string {
	all := make([]string, len(l.tokens))
	for i, t := range l.tokens {
		all[i] = t.String()
	}
	return strings.Join(all, separator)
}

func (l line) text() string { return cmp.Or(l.raw, l.join(" ")) }

func (l line) quoted() string { return quoted(l.text()) }

// cells returns the characters, but for separators and the marks that only change
// how an emoji looks.
func (l line) cells() []rune {
	return slices.DeleteFunc([]rune(l.join("")), func(r rune) bool {
		return r > unicode.MaxASCII && unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf)
	})
}

func (l line) numbers() int {
	return count(l.tokens, func(t token) bool { return t.kind == number })
}

func (l line) isCells() bool { return count(l.tokens, token.isCell) == len(l.tokens) }

func (l line) isTerminator() bool { return len(l.tokens) == 2 && l.join(" ") == "0 0" }

// evenlySpaced reports whether spaces stand between all characters, or none.
func (l line) evenlySpaced() bool { return len(l.tokens) == 1 || len(l.tokens) == len(l.cells()) }

// hasOnly reports whether the line has characters, and all are of the given set.
func (l line) hasOnly(set string) bool {
	cells := string(l.cells())
	return cells != "" && strings.Trim(cells, set) == ""
}

// touches reports whether the other line is directly below.
func (l line) touches(below line) bool { return l.number > 0 && l.number+1 == below.number }

func count[T any](items []T, wanted func(T) bool) (n int) {
	for _, item := range items {
		if wanted(item) {
			n++
		}
	}
	return n
}
