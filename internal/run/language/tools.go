package language

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/curling/curling/internal/run/process"
)

const printPython = "import sys; assert sys.version_info[0] == 3; print(sys.executable)"

// locators are commands that print where a tool really is, or is installed, to be tried in turn. What
// the PATH has may be a version manager's slow shim, Python 2, or the Windows Store's stub.
var locators = map[string][][]string{
	"python3": {{"python3", "-c", printPython}, {"python", "-c", printPython}, {"py", "-3", "-c", printPython}},
	"go":      {{"go", "list", "-f", "{{context.GOROOT}}/bin/go", "unsafe"}},
	"rustc":   {{"rustc", "--print", "sysroot"}},
	"node":    {{"node", "-p", "process.execPath"}},
}

// located has the path of each tool.
var located sync.Map

func locate(ctx context.Context, tool string) (string, error) {
	key := [2]string{tool, os.Getenv("PATH")}
	if path, known := located.Load(key); known {
		return path.(string), nil
	}
	path, err := exec.LookPath(tool)
	if err != nil {
		err = errors.New("is not on the PATH")
	}
	for _, command := range locators[tool] {
		job := process.Job{Command: command, Dir: os.TempDir(), Time: compileTime, Memory: compileMemory}
		job.Env = []string{"PYTHONIOENCODING=utf-8"}
		o, runErr := job.Run(ctx)
		if path = strings.TrimSpace(string(o.Output)); runErr == nil && o.Succeeded() && filepath.IsAbs(path) {
			err = nil
			break
		}
		if err == nil {
			err = fmt.Errorf("does not work (%.200s)", strings.TrimSpace(o.Errors))
		}
	}
	if info, _ := os.Stat(path); info != nil && info.IsDir() {
		path = filepath.Join(path, "bin", tool)
	}
	if err == nil {
		located.Store(key, path)
	}
	return path, err
}

// findTools returns the path of each tool that the language's commands begin with.
func (l *Language) findTools(ctx context.Context) (paths map[string]string, err error) {
	paths = map[string]string{}
	if l.Name == C { // only repair needs it, and says so if it is missing
		if path, err := locate(ctx, "g++"); err == nil {
			paths["g++"] = path
		}
	}
	for _, command := range []string{l.compile, l.run} {
		tool, _, _ := strings.Cut(command, " ")
		if tool == "OUT" {
			continue
		}
		if paths[tool], err = locate(ctx, tool); err != nil {
			return nil, fmt.Errorf("%s needs %s, which %w; install it, or build the program yourself and name it after --", l.Name, tool, err)
		}
	}
	return paths, nil
}

// Toolchains returns a text that changes when a tool which the folder's programs need is replaced.
func (f *Folder) Toolchains(ctx context.Context) string {
	tools := map[string]string{}
	for _, entry := range f.Entries {
		paths, _ := Of(entry).findTools(ctx) // building will tell
		maps.Copy(tools, paths)
	}
	for tool, path := range tools {
		if info, err := os.Stat(path); err == nil {
			tools[tool] = fmt.Sprint(path, " ", info.Size(), " ", info.ModTime().UnixNano())
		}
	}
	return fmt.Sprint(tools) // which sorts them
}

// CheckTools builds and runs a program that is known to be good. Call it before blaming a
// program that failed without answering. It does so every time, since a machine can get worse.
func (l *Language) CheckTools(ctx context.Context, setup Setup, memory int64) error {
	err := l.tryKnownGood(ctx, setup, l.knownGood, memory)
	if err == nil {
		return nil
	}
	where := "on this machine"
	if setup.Sandbox {
		where = "in the sandbox on this machine"
	}
	const sentence = "%s does not work %s, or not within the memory limit: a program that only prints 1 fails too: %.500s"
	return fmt.Errorf(sentence, l.Name, where, strings.TrimSpace(err.Error()))
}

// tryKnownGood returns an error unless the code builds, and prints 1.
func (l *Language) tryKnownGood(ctx context.Context, setup Setup, code string, memory int64) error {
	p := &Program{
		Language: l,
		Setup:    setup,
		Files:    []File{{Name: "main" + l.endings[0], Text: code + "\n"}},
		home:     "/none",
		standard: l.usualStandard(),
	}
	if err := p.build(ctx); err != nil {
		return err
	}
	defer p.Remove()
	o, err := p.Run(ctx, process.Job{Time: time.Minute, Memory: memory})
	if err == nil && (!o.Succeeded() || strings.TrimSpace(string(o.Output)) != "1") {
		return fmt.Errorf("it ended with exit code %d %s\n%s", o.Code, o.Killer, o.Errors)
	}
	return err
}
