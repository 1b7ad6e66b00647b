package scan

import (
	"fmt"
	"strconv"
	"unicode"
	"unicode/utf8"
)

type tokenKind uint8

const (
	endOfText tokenKind = iota // also follows any fault in a token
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
	text  string // empty for a plain number below 100, which saves allocating
}

const (
	hugeNumber    = 1 << 20
	maxTokenBytes = 1000
)

func (t token) ends() bool   { return t.kind <= endOfLine }
func (t token) isCell() bool { return t.kind == number && t.value <= 3 && t.text == "" }

func (t token) String() string {
	if t.text == "" {
		return strconv.Itoa(t.value)
	}
	return t.text
}

// quoted returns the token as it can safely be shown in a message.
func (t token) quoted() string {
	if text := t.String(); utf8.RuneCountInString(text) > 30 {
		return fmt.Sprintf("%.30q...", text)
	}
	return strconv.Quote(t.String())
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

// next takes a token.
func (s *Scanner) next() token {
	if s.aheadLen == 0 {
		return s.lex()
	}
	t := s.ahead[0]
	s.aheadLen = copy(s.ahead[:], s.ahead[1:s.aheadLen])
	return t
}

// peek returns the token that lies i tokens ahead.
func (s *Scanner) peek(i int) token {
	for s.aheadLen <= i {
		s.ahead[s.aheadLen] = s.lex()
		s.aheadLen++
	}
	return s.ahead[i]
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
	for s.err == nil {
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
				return token{kind: endOfText, line: s.line}
			}
			if r == '\r' || r == '\n' && !afterCR {
				return s.endLine(r)
			}
		case r < ' ' || r == '\x7f':
			s.err = s.faultf(s.line, "this is a binary file, not text (it has the byte 0x%02x); save it as UTF-8", r)
		case r >= '０' && r <= '９':
			s.word = append(s.word, byte(r-'０'+'0'))
		default:
			s.word = append(s.word, s.text[s.pos:s.pos+size]...)
		}
		if s.pos += size; len(s.word) > maxTokenBytes {
			s.err = s.faultf(s.line, "a token is too long: over %d bytes without a space", maxTokenBytes)
		}
	}
	return token{kind: endOfText, line: s.line}
}

// endLine takes a line end without waiting to see whether a line feed follows.
func (s *Scanner) endLine(r rune) token {
	s.pos++
	if s.afterCR = r == '\r'; s.afterCR && s.pos < len(s.text) && s.text[s.pos] == '\n' {
		s.pos++
		s.afterCR = false
	}
	s.line++
	s.midLine = false
	return token{kind: endOfLine, line: s.line - 1}
}

func (s *Scanner) wordToken() token {
	t := token{kind: number, first: !s.midLine, line: s.line}
	s.midLine = true
	digits, sign := s.word, 1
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
	if t.kind == word || len(s.word) > 2 || len(s.word) == 2 && t.value < 10 {
		t.text = string(s.word)
	}
	return t
}
