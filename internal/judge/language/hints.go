package language

import "regexp"

// hints name causes that the words of a compiler or an interpreter hide.
var hints = []struct{ pattern, sentence string }{
	{`(stdafx|pch)\.h.*(No such file|not found)`, "stdafx.h and pch.h exist only in a Visual Studio project: remove that #include."},
	{`(undefined|undeclared|not declared|implicit).*scanf_s|scanf_s.*not declared`, "scanf_s exists only in Visual Studio: use scanf."},
	{`Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined|'map' object is not subscriptable|Did you mean print\(`,
		"This looks like Python 2, but it is run as Python 3: write print(x), input(), range() and list(map(...))."},
}

// Hint returns a sentence on what a compiler or an interpreter said, or "".
func Hint(words string) string {
	for _, h := range hints {
		if regexp.MustCompile(h.pattern).MatchString(words) {
			return h.sentence
		}
	}
	return ""
}

// Redirection returns where the program reopens its standard output, if it does.
func (p *Program) Redirection() (Finding, bool) {
	for _, f := range p.Files {
		tokens := p.Tokens(f.Text)
		for i, t := range tokens {
			if t.Text == "freopen" && tokens.Is(i+1, "(") && tokens.Is(tokens.Closer(i+1)-1, "stdout") {
				return Finding{File: f.Name, Line: t.Line}, true
			}
		}
	}
	return Finding{}, false
}
