package language

import (
	"context"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/curling/curling/internal/run/process"
)

// wholeLibrary is the header that contestants include, and that takes most of their compile time.
const wholeLibrary, standInFolder = "bits/stdc++.h", "curling-include"

// Headers precompiles that header once enough programs are likely to include it. The compiler
// passes over a precompiled header wherever that could change a program. The zero
// value is ready; call Remove afterwards.
type Headers struct {
	Submissions int          // that there are
	Begun       atomic.Int64 // of those

	uses           atomic.Int64
	started, ready atomic.Bool
	dir            string
}

// isWorthMaking counts a use, and guesses the uses to come from those so far.
func (h *Headers) isWorthMaking() bool {
	const usesThatRepay = 4 // making it takes as long as it saves in so many
	begun := max(1, h.Begun.Load())
	toCome := int64(h.Submissions) - begun
	return h.uses.Add(1)*toCome/begun >= usesThatRepay
}

// standIn returns that header for a compiler that lacks it, such as Apple's.
func standIn() (text string) {
	const names = "cassert cctype cfloat climits cmath cstddef cstdint cstdio cstdlib cstring ctime algorithm array bitset chrono complex " +
		"deque fstream functional iomanip iostream iterator limits list map memory numeric optional queue random set sstream stack " +
		"stdexcept string string_view tuple unordered_map unordered_set utility valarray variant vector"
	for name := range strings.FieldsSeq(names) {
		text += "#include <" + name + ">\n"
	}
	return text
}

// flags returns what to add to the command that compiles the program. Programs that
// come while the header is being made do without it.
func (h *Headers) flags(ctx context.Context, p *Program) (flags []string, err error) {
	includes := func(f File) bool { return strings.Contains(f.Text, wholeLibrary) }
	if p.Name != CPP || !slices.ContainsFunc(slices.Concat(p.Files, p.Others), includes) {
		return nil, nil
	}
	if h != nil && p.standard == p.usualStandard() {
		if h.isWorthMaking() && !h.started.Swap(true) {
			h.ready.Store(h.precompile(ctx, p))
		}
		if h.ready.Load() {
			flags, p.compilerReads = []string{"-I", h.dir}, append(p.compilerReads, h.dir)
		}
	}
	return flags, Write(filepath.Join(p.Work, standInFolder), wholeLibrary, standIn())
}

// precompile reports whether it succeeded. A failure only costs time.
func (h *Headers) precompile(ctx context.Context, p *Program) bool {
	var err error
	if h.dir, err = os.MkdirTemp("", "curling-headers-"); err != nil || Write(h.dir, "bits/all.h", "#include <"+wholeLibrary+">\n") != nil {
		return false
	}
	command := p.Fill("g++"+warnings+" -DONLINE_JUDGE -x c++-header bits/all.h -o "+wholeLibrary+".gch "+p.standard, 0)
	o, err := p.Compile(ctx, h.dir, process.Job{Command: command})
	return err == nil && o.Succeeded()
}

// Remove deletes what was precompiled.
func (h *Headers) Remove() { _ = os.RemoveAll(h.dir) }
