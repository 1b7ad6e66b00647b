package language

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/run/sandbox"
)

// A Setup is what all programs of one judging share.
type Setup struct {
	Sandbox bool     // confine compilers and programs, as far as the system can
	Headers *Headers // may be nil
}

// How much a confined compiler may write, and how much a program.
const toolBytes, programBytes = 256 << 20, 16 << 20

// toolchains has what may be read for each set of tools.
var toolchains sync.Map

// confine gives a job its sandbox, if it is to have one. Any job may read the toolchain
// and the program's own files, and a compiler what it needs besides.
func (p *Program) confine(job *process.Job, isCompiler bool) {
	if !p.Sandbox {
		return
	}
	tools := slices.Sorted(maps.Values(p.tools))
	key := strings.Join(tools, "\n")
	toolchain, known := toolchains.Load(key)
	if !known {
		toolchain = sandbox.Toolchain(tools...)
		toolchains.Store(key, toolchain)
	}
	job.Sandbox = &sandbox.Rules{Read: append(slices.Clone(toolchain.([]string)), p.Work), Bytes: programBytes}
	job.Env = append(job.Env, "HOME="+job.Dir, "PATH="+filepath.Dir(tools[0])+":/usr/bin:/bin")
	job.Env = append(job.Env, "USER=student", "LOGNAME=student") // since /etc/passwd cannot be read
	if isCompiler {
		job.Sandbox.Read, job.Sandbox.Bytes = append(job.Sandbox.Read, p.compilerReads...), toolBytes
		job.Env = append(job.Env, p.compilerEnv...)
	}
}

// admitGoLibrary lets a confined compiler of Go read its library.
func (p *Program) admitGoLibrary(ctx context.Context) error {
	if !p.Sandbox || p.Name != Go {
		return nil
	}
	cache, err := warmGoCache(ctx, p.tools["go"])
	p.compilerReads = append(p.compilerReads, cache, filepath.Join(p.tools["go"], "..", "..", "src"))
	p.compilerEnv = []string{"GOCACHE=" + cache, "CGO_ENABLED=0", "GOTOOLCHAIN=local", "GOMAXPROCS=4", "GO_TELEMETRY_CHILD=2"}
	return err
}

var goCaches sync.Map

// warmGoCache compiles the usual packages into the user's build cache, which submissions can only read.
func warmGoCache(ctx context.Context, tool string) (string, error) {
	if cache, known := goCaches.Load(tool); known {
		return cache.(string), nil
	}
	var o process.Outcome
	for _, arguments := range []string{"build bufio container/heap container/list fmt log math os sort strconv strings", "env GOCACHE"} {
		job := process.Job{Command: append([]string{tool}, strings.Fields(arguments)...), Dir: os.TempDir(), Env: []string{"CGO_ENABLED=0"}}
		job.Time, job.Memory = 5*compileTime, compileMemory
		var err error
		o, err = job.Run(ctx)
		if err != nil {
			return "", err
		}
		if !o.Succeeded() {
			return "", fmt.Errorf("go %s failed: %s", arguments, o.Errors)
		}
	}
	cache := strings.TrimSpace(string(o.Output))
	goCaches.Store(tool, cache)
	return cache, nil
}
