package language

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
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
	*Language
	Files    []File // that were compiled, the entry point first
	Warnings []Finding
	Work     string // the scratch folder

	home     string
	others   []File // that lie beside them
	standard string
	headers  *Headers
	names    []string // of the Files, in Work
	class    string
}

// Build compiles the source. Call Remove on the result. An error that is no
// *CompileError is not the source's fault. The headers may be nil.
func (s *Source) Build(ctx context.Context, headers *Headers) (*Program, error) {
	if err := s.findTools(); err != nil {
		return nil, err
	}
	if len(s.files) > maxSources {
		return nil, &CompileError{fmt.Sprintf("there are over %d source files", maxSources)}
	}
	var first error
	for _, standard := range slices.Compact([]string{s.standard, s.oldStandard}) {
		for _, set := range s.builds {
			p := &Program{Language: s.Language, home: s.home, standard: standard, headers: headers}
			err := p.load(s.files, set)
			if err == nil {
				err = p.build(ctx)
			}
			if err == nil && standard != s.standard {
				p.Warnings = append(p.oldStandardWarning(first), p.Warnings...)
			}
			if err == nil {
				return p, nil
			}
			if !errors.As(err, new(*CompileError)) {
				return nil, err
			}
			first = cmp.Or(first, err)
		}
	}
	return nil, first
}

// load reads the files, of which the given set is to be compiled.
func (p *Program) load(files, set []string) error {
	for _, name := range files {
		f, err := p.read(p.home, name)
		switch {
		case slices.Contains(set, name) && err != nil:
			return err
		case slices.Contains(set, name):
			p.Files = append(p.Files, f)
		case err == nil && (p.IsC() || p.isScript):
			p.others = append(p.others, f)
		}
	}
	return nil
}

// Rebuild builds other files in the way that the program was built.
func (p *Program) Rebuild(ctx context.Context, files []File) (*Program, error) {
	other := &Program{Language: p.Language, Files: files, home: p.home, others: p.others, standard: p.standard, headers: p.headers}
	return other, other.build(ctx)
}

func (p *Program) build(ctx context.Context) (err error) {
	if p.Work, err = os.MkdirTemp("", "curling-build-"); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			p.Remove()
		}
	}()
	for i, f := range slices.Concat(p.Files, p.others) {
		name := p.nameInWork(f, i)
		path := filepath.Join(p.Work, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(f.Text), 0o666)); err != nil {
			return err
		}
		if i < len(p.Files) {
			p.names = append(p.names, name)
		}
	}
	words, err := p.compileBy(ctx, p.compile+p.headers.flag(ctx, p), "program.exe")
	p.Warnings = p.compilerWarnings(words)
	if err == nil && p.Name == Java {
		p.class, err = mainClass(filepath.Join(p.Work, "classes"))
	}
	return err
}

// Remove deletes all that was built.
func (p *Program) Remove() { _ = os.RemoveAll(p.Work) }

// Flags returns what a compiler of C or C++ needs to read the program: its standard,
// and where its headers are.
func (p *Program) Flags() []string {
	flags := append(strings.Fields(p.standard), "-DONLINE_JUDGE")
	for _, f := range slices.Concat(p.Files, p.others) {
		if dir := filepath.Join(p.Work, filepath.Dir(f.Name)); !slices.Contains(flags, dir) {
			flags = append(flags, "-idirafter", dir)
		}
	}
	return slices.Concat(flags, []string{"-iquote", p.Work, "-idirafter", p.home}, stackFlags())
}

// compileBy runs a command, and returns what it said.
func (p *Program) compileBy(ctx context.Context, template, out string) (string, error) {
	o, err := p.runIn(ctx, p.Work, process.Job{Command: p.fill(template, out, 0), Time: compileTime, Memory: compileMemory})
	words := strings.TrimSpace(ValidText(string(o.Output[:min(len(o.Output), 2000)]) + o.Errors))
	switch {
	case err != nil || o.Succeeded():
		return words, err
	case o.TimedOut || o.OverMemory:
		words += fmt.Sprintf("\nThe compiler was stopped: it has %v and %d GiB.", compileTime, compileMemory>>30)
	case strings.Contains(words, "No space left on device") || o.Killer != "":
		return "", fmt.Errorf("the compiler could not finish: %s %s", o.Killer, words)
	}
	return "", &CompileError{strings.TrimSpace(words)}
}

func (p *Program) fill(template, out string, memory int64) (command []string) {
	for word := range strings.FieldsSeq(template) {
		switch word {
		case "SOURCES":
			for _, name := range p.names {
				command = append(command, "."+string(filepath.Separator)+name) // so that none is taken for a flag
			}
		case "FLAGS":
			command = append(command, p.Flags()...)
		case "MAIN":
			command = append(command, filepath.Join(p.Work, p.names[0]))
		case "OUT":
			command = append(command, filepath.Join(p.Work, out))
		case "HEADERS":
			command = append(command, p.headers.dir)
		default:
			command = append(command, strings.NewReplacer("WORK", p.Work, "CLASS", p.class, "MEMORY", fmt.Sprint(memory)).Replace(word))
		}
	}
	return command
}

// Class returns the Java class that has the main method.
func (p *Program) Class() string { return p.class }

// mainClass returns the compiled class that has a main method: the one called Main, if there are several.
func mainClass(dir string) (string, error) {
	_, names, err := List(dir)
	names = slices.DeleteFunc(names, func(name string) bool {
		code, _ := os.ReadFile(filepath.Join(dir, name)) // then it is passed over
		return !strings.Contains(string(code), "\x00\x04main")
	})
	if err != nil || len(names) == 0 {
		return "", &CompileError{"no class has a main method"}
	}
	name := names[max(0, slices.IndexFunc(names, isCalledMain))]
	if !isCalledMain(name) { // an inner class may merely mention the method
		name = slices.MinFunc(names, func(a, b string) int { return strings.Count(a, "$") - strings.Count(b, "$") })
	}
	return strings.ReplaceAll(strings.TrimSuffix(filepath.ToSlash(name), ".class"), "/", "."), nil
}

// Command returns what runs the program under a limit on memory.
func (p *Program) Command(memory int64) []string { return p.fill(p.run, "program.exe", memory) }

// Run runs the program in a new, empty folder, in place of the job's own command.
func (p *Program) Run(ctx context.Context, job process.Job) (process.Outcome, error) {
	job.Command = p.Command(job.Memory)
	return p.runApart(ctx, job)
}

func (p *Program) runApart(ctx context.Context, job process.Job) (process.Outcome, error) {
	dir, err := os.MkdirTemp(p.Work, "run-")
	if err != nil {
		return process.Outcome{}, err
	}
	defer os.RemoveAll(dir)
	return p.runIn(ctx, dir, job)
}

// RunIn runs a job in a folder, with the environment that programs get.
func RunIn(ctx context.Context, dir string, job process.Job) (process.Outcome, error) {
	job.Dir, job.Env = dir, slices.Concat(environment, []string{"TMPDIR=" + dir})
	return job.Run(ctx)
}

// runIn also words standard error with the user's names for the files.
func (p *Program) runIn(ctx context.Context, dir string, job process.Job) (process.Outcome, error) {
	o, err := RunIn(ctx, dir, job)
	if o.Errors == "" {
		return o, err
	}
	separator := string(filepath.Separator)
	var names []string
	for i, name := range p.names {
		for _, prefix := range []string{p.Work + separator + "." + separator, p.Work + separator, "." + separator, ""} {
			names = append(names, prefix+name, p.Files[i].Name)
		}
		names = append(names, "("+filepath.Base(name), "("+p.Files[i].Name) // as in Java's stack traces
	}
	o.Errors = strings.NewReplacer(append(names, p.Work+separator, "")...).Replace(o.Errors)
	return o, err
}
