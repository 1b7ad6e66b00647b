package language

import (
	"context"
	"errors"

	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/run/syntax"
)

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
