package export

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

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
func (l Layout) Write(ctx context.Context, dir string) error {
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
	if err := errors.Join(l.writeAll(draft), ctx.Err()); err != nil {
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

func (l Layout) writeAll(dir string) error {
	for name, text := range l {
		path := filepath.Join(dir, filepath.FromSlash(name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(text), 0o666)); err != nil {
			return err
		}
	}
	return nil
}
