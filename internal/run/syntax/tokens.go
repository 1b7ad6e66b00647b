// Package syntax reads just enough of a source file to find its tokens and its functions.
package syntax

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A Token is a word, a number, a string or an operator of a source file.
type Token struct {
	Text        string
	Start, Line int // in bytes from 0, and in lines from 1
}

// End returns the offset after the token.
func (t Token) End() int { return t.Start + len(t.Text) }

// IsName reports whether the token is an identifier, and no keyword or built-in type.
func (t Token) IsName() bool {
	first, _ := utf8.DecodeRuneInString(t.Text)
	return (first == '_' || unicode.IsLetter(first)) && !strings.Contains(keywords, " "+t.Text+" ")
}

const keywords = " if else for while do switch case default break continue return goto sizeof new delete try catch throw throws" +
	" void int long short char bool boolean float double signed unsigned auto const static final register inline extern" +
	" struct class enum union typedef template typename using namespace public private protected operator this true false null" +
	" def elif in is not and or pass global nonlocal lambda True False None except with as yield define "

// The first group of each pattern is what is no token: comments, includes and imports.
var (
	cLexer = lexer(`//` + restOfLine + `|/\*.*?\*/|` +
		`(?m:^[ \t]*#[ \t]*(?:include|pragma|if|el|endif))` + restOfLine + `|` +
		`(?m:^[ \t]*(?:import|package)\s)` + restOfStatement)
	pythonLexer = lexer(`#[^\n]*|(?m:^[ \t]*(?:import|from)\s)` + restOfStatement)
)

const (
	restOfLine      = `(?:\\\r?\n|[^\n])*`
	restOfStatement = `[^;\n]*;?` // code may follow an import on the same line
)

func lexer(skipped string) func() *regexp.Regexp {
	const strings = `""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	const others = `\d[\w.]*|[\pL\pN_]+|->|::|<<|>>|//|\*\*|&&|\|\||\+\+|--|[-+*/%<>=!&|^]=|\S`
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)(` + skipped + `)|` + strings + `|` + others) })
}

// Tokens is a source file, cut up.
type Tokens []Token

// Cut cuts up a file of Python, or else of a language that is spelt like C.
func Cut(text string, python bool) (tokens Tokens) {
	pattern := cLexer
	if python {
		pattern = pythonLexer
	}
	line, counted := 1, 0
	for _, match := range pattern().FindAllStringSubmatchIndex(text, -1) {
		line, counted = line+strings.Count(text[counted:match[0]], "\n"), match[0]
		if skipped := match[2] >= 0; !skipped {
			tokens = append(tokens, Token{text[match[0]:match[1]], match[0], line})
		}
	}
	return tokens
}

// Is reports whether there is a token i, and it is one of those given.
func (ts Tokens) Is(i int, texts ...string) bool {
	return i >= 0 && i < len(ts) && slices.Contains(texts, ts[i].Text)
}

// Closer returns the index of the bracket that closes token i, or else the last index.
func (ts Tokens) Closer(i int) int {
	for depth := 0; i < len(ts); i++ {
		if ts.Is(i, "(", "[", "{") {
			depth++
		} else if ts.Is(i, ")", "]", "}") {
			depth--
		}
		if depth == 0 {
			return i
		}
	}
	return len(ts) - 1
}

// Items returns the lists of tokens between the commas in the brackets that token i opens.
func (ts Tokens) Items(i int) (items []Tokens) {
	end, from := ts.Closer(i), i+1
	for at := from; at <= end; at++ {
		switch {
		case at == end || ts.Is(at, ","):
			if at > from {
				items = append(items, ts[from:at])
			}
			from = at + 1
		case ts.Is(at, "(", "[", "{"):
			at = ts.Closer(at)
		}
	}
	return items
}

// Insert returns the text with more before and after some of its tokens, which are given by index.
func (ts Tokens) Insert(text string, before, after map[int]string) string {
	var out strings.Builder
	copied := 0
	for i, t := range ts {
		out.WriteString(text[copied:t.Start] + before[i] + t.Text + after[i])
		copied = t.End()
	}
	return out.String() + text[copied:]
}
