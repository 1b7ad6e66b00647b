package language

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
var cTokens, pythonTokens = lexer(`//(?:\\\r?\n|[^\n])*|/\*.*?\*/|(?m:^[ \t]*(?:#[ \t]*(?:include|pragma|if|el|endif)|import\s|package\s)[^\n]*)`),
	lexer(`#[^\n]*|(?m:^[ \t]*(?:import|from)\s[^\n]*)`)

func lexer(skipped string) func() *regexp.Regexp {
	const strings = `""".*?"""|'''.*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`
	const others = `\d[\w.]*|[\pL\pN_]+|->|::|<<|>>|//|\*\*|&&|\|\||\+\+|--|[-+*/%<>=!&|^]=|\S`
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?s)(` + skipped + `)|` + strings + `|` + others) })
}

// Tokens is a source file, cut up.
type Tokens []Token

// Tokens cuts up a source file.
func (l *Language) Tokens(text string) (tokens Tokens) {
	pattern := cTokens
	if l.Name == Python {
		pattern = pythonTokens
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

// A Function is a definition in C, C++ or Java. Its numbers are indices of tokens.
type Function struct {
	Name                  string
	Parameters, Body, End int // the ( before its parameters, and its { and }
}

// Functions returns the functions, and the lambdas that are given a name.
func (ts Tokens) Functions() (found []Function) {
	outerEnd := 0
	for i := 1; i < len(ts); i++ {
		name := i - 1
		if isLambda := ts.Is(i-4, "=") && ts.Is(i-3, "[") && ts.Is(i-1, "]") && i >= 5; isLambda {
			name = i - 5
		} else if i < outerEnd {
			continue
		}
		if !ts.Is(i, "(") || !ts[name].IsName() {
			continue
		}
		body := ts.Closer(i) + 1
		if ts.Is(body, "const", "throws", "->", "mutable", "noexcept") {
			for body < len(ts) && !ts.Is(body, "{", ";") {
				body++
			}
		}
		if ts.Is(body, "{") {
			found = append(found, Function{ts[name].Text, i, body, ts.Closer(body)})
			outerEnd = max(outerEnd, ts.Closer(body))
		}
	}
	return found
}
