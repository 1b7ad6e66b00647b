package language

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/curling/curling/internal/run/process"
)

// environment is set for every command. The locale lets Java open files with any name.
var environment = []string{
	"ONLINE_JUDGE=1", "LC_ALL=C.UTF-8",
	"PYTHONUNBUFFERED=1", // so that a program which is stopped has shown how far it got
	"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never", "UBSAN_OPTIONS=color=never",
}

// Fill returns the command for a template, as Language describes them.
func (p *Program) Fill(template string, memory int64) (command []string) {
	const firstHeap = 16 << 20
	words := strings.NewReplacer(
		"WORK", p.Work,
		"OUT", filepath.Join(p.Work, "program.exe"),
		"MAIN", filepath.Join(p.Work, p.names[0]),
		"CLASS", p.Class,
		"MEMORY", fmt.Sprint(memory),
		"FIRSTHEAP", fmt.Sprint(min(firstHeap, memory)),
	)
	for word := range strings.FieldsSeq(template) {
		switch {
		case word == "SOURCES":
			for _, name := range p.names {
				command = append(command, "."+string(filepath.Separator)+name) // so that none is taken for a flag
			}
		case word == "FLAGS":
			command = append(command, p.flags()...)
		case word == "STANDARD":
			command = append(command, strings.Fields(p.standard)...)
		case word == "ALLERRORS":
			command = append(command, strings.Fields(p.allErrors)...)
		case p.tools[word] != "":
			command = append(command, p.tools[word])
		default:
			command = append(command, words.Replace(word))
		}
	}
	return command
}

// flags returns what a compiler of C or C++ needs beside the standard.
func (p *Program) flags() []string {
	flags := []string{"-DONLINE_JUDGE"}
	for _, f := range slices.Concat(p.Files, p.Others) {
		if dir := filepath.Join(p.Work, filepath.Dir(f.Name)); !slices.Contains(flags, dir) {
			flags = append(flags, "-idirafter", dir)
		}
	}
	if runtime.GOOS == "windows" { // the linker fixes the stack's size, and MinGW's DLLs may not be on the PATH
		flags = append(flags, "-static", fmt.Sprint("-Wl,--stack,", process.StackBytes))
	}
	if !p.Sandbox { // for what is included in a way that includedIn does not follow
		flags = append(flags, "-idirafter", p.home)
	}
	return append(flags, "-iquote", p.Work, "-idirafter", filepath.Join(p.Work, standInFolder))
}

// Run runs the program in a new, empty folder. A job with a command of its own runs that instead.
func (p *Program) Run(ctx context.Context, job process.Job) (process.Outcome, error) {
	if job.Command == nil {
		job.Command = p.Fill(p.run, job.Memory)
	}
	dir, err := os.MkdirTemp(p.Work, "run-")
	if err != nil {
		return process.Outcome{}, err
	}
	defer process.RemoveFolder(ctx, dir) // after a cancel, Remove takes what is left
	return p.RunIn(ctx, dir, job)
}

// RunIn runs the program's code in a scratch folder.
func (p *Program) RunIn(ctx context.Context, dir string, job process.Job) (process.Outcome, error) {
	return p.start(ctx, dir, job, false)
}

// Compile runs a compiler in a scratch folder, within the limits for one.
func (p *Program) Compile(ctx context.Context, dir string, job process.Job) (process.Outcome, error) {
	job.Time = compileTime
	job.Memory = compileMemory
	o, err := p.start(ctx, dir, job, true)
	if err != nil {
		return o, err
	}
	built, _ := filepath.Glob(filepath.Join(dir, "*.exe")) // with a bad pattern the program will not start
	for _, path := range built {
		// A confined linker cannot make its output executable.
		if err := os.Chmod(path, 0o700); err != nil {
			return o, err
		}
	}
	return o, nil
}

// start words standard error with the user's names for the files.
func (p *Program) start(ctx context.Context, dir string, job process.Job, isCompiler bool) (process.Outcome, error) {
	job.Dir, job.Env = dir, slices.Concat(environment, []string{"TMPDIR=" + dir})
	p.confine(&job, isCompiler)
	o, err := job.Run(ctx)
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
