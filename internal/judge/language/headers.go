package language

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"

	"github.com/curling/curling/internal/judge/process"
)

// wholeLibrary is the header that contestants include, and that takes most of their compile time.
const wholeLibrary = "bits/stdc++.h"

// Headers precompiles that header once a second program includes it. The compiler
// passes over a precompiled header wherever that could change a program. The zero
// value is ready; call Remove afterwards.
type Headers struct {
	uses  atomic.Int64
	ready atomic.Bool
	dir   string
}

// flag returns what to add to the command that compiles the program. Programs that
// come while the header is being made do without it.
func (h *Headers) flag(ctx context.Context, p *Program) string {
	if h == nil || p.Name != CPP || p.standard != p.Language.standard || !strings.Contains(p.Files[0].Text, wholeLibrary) {
		return ""
	}
	if h.uses.Add(1) == 2 {
		h.ready.Store(h.precompile(ctx, p.standard))
	}
	if !h.ready.Load() {
		return ""
	}
	return " -I HEADERS"
}

// precompile reports whether it succeeded. A failure only costs time.
func (h *Headers) precompile(ctx context.Context, standard string) bool {
	var err error
	if h.dir, err = os.MkdirTemp("", "curling-headers-"); err != nil {
		return false
	}
	out := filepath.Join(h.dir, wholeLibrary+".gch")
	include := []byte("#include <" + wholeLibrary + ">\n")
	if errors.Join(os.Mkdir(filepath.Dir(out), 0o777), os.WriteFile(filepath.Join(h.dir, "all.h"), include, 0o666)) != nil {
		return false
	}
	command := append(strings.Fields("g++"+warnings+" -DONLINE_JUDGE -x c++-header all.h "+standard), "-o", out)
	o, err := RunIn(ctx, h.dir, process.Job{Command: command, Time: compileTime, Memory: compileMemory})
	return err == nil && o.Succeeded()
}

// Remove deletes what was precompiled.
func (h *Headers) Remove() { _ = os.RemoveAll(h.dir) }
