// Package workfile keeps a player's wins, games and packs in one file, in the format of the page's export.
//
// The file is the only authority. One action of the user is one transaction: all of its records are
// written or none, and only if the page had seen the file as it now is. If it had not, the page gets
// the file's records, and does the action again on those. The file lists the ids of the latest actions,
// so a request that is repeated changes nothing, and its page still learns that the action was done.
package workfile

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/gofrs/flock"

	"github.com/curling/curling/internal/cli/outfile"
)

// A File may be used by several goroutines and processes at once.
type File struct {
	Name string // as the user gave it
	Path string // with no symbolic link, so that all who share the file share its lock

	mu     sync.Mutex
	latest *contents   // that could be read
	info   fs.FileInfo // of the file when it had them; nil if there has been none
}

// UsualPath returns the file's place in the user's configuration folder.
func UsualPath() (string, error) {
	dir, err := os.UserConfigDir()
	if err != nil {
		return "", err
	}
	return filepath.Join(dir, "curling", "work.json"), nil
}

// Open reads the file, if it is there yet, and removes what a crash left beside it.
func Open(ctx context.Context, name string) (*File, error) {
	if strings.HasPrefix(name, "-") {
		const sentence = "work is kept in a file, and %s looks like a flag or a stream; for that name write ./%[1]s"
		return nil, fmt.Errorf(sentence, name)
	}
	if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil {
		return nil, err
	}
	path, err := resolved(name)
	if err != nil {
		return nil, err
	}
	f := &File{Name: name, Path: path, latest: &contents{}}
	unlock, err := f.lock(ctx)
	if err != nil {
		return nil, err
	}
	defer unlock()
	outfile.RemoveLeftovers(path)
	if err := f.read(); err != nil {
		return nil, err
	}
	return f, outfile.Check(path)
}

// resolved follows symbolic links, even one to a file that is not there yet.
func resolved(name string) (string, error) {
	const mostLinks = 40
	for range mostLinks {
		dir, err := filepath.EvalSymlinks(filepath.Dir(name))
		if err != nil {
			return "", err
		}
		name = filepath.Join(dir, filepath.Base(name))
		target, err := os.Readlink(name)
		if err != nil { // it is no link
			return filepath.Abs(name)
		}
		name = target
		if !filepath.IsAbs(target) {
			name = filepath.Join(dir, target)
		}
	}
	return "", fmt.Errorf("%s: too many symbolic links", name)
}

// A Request is an action, or with no changes a poll.
type Request struct {
	Path     string                     `json:"path"`     // of the file that the page belongs to
	Seen     string                     `json:"seen"`     // the checksum of the file as the page has it
	Action   string                     `json:"action"`   // an id that no other has
	Changes  map[string]json.RawMessage `json:"changes"`  // by key; null deletes a record
	Deadline int64                      `json:"deadline"` // after which the page has told the user that nothing was saved
}

// A Reply tells a page how the file stands.
type Reply struct {
	Checksum string                     `json:"checksum"`
	Done     bool                       `json:"done"`    // the request's action is in the file
	Records  map[string]json.RawMessage `json:"records"` // all of them; nil if the page has them
	Now      int64                      `json:"now"`     // our clock, for deadlines: milliseconds since 1970
	Error    string                     `json:"error,omitempty"`
}

// Exchange answers a request. A file that cannot be read is left as it is.
func (f *File) Exchange(ctx context.Context, r Request) Reply {
	f.mu.Lock()
	defer f.mu.Unlock()
	reply, err := f.exchange(ctx, r)
	if err != nil {
		reply.Error = err.Error()
	}
	reply.Now = time.Now().UnixMilli()
	return reply
}

// Snapshot is the reply for a new page. While the file cannot be read it has the latest
// records that could, so that the page can still export them.
func (f *File) Snapshot(ctx context.Context) Reply {
	reply := f.Exchange(ctx, Request{Path: f.Path})
	f.mu.Lock()
	defer f.mu.Unlock()
	reply.Checksum = f.latest.checksum
	reply.Records = f.latest.records
	return reply
}

func (f *File) exchange(ctx context.Context, r Request) (Reply, error) {
	if r.Path != f.Path {
		const sentence = "the server on this port now keeps its work in %s, but this page belongs to %s; " +
			"start curling play with that file again, or reload to go on with the other"
		return Reply{}, fmt.Errorf(sentence, f.Path, r.Path)
	}
	if len(r.Changes) == 0 && f.looksUnchanged() {
		return f.replyTo(r), nil
	}
	unlock, err := f.lock(ctx)
	if err != nil {
		return Reply{}, err
	}
	defer unlock()
	if err := f.read(); err != nil {
		return Reply{}, err
	}
	if len(r.Changes) == 0 || r.Seen != f.latest.checksum {
		return f.replyTo(r), nil
	}
	if err := f.write(ctx, r); err != nil {
		return Reply{}, err
	}
	return Reply{Checksum: f.latest.checksum, Done: true}, nil
}

func (f *File) replyTo(r Request) Reply {
	reply := Reply{Checksum: f.latest.checksum, Done: slices.Contains(f.latest.actions, r.Action)}
	if r.Seen != f.latest.checksum {
		reply.Records = map[string]json.RawMessage{}
		maps.Copy(reply.Records, f.latest.records)
	}
	return reply
}

// looksUnchanged spares a poll the reading. A transaction does not trust it.
func (f *File) looksUnchanged() bool {
	info, err := os.Stat(f.Path)
	if f.info == nil || err != nil {
		return f.info == nil && errors.Is(err, fs.ErrNotExist)
	}
	return os.SameFile(info, f.info) && info.Size() == f.info.Size() && info.ModTime().Equal(f.info.ModTime())
}

// read needs the lock: on Windows, a reader would otherwise keep a writer from replacing the file.
func (f *File) read() error {
	info, err := os.Stat(f.Path)
	if errors.Is(err, fs.ErrNotExist) && f.info == nil {
		return nil
	}
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%s is gone; put it back, or start curling play again to begin a new one", f.Path)
	}
	text, err := os.ReadFile(f.Path)
	if err != nil {
		return err
	}
	if checksumOf(text) != f.latest.checksum {
		c, err := parse(text)
		if err != nil {
			return fmt.Errorf("%s cannot be read, and is left as it is: %w", f.Path, err)
		}
		f.latest = c
	}
	f.info = info
	return nil
}

func (f *File) write(ctx context.Context, r Request) error {
	if time.Now().UnixMilli() > r.Deadline {
		return errors.New("the change reached the server too late")
	}
	next, text := f.latest.with(r.Action, r.Changes)
	// The page may be gone by now, and the write must still finish.
	if err := outfile.WriteText(context.WithoutCancel(ctx), f.Path, string(text)); err != nil {
		return err
	}
	f.latest = next
	f.info, _ = os.Stat(f.Path) // without it, the next poll reads the file
	return nil
}

func (f *File) lock(ctx context.Context) (unlock func(), err error) {
	const retryAfter, patience = 2 * time.Millisecond, 5 * time.Second
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	lock := flock.New(f.Path + ".lock")
	if _, err := lock.TryLockContext(ctx, retryAfter); err != nil {
		return nil, fmt.Errorf("cannot lock %s: %w", f.Path, err)
	}
	return func() { _ = lock.Close() }, nil // the lock ends with the process anyway
}
