package scan

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota // or of as much as can be read; see cursor.broken
	endOfLine
	number
	word
)

// A token is a run of characters between separators, or the end of a line.
type token struct {
	kind  tokenKind
	first bool // on its line
	value int  // of a number; huge ones are held at hugeNumber
	line  int
	// text is empty for a plain number below 100, which saves allocating. At the
	// end of a line that has a word, it is that line.
	text string
}

const (
	hugeNumber    = 1 << 20
	maxTokenBytes = 1000
	maxTitleBytes = 2000 // of a longer line the start is kept
)

func (t token) ends() bool   { return t.kind <= endOfLine }
func (t token) isCell() bool { return t.kind == number && t.value <= 3 && t.text == "" }

func (t token) String() string {
	if t.text == "" {
		return strconv.Itoa(t.value)
	}
	return t.text
}

// isPackedRow reports whether the token is cells with no spaces between them.
func (t token) isPackedRow() bool {
	return t.kind == number && !t.isCell() && strings.Trim(t.String(), contestCells) == ""
}

// quoted returns text as it can safely be shown in a message.
func quoted(text string) string {
	if utf8.RuneCountInString(text) > 30 {
		return fmt.Sprintf("%.30q...", text)
	}
	return strconv.Quote(text)
}

// separates reports whether r parts tokens: any space, what spreadsheets put
// around cells, and the invisible marks that editors and web pages leave.
func separates(r rune) bool {
	switch r {
	case ' ', '\t', ',', ';', '"', '，', '、', '；', '\ufeff', '\u200b', '\u200e', '\u200f', '\x1a':
		return true
	}
	return r != '\n' && r != '\r' && unicode.IsSpace(r)
}

// next takes a token. The end of the text stays.
func (s *Scanner) next() token {
	t := s.peek(0)
	if t.kind == endOfText {
		return t
	}
	if !t.ends() {
		s.lastLine = t.line
	}
	s.taken++
	if s.taken == len(s.ahead) {
		s.ahead, s.taken = s.ahead[:0], 0
	}
	return t
}

// peek returns the token that lies i tokens ahead.
func (s *Scanner) peek(i int) token {
	for len(s.ahead) <= s.taken+i {
		s.ahead = append(s.ahead, s.lex())
	}
	return s.ahead[s.taken+i]
}

func (s *Scanner) skipLineEnds() {
	for s.peek(0).kind == endOfLine {
		s.next()
	}
}

// rune returns the character at pos, with size 0 at the end of the text.
func (s *Scanner) rune() (r rune, size int) {
	if s.pos < len(s.text) && s.text[s.pos] < utf8.RuneSelf {
		return rune(s.text[s.pos]), 1
	}
	for !utf8.FullRune(s.text[s.pos:]) {
		if !s.fill() {
			s.exhausted()
			break
		}
	}
	return utf8.DecodeRune(s.text[s.pos:])
}

func (s *Scanner) lex() token {
	s.word = s.word[:0]
	for s.broken == nil {
		r, size := s.rune()
		afterCR := s.afterCR
		s.afterCR = false
		switch {
		case r >= '0' && r <= '9':
			s.word = append(s.word, byte(r))
		case size == 0 || r == '\n' || r == '\r' || separates(r):
			if len(s.word) > 0 {
				return s.wordToken()
			}
			if size == 0 {
				return token{kind: endOfText, line: s.line, text: s.lineText()}
			}
			if r == '\r' || r == '\n' && !afterCR {
				return s.endLine(r)
			}
		case r < ' ' || r == '\x7f':
			s.broken = s.faultf(s.line, "this is a binary file, not text (it has the byte 0x%02x); save it as UTF-8", r)
		case r >= '０' && r <= '９':
			s.word = append(s.word, byte(r-'０'+'0'))
		default:
			s.word = append(s.word, s.text[s.pos:s.pos+size]...)
		}
		if len(s.raw) < maxTitleBytes {
			s.raw = append(s.raw, s.text[s.pos:s.pos+size]...)
		}
		s.pos += size
		if len(s.word) > maxTokenBytes {
			s.broken = s.faultf(s.line, "a token is too long: over %d bytes without a space", maxTokenBytes)
		}
	}
	return token{kind: endOfText, line: s.line}
}

// endLine takes a line end without waiting to see whether a line feed follows.
func (s *Scanner) endLine(r rune) token {
	t := token{kind: endOfLine, line: s.line, text: s.lineText()}
	s.pos++
	s.afterCR = r == '\r'
	if s.afterCR && s.pos < len(s.text) && s.text[s.pos] == '\n' {
		s.pos++
		s.afterCR = false
	}
	s.line++
	s.midLine, s.wordy, s.raw = false, false, s.raw[:0]
	return t
}

// lineText returns the line so far, if it has a word.
func (s *Scanner) lineText() string {
	if !s.wordy {
		return ""
	}
	return strings.TrimSpace(string(s.raw))
}

func (s *Scanner) wordToken() token {
	t := tokenOf(s.word)
	t.first, t.line = !s.midLine, s.line
	s.midLine, s.wordy = true, s.wordy || t.kind == word
	return t
}

func tokenOf(text []byte) token {
	t, digits, sign := token{kind: number}, text, 1
	if len(digits) > 1 && digits[0] == '-' {
		digits, sign = digits[1:], -1
	}
	for _, c := range digits {
		if c < '0' || c > '9' {
			t.kind = word
			break
		}
		t.value = min(t.value*10+int(c-'0'), hugeNumber)
	}
	t.value *= sign
	if t.kind == word || len(text) > 2 || len(text) == 2 && t.value < 10 {
		t.text = string(text)
	}
	return t
}
