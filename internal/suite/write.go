package suite

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/curling/curling/internal/grid"
)

// The layouts that Write knows.
const (
	OJ   = "oj"
	ICPC = "icpc"
)

//go:embed icpc
var icpcFiles embed.FS

// CheckEmpty returns an error unless dir is an empty folder, or not there at all.
func CheckEmpty(dir string) error {
	entries, err := os.ReadDir(dir)
	if len(entries) > 0 {
		return fmt.Errorf("%s: the folder is not empty", dir)
	}
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	return err
}

// Write puts the files in dir, all of them or none. They are written to a hidden
// folder first, and moved once they are complete.
func Write(ctx context.Context, dir, layout string, files []File) error {
	dir = filepath.Clean(dir)
	home := dir // an existing folder stays itself: it may be a shell's, or a mount
	if _, err := os.Stat(dir); err != nil {
		home = filepath.Dir(dir)
	}
	if err := errors.Join(CheckEmpty(dir), os.MkdirAll(home, 0o777)); err != nil {
		return err
	}
	hidden, err := os.MkdirTemp(home, ".curling-tests-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(hidden)
	draft := filepath.Join(hidden, "suite")
	if err := errors.Join(writeAll(draft, layout, files), ctx.Err()); err != nil {
		return err
	}
	if home != dir {
		return os.Rename(draft, dir)
	}
	return moveContents(draft, dir)
}

func moveContents(from, to string) error {
	entries, err := os.ReadDir(from)
	for i, entry := range entries {
		if err := os.Rename(filepath.Join(from, entry.Name()), filepath.Join(to, entry.Name())); err != nil {
			for _, moved := range entries[:i] {
				err = errors.Join(err, os.RemoveAll(filepath.Join(to, moved.Name())))
			}
			return err
		}
	}
	return err
}

func writeAll(dir, layout string, files []File) error {
	if layout == ICPC {
		fixed, _ := fs.Sub(icpcFiles, "icpc") // the name is valid
		if err := os.CopyFS(dir, fixed); err != nil {
			return err
		}
	}
	for i, f := range files {
		var answers []byte
		for _, answer := range f.Answers {
			answers = fmt.Appendln(answers, answer)
		}
		folder, texts := dir, map[string][]byte{".in": grid.ContestFile(f.Boards), ".out": answers}
		if layout == ICPC {
			folder = filepath.Join(dir, "data", [...]string{"sample", "secret"}[min(i, 1)])
			texts = map[string][]byte{".in": texts[".in"], ".ans": answers, ".desc": []byte(f.Description + "\n")}
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		for ending, text := range texts {
			if err := os.WriteFile(filepath.Join(folder, f.Name+ending), text, 0o666); err != nil {
				return err
			}
		}
	}
	return nil
}
