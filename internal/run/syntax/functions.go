package syntax

import "slices"

// A Function is a definition. Its numbers are indices of tokens.
type Function struct {
	Name             string
	First, Last      int // of the whole definition
	Parameters, Body int // the ( before its parameters, and the { or : after them
}

// Functions returns the functions of C, C++ or Java, and the lambdas that are given a name.
func (ts Tokens) Functions() (found []Function) {
	outerEnd := 0
	for i := 1; i < len(ts); i++ {
		name := i - 1
		if isLambda := ts.Is(i-4, "=") && ts.Is(i-3, "[") && ts.Is(i-1, "]") && i >= 5; isLambda {
			name = i - 5
		} else if i < outerEnd {
			continue
		}
		if !ts.Is(i, "(") || !ts[name].IsName() || ts.Is(name-1, "new", "define") {
			continue
		}
		body := ts.Closer(i) + 1
		if ts.Is(body, "const", "throws", "->", "mutable", "noexcept") {
			for body < len(ts) && !ts.Is(body, "{", ";") {
				body++
			}
		}
		if !ts.Is(body, "{") {
			continue
		}
		first := name
		for first > 0 && !ts.Is(first-1, ";", "{", "}", ":") && !ts.Is(ts.lineStart(first-1), "#") {
			first--
		}
		found = append(found, Function{ts[name].Text, first, ts.Closer(body), i, body})
		outerEnd = max(outerEnd, ts.Closer(body))
	}
	return found
}

// lineStart returns the first token on the line of token i.
func (ts Tokens) lineStart(i int) int {
	first, _ := slices.BinarySearchFunc(ts, ts[i].Line, func(t Token, line int) int { return t.Line - line })
	return first
}

// pythonFunctions returns the functions that are not indented, and have no decorator.
func (ts Tokens) pythonFunctions(text string) (found []Function) {
	inFirstColumn := func(i int) bool { return ts[i].Start == 0 || text[ts[i].Start-1] == '\n' }
	for i := range ts {
		if !ts.Is(i, "def") || !ts.Is(i+2, "(") || !inFirstColumn(i) || i > 0 && ts.Is(ts.lineStart(i-1), "@") {
			continue
		}
		f := Function{Name: ts[i+1].Text, First: i, Last: ts.Closer(i + 2), Parameters: i + 2, Body: ts.Closer(i+2) + 1}
		for f.Last+1 < len(ts) && !inFirstColumn(f.Last+1) {
			f.Last++
		}
		found = append(found, f)
	}
	return found
}

// Mentions has, for each name of a function, the words in its definitions.
type Mentions map[string][]string

// Add notes the words of a function.
func (m Mentions) Add(name string, words Tokens) {
	for _, t := range words {
		m[name] = append(m[name], t.Text)
	}
}

// From returns all words that the named function leads to, through any others.
func (m Mentions) From(name string) map[string]bool {
	reached := map[string]bool{}
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		for _, word := range m[queue[0]] {
			if !reached[word] {
				reached[word], queue = true, append(queue, word)
			}
		}
	}
	return reached
}
