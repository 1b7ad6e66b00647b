package language

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/curling/curling/internal/run/process"
)

const compileTime, compileMemory = time.Minute, 2 << 30

// A CompileError has the words with which a compiler refused a source. A compiler that was
// stopped, or could not work, gives another kind of error.
type CompileError struct{ Words string }

func (e *CompileError) errorCount() int { return strings.Count(e.Words, "error") }

func (e *CompileError) Error() string { return e.Words }

// A Program is a source, built.
type Program struct {
	*Language
	Setup
	Files    []File // that were compiled, the entry point first
	Others   []File // that lie beside them
	Warnings []Finding
	Work     string // the scratch folder
	Class    string // the Java class that has the main method

	home      string
	tools     map[string]string // the path of each
	standard  string            // its flags
	allErrors string            // see Language
	names     []string          // of the Files, in Work

	compilerReads, compilerEnv []string // in a sandbox
}

// Build compiles the source. Call Remove on the result. An error that is no
// *CompileError is not the source's fault.
func (s *Source) Build(ctx context.Context, setup Setup) (*Program, error) {
	if err := s.checkJavaMain(ctx, setup); err != nil {
		return nil, err
	}
	standards := s.standards
	if standards == nil {
		standards = []standard{{}}
	}
	var shown *CompileError // the shortest list of errors under a standard of today
	for _, standard := range standards {
		p, err := s.buildAs(ctx, setup, standard.flags)
		if err == nil {
			if standard.isOld {
				p.Warnings = slices.Insert(p.Warnings, 0, p.oldStandardWarning(shown))
			}
			return p, nil
		}
		refusal, ok := errors.AsType[*CompileError](err)
		if !ok {
			return nil, err
		}
		if shown == nil || !standard.isOld && refusal.errorCount() < shown.errorCount() {
			shown = refusal
		}
	}
	return nil, shown
}

// buildAs tries each set of files under one standard. If none compiles, it returns the second set's
// error, since the entry point alone may only lack what the helpers beside it define.
func (s *Source) buildAs(ctx context.Context, setup Setup, standard string) (*Program, error) {
	var shown error
	for i, set := range s.builds {
		p := &Program{Language: s.Language, home: s.home, standard: standard, Setup: setup}
		err := p.load(s.files, set)
		if err == nil {
			err = p.build(ctx)
		}
		if err == nil {
			return p, nil
		}
		if !errors.As(err, new(*CompileError)) {
			return nil, err
		}
		if i < 2 {
			shown = err
		}
	}
	return nil, shown
}

// load reads the files, of which the given set is to be compiled.
func (p *Program) load(files, set []string) error {
	isCompiled := map[string]bool{}
	for _, name := range set {
		isCompiled[name] = true
	}
	for _, name := range files {
		if !isCompiled[name] && !p.IsC() && !p.findsModules {
			continue
		}
		f, err := p.read(p.home, name)
		switch {
		case err != nil:
			return err
		case isCompiled[name]:
			p.Files = append(p.Files, f)
		default:
			p.Others = append(p.Others, f)
		}
	}
	return nil
}

// Rebuild builds other files in the way that the program was built.
func (p *Program) Rebuild(ctx context.Context, files []File) (*Program, error) {
	other := &Program{Language: p.Language, Files: files, home: p.home, Others: p.Others, standard: p.standard, Setup: p.Setup}
	return other, other.build(ctx)
}

func (p *Program) build(ctx context.Context) (err error) {
	if p.tools, err = p.findTools(ctx); err != nil {
		return err
	}
	if p.Work, err = os.MkdirTemp("", "curling-build-"); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			p.Remove()
		}
	}()
	for i, f := range slices.Concat(p.Files, p.Others) {
		name := p.nameInWork(f, i)
		if err := Write(p.Work, name, f.Text); err != nil {
			return err
		}
		if i < len(p.Files) {
			p.names = append(p.names, name)
		}
	}
	if err := p.askCompiler(ctx); err != nil {
		return err
	}
	headerFlags, err := p.Headers.flags(ctx, p)
	if err != nil {
		return err
	}
	if err := p.admitGoLibrary(ctx); err != nil {
		return err
	}
	words, err := p.compileBy(ctx, append(p.Fill(p.compile, 0), headerFlags...))
	p.Warnings = p.compilerWarnings(words)
	if err == nil && p.Name == Java {
		p.Class, err = mainClass(filepath.Join(p.Work, "classes"))
	}
	return err
}

// Write writes a file in a scratch folder, and makes the folders on the way to it.
func Write(dir, name, text string) error {
	path := filepath.Join(dir, name)
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	return os.WriteFile(path, []byte(text), 0o666)
}

// Remove deletes all that was built. It also tidies up after Ctrl-C, so it has a time limit of its own.
func (p *Program) Remove() {
	const allowed = 3 * time.Second
	ctx, cancel := context.WithTimeout(context.Background(), allowed)
	defer cancel()
	process.RemoveFolder(ctx, p.Work)
}

// compileBy runs a command, and returns what it said.
func (p *Program) compileBy(ctx context.Context, command []string) (string, error) {
	o, err := p.Compile(ctx, p.Work, process.Job{Command: command})
	words := strings.TrimSpace(ValidText(string(o.Output[:min(len(o.Output), 2000)]) + o.Errors))
	switch {
	case err != nil || o.Succeeded():
		return words, err
	case o.SandboxLimit != "":
		return "", fmt.Errorf("the sandbox stopped the compiler: it %s", o.SandboxLimit)
	case o.TimedOut || o.OverMemory:
		return "", fmt.Errorf("the compiler was stopped: it has %v and %d GiB", compileTime, compileMemory>>30)
	case o.Killer != "" || firstHint(shortages, words) != "":
		return "", fmt.Errorf("the compiler could not finish: %.300s", strings.TrimSpace(o.Killer+" "+words))
	}
	return "", &CompileError{Words: words}
}
