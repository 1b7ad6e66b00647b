package language

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/curling/curling/internal/judge/process"
)

const compileTime, compileMemory = time.Minute, 2 << 30

// A CompileError has the compiler's words.
type CompileError struct{ Words string }

func (e *CompileError) Error() string { return e.Words }

// A Program is a source, built.
type Program struct {
	*Source
	Warnings []Finding

	work    string
	names   []string // of the sources, in work
	command []string
}

// Build compiles the source. Call Remove on the result. An error that is no
// *CompileError is not the source's fault.
func (s *Source) Build(ctx context.Context) (*Program, error) {
	for _, command := range []string{s.compile, s.run} {
		if tool, _, _ := strings.Cut(command, " "); tool != "OUT" {
			if _, err := exec.LookPath(tool); err != nil {
				return nil, fmt.Errorf("%s needs %s, which is not on the PATH; install it, or build the program yourself and name it after --", s.Name, tool)
			}
		}
	}
	work, err := os.MkdirTemp("", "curling-build-")
	if err != nil {
		return nil, err
	}
	p := &Program{Source: s, work: work}
	if err := p.build(ctx); err != nil {
		p.Remove()
		return nil, err
	}
	return p, nil
}

func (p *Program) build(ctx context.Context) (err error) {
	if p.names, err = p.copyTo(p.work); err != nil {
		return err
	}
	words, err := p.compileBy(ctx, p.compile, "program.exe")
	if err != nil {
		return err
	}
	p.Warnings = p.findings(words, compilerWarning)
	p.command, err = p.fill(p.run, "program.exe")
	return err
}

// Command returns what runs the program.
func (p *Program) Command() []string { return p.command }

// Remove deletes all that was built.
func (p *Program) Remove() { _ = os.RemoveAll(p.work) }

// compileBy runs a command, and returns what it said.
func (p *Program) compileBy(ctx context.Context, template, out string) (string, error) {
	command, err := p.fill(template, out)
	if err != nil {
		return "", err
	}
	o, err := p.runIn(ctx, p.work, process.Job{Command: command, Time: compileTime, Memory: compileMemory})
	words := strings.TrimSpace(string(o.Output[:min(len(o.Output), 2000)]) + o.Errors)
	switch {
	case err != nil || o.Succeeded():
		return words, err
	case o.TimedOut || o.OverMemory:
		words += fmt.Sprintf("\nThe compiler was stopped: it has %v and %d GiB.", compileTime, compileMemory>>30)
	}
	return "", &CompileError{strings.TrimSpace(words)}
}

func (p *Program) fill(template, out string) (command []string, err error) {
	for word := range strings.FieldsSeq(template) {
		switch word {
		case "SOURCES":
			for _, name := range p.names {
				command = append(command, "."+string(filepath.Separator)+name) // so that none is taken for a flag
			}
			continue
		case "MAIN":
			word, err = mainOf(p.names)
			word = filepath.Join(p.work, word)
		case "CLASS":
			word, err = mainClass(filepath.Join(p.work, "classes"))
		case "HOME":
			word = p.home
		case "OUT":
			word = filepath.Join(p.work, out)
		default:
			word = strings.Replace(word, "WORK", p.work, 1)
		}
		command = append(command, word)
	}
	return command, err
}

// Run runs the program in a new, empty folder, in place of the job's own command.
func (p *Program) Run(ctx context.Context, job process.Job) (process.Outcome, error) {
	job.Command = p.command
	return p.runApart(ctx, job)
}

func (p *Program) runApart(ctx context.Context, job process.Job) (process.Outcome, error) {
	dir, err := os.MkdirTemp(p.work, "run-")
	if err != nil {
		return process.Outcome{}, err
	}
	defer os.RemoveAll(dir)
	return p.runIn(ctx, dir, job)
}

// runIn also words standard error with the user's names for the files.
func (p *Program) runIn(ctx context.Context, dir string, job process.Job) (process.Outcome, error) {
	job.Dir, job.Env = dir, slices.Concat(environment, []string{"TMPDIR=" + dir})
	o, err := job.Run(ctx)
	separator := string(filepath.Separator)
	var names []string
	for i, name := range p.names {
		for _, prefix := range []string{p.work + separator + "." + separator, p.work + separator, "." + separator, ""} {
			names = append(names, prefix+name, p.files[i])
		}
	}
	o.Errors = strings.NewReplacer(names...).Replace(o.Errors)
	return o, err
}
