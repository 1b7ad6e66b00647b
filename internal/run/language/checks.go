package language

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/run/process"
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
	compilerWarning = `(?::\d+)?: warning: (.*?) \[-W(?:return-type|uninitialized|array-bounds|aggressive-loop-optimizations|comment)`
	compilerError   = `(?::\d+)?: (?:fatal )?error: (.*)`
	undefinedStep   = `(?::\d+)?: runtime error: (.*)`
	stackFrame      = `()`
)

// findings returns the first complaint of a kind about each line of the source.
func (p *Program) findings(text, kind string) (found []Finding) {
	var names []string
	files := map[string]File{}
	for _, f := range slices.Concat(p.Files, p.Others) {
		names, files[f.Name] = append(names, regexp.QuoteMeta(f.Name)), f
	}
	seen := map[string]bool{}
	for _, match := range regexp.MustCompile(`(?m)(?:^|[ /\\])(`+strings.Join(names, "|")+`):(\d+)`+kind).FindAllStringSubmatch(text, -1) {
		f := Finding{File: match[1], Message: match[3]}
		f.Line, _ = strconv.Atoi(match[2])
		f.Code = files[f.File].Line(f.Line)
		if place := match[1] + match[2]; !seen[place] {
			seen[place], found = true, append(found, f)
		}
	}
	return found
}

func (p *Program) compilerWarnings(words string) []Finding {
	found := slices.DeleteFunc(p.findings(words, compilerWarning), func(f Finding) bool { return strings.Contains(f.Message, "within") })
	for i := range found {
		if strings.HasPrefix(found[i].Message, "multi-line") {
			found[i].Message += `: it ends in the byte \, as some Shift-JIS characters do, so the next line is a comment too`
		}
	}
	return found
}

// oldStandardWarning words the error that only today's standards give.
func (p *Program) oldStandardWarning(today *CompileError) Finding {
	f := Finding{File: p.Files[0].Name, Line: 1, Message: "it does not link"}
	if found := p.findings(today.Words, compilerError); len(found) > 0 {
		f = found[0]
	}
	old, _, _ := strings.Cut(p.standard, " ")
	const sentence = "this is an error with %s (%s), so it was built as the contest's old compiler would, with %s"
	f.Message = fmt.Sprintf(sentence, p.usualStandard(), f.Message, old)
	return f
}

// A Checker runs a job on the build with sanitizers, and returns what they found.
type Checker func(context.Context, process.Job) ([]Finding, error)

// Checker builds the program with sanitizers. It returns nil if the language has none,
// and a *CompileError if that build fails.
func (p *Program) Checker(ctx context.Context) (Checker, error) {
	if p.sanitize == "" {
		return nil, nil
	}
	if _, err := p.compileBy(ctx, p.Fill(p.sanitize, 0)); err != nil {
		return nil, err
	}
	return func(ctx context.Context, job process.Job) ([]Finding, error) {
		job.Command = []string{filepath.Join(p.Work, "checked.exe")}
		o, err := p.Run(ctx, job)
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
