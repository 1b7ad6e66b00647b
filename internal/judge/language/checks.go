package language

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/judge/process"
)

// A Finding is a line of the source that a compiler or a sanitizer faults.
type Finding struct {
	File    string `json:"file"`
	Line    int    `json:"line"`
	Message string `json:"message"`
	Code    string `json:"code"`
}

// What follows FILE:LINE in each kind of complaint.
const (
	compilerWarning = `(?::\d+)?: warning: (.*?) \[-W(?:return-type|uninitialized|array-bounds|aggressive-loop-optimizations)`
	undefinedStep   = `(?::\d+)?: runtime error: (.*)`
	stackFrame      = `()`
)

// findings returns the first complaint of a kind about each line of the source.
func (p *Program) findings(text, kind string) (found []Finding) {
	var names []string
	for _, name := range p.files {
		names = append(names, regexp.QuoteMeta(name))
	}
	seen := map[string]bool{}
	for _, match := range regexp.MustCompile(`(?m)(?:^|[ /\\])(`+strings.Join(names, "|")+`):(\d+)`+kind).FindAllStringSubmatch(text, -1) {
		f := Finding{File: match[1], Message: match[3]}
		f.Line, _ = strconv.Atoi(match[2])
		source, _ := os.ReadFile(filepath.Join(p.home, f.File)) // without it the line is only named
		if lines := strings.Split(string(source), "\n"); f.Line > 0 && f.Line <= len(lines) {
			f.Code = strings.TrimSpace(lines[f.Line-1])
		}
		if place := match[1] + match[2]; !seen[place] {
			seen[place], found = true, append(found, f)
		}
	}
	return found
}

// A Checker runs a job on the build with sanitizers, and returns what they found.
type Checker func(context.Context, process.Job) ([]Finding, error)

// Checker builds the program with sanitizers. It returns nil if the language or
// this compiler has none.
func (p *Program) Checker(ctx context.Context) (Checker, error) {
	const out = "checked.exe"
	if p.checked == "" {
		return nil, nil
	}
	if _, err := p.compileBy(ctx, p.checked, out); errors.As(err, new(*CompileError)) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return func(ctx context.Context, job process.Job) ([]Finding, error) {
		job.Command = []string{filepath.Join(p.work, out)}
		o, err := p.runApart(ctx, job)
		if found := p.findings(o.Errors, undefinedStep); len(found) > 0 {
			return found, err
		}
		return p.badAddress(o.Errors), err
	}, nil
}

var addressFaults = map[string]string{
	"stack-overflow": "the stack overflows: the recursion does not end, or a local array is too large",
	"SEGV":           "it reads or writes memory that is not its own (SEGV)",
	"ABRT":           "it aborts",
}

// badAddress returns the innermost line of the source in AddressSanitizer's report.
func (p *Program) badAddress(text string) []Finding {
	before, report, _ := strings.Cut(text, "ERROR: AddressSanitizer: ")
	frames := p.findings(report, stackFrame)
	if len(frames) == 0 {
		return nil
	}
	kind, _, _ := strings.Cut(report, " ")
	f := &frames[0]
	switch f.Message = addressFaults[kind]; {
	case strings.HasSuffix(kind, "buffer-overflow") || strings.HasSuffix(kind, "buffer-underflow"):
		f.Message = "an index is out of range (" + kind + ")"
	case strings.Contains(before, "__n < this->size()"):
		f.Message = "an index is out of range (of a container)"
	case f.Message == "":
		f.Message = kind
	}
	return frames[:1]
}
