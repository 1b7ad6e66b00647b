package language

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/curling/curling/internal/judge/process"
)

// wholeLibrary is the header that contestants include, and that takes most of their compile time.
const wholeLibrary = "bits/stdc++.h"

// Headers precompiles that header once a second program includes it. The compiler
// passes over a precompiled header wherever that could change a program. The zero
// value is ready; call Remove afterwards.
type Headers struct {
	uses atomic.Int64
	once sync.Once
	dir  string
}

// flag returns what to add to the command that compiles the program.
func (h *Headers) flag(ctx context.Context, p *Program) string {
	if h == nil || p.Name != CPP || p.standard != p.Language.standard || !strings.Contains(p.Files[0].Text, wholeLibrary) || h.uses.Add(1) < 2 {
		return ""
	}
	h.once.Do(func() { h.precompile(ctx, p.standard) })
	if h.dir == "" {
		return ""
	}
	return " -I HEADERS"
}

// precompile leaves no header if it fails, which only costs time.
func (h *Headers) precompile(ctx context.Context, standard string) {
	h.dir, _ = os.MkdirTemp("", "curling-headers-")
	out := filepath.Join(h.dir, wholeLibrary+".gch")
	if h.dir == "" || os.Mkdir(filepath.Dir(out), 0o777) != nil {
		return
	}
	if os.WriteFile(filepath.Join(h.dir, "all.h"), []byte("#include <"+wholeLibrary+">\n"), 0o666) != nil {
		return
	}
	command := append(strings.Fields("g++"+warnings+" -DONLINE_JUDGE -x c++-header all.h "+standard), "-o", out)
	o, err := RunIn(ctx, h.dir, process.Job{Command: command, Time: compileTime, Memory: compileMemory})
	if err != nil || !o.Succeeded() {
		_ = os.Remove(out) // there may be none
	}
}

// Remove deletes what was precompiled.
func (h *Headers) Remove() { _ = os.RemoveAll(h.dir) }
