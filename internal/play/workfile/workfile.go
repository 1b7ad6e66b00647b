// Package workfile keeps a player's wins, games and packs in one file, in the format of the page's export.
//
// The page changes one record at a time. Each change has a stamp, and names the stamps of the
// records that it may replace. So a page that has not seen another's change overwrites
// nothing: it gets that change back, and merges the two itself.
package workfile

import (
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"time"

	"github.com/gofrs/flock"

	"github.com/curling/curling/internal/cli/outfile"
)

const format, version = "curling-export", 2

// kinds are the parts of an export. A record's key is its kind, a slash and its id.
var kinds = []string{"pack", "play", "history"}

// A File may be used by several goroutines and processes at once.
type File struct{ Path string }

// UsualPath returns the file's place in the user's configuration folder.
func UsualPath() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "curling", "work.json"), nil
}

// An Entry is a record as the file has it. One that was deleted keeps its stamp.
type Entry struct {
	Stamp  string          `json:"stamp"`
	Record json.RawMessage `json:"record,omitempty"`
}

// A Change is an entry, and the stamps of those that it may replace.
type Change struct {
	Entry
	Replaces []string `json:"replaces"`
}

// A Request is what a page has seen and what it has changed, both by key.
type Request struct {
	Known   map[string]string `json:"known"` // stamps
	Changes map[string]Change `json:"changes"`
}

// Sync makes the changes that conflict with nothing. It returns each entry that the page has not
// seen, and each that it asked to change. A file that cannot be read is left as it is.
func (f File) Sync(ctx context.Context, r Request) (map[string]Entry, error) {
	if len(r.Changes) > 0 {
		unlock, err := f.lock(ctx)
		if err != nil {
			return nil, err
		}
		defer unlock()
	}
	c, err := f.read()
	if err != nil {
		return nil, fmt.Errorf("%s cannot be read, and is left as it is: %w", f.Path, err)
	}
	if c.apply(r.Changes) {
		// The page may be gone by now, and the write must still finish.
		if err := outfile.Write(context.WithoutCancel(ctx), f.Path, c.writeTo); err != nil {
			return nil, err
		}
	}
	maps.DeleteFunc(c.entries, func(key string, e Entry) bool {
		stamp, isKnown := r.Known[key]
		_, isChanged := r.Changes[key]
		return isKnown && stamp == e.Stamp && !isChanged
	})
	return c.entries, nil
}

// lock keeps other writers out. Readers need no lock, since the file is replaced whole.
func (f File) lock(ctx context.Context) (unlock func(), err error) {
	const retryAfter = 5 * time.Millisecond
	if err := os.MkdirAll(filepath.Dir(f.Path), 0o700); err != nil {
		return nil, err
	}
	lock := flock.New(f.Path + ".lock")
	if _, err := lock.TryLockContext(ctx, retryAfter); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", f.Path, err)
	}
	return func() { _ = lock.Close() }, nil // the lock ends with the process anyway
}
