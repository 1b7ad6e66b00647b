package language

import (
	"context"
	"errors"
	"regexp"

	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/run/syntax"
)

// hints name causes that the words of a compiler or an interpreter hide.
var hints = []struct{ pattern, sentence string }{
	{`(stdafx|pch)\.h.*(No such file|not found)`, "stdafx.h and pch.h exist only in a Visual Studio project: remove that #include."},
	{`(?i)(conio|windows)\.h.*(No such file|not found)`, "$1.h exists only on Windows: remove that #include, and the calls that need it."},
	{`(undefined|undeclared|not declared|implicit).*scanf_s|scanf_s.*not declared`, "scanf_s exists only in Visual Studio: use scanf."},
	{`Missing parentheses in call to 'print'|name '(raw_input|xrange)' is not defined|'map' object is not subscriptable|Did you mean print\(`,
		"This looks like Python 2, but it is run as Python 3: write print(x), input(), range() and list(map(...))."},
}

// Hint returns a sentence on what a compiler or an interpreter said, or "".
func Hint(words string) string {
	for _, h := range hints {
		pattern := regexp.MustCompile(h.pattern)
		if match := pattern.FindString(words); match != "" {
			return pattern.ReplaceAllString(match, h.sentence)
		}
	}
	return ""
}

// CodeThatRuns returns the files with spaces for what is compiled out or never called.
func (p *Program) CodeThatRuns(ctx context.Context) (files []File, err error) {
	texts := make([]string, len(p.Files))
	for i, f := range p.Files {
		texts[i] = f.Text
		if p.IsC() && err == nil {
			texts[i], err = syntax.WithoutInactive(f.Text, func(marked string) (string, error) {
				job := process.Job{Command: p.Fill(p.preprocess, 0), Input: []byte(marked), Tool: true}
				o, err := p.Compile(ctx, p.Work, job)
				if err == nil && !o.Succeeded() {
					err = errors.New("the preprocessor failed")
				}
				return string(o.Output), err
			})
		}
	}
	for _, f := range p.Others { // these may call what the files define
		texts = append(texts, f.Text)
	}
	for i, text := range syntax.WithoutUnused(texts, p.Name == Python)[:len(p.Files)] {
		files = append(files, File{p.Files[i].Name, text})
	}
	return files, err
}
