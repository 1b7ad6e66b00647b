package workfile

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"
)

func opened(t testing.TB, path string) *File {
	f, err := Open(t.Context(), path)
	if err != nil {
		t.Fatal(err)
	}
	return f
}

func action(f *File, seen, id, key, record string) Request {
	changes := map[string]json.RawMessage{key: json.RawMessage(record)}
	return Request{Path: f.Path, Seen: seen, Action: id, Changes: changes, Deadline: math.MaxInt64}
}

func TestAnActionNeedsTheLatestState(t *testing.T) {
	f := opened(t, filepath.Join(t.TempDir(), "new", "work.json"))
	first := action(f, "", "one", "pack/a", "1")
	seen := f.Exchange(t.Context(), first).Checksum
	late := action(f, seen, "late", "pack/a", "4")
	late.Deadline = 1
	foreign := action(f, seen, "foreign", "pack/a", "5")
	foreign.Path = "other.json"
	for _, step := range []struct {
		request Request
		done    bool
		want    string
	}{
		{request: first, done: true, want: "1"},
		{request: action(f, "", "stale", "pack/a", "3"), want: "1"},
		{request: late, want: "1"},
		{request: foreign, want: "1"},
		{request: action(f, seen, "deletion", "pack/a", "null"), done: true},
		{request: first, done: true},
	} {
		reply := f.Exchange(t.Context(), step.request)
		got := opened(t, f.Path).Snapshot(t.Context()).Records["pack/a"]
		if reply.Done != step.done || string(got) != step.want {
			t.Errorf("%s: got %+v, and the file has %q", step.request.Action, reply, got)
		}
	}
}

func TestServersThatShareAFileThroughALinkLoseNothing(t *testing.T) {
	path, link := filepath.Join(t.TempDir(), "work.json"), filepath.Join(t.TempDir(), "link.json")
	if err := os.Symlink(path, link); err != nil {
		t.Skip(err)
	}
	servers := []*File{opened(t, link), opened(t, path)}
	const writers = 20
	var threads sync.WaitGroup
	for i := range writers {
		threads.Go(func() {
			f, id := servers[i%2], fmt.Sprint(i)
			for reply := (Reply{}); !reply.Done && reply.Error == ""; {
				reply = f.Exchange(t.Context(), action(f, reply.Checksum, id, "play/"+id, "{}"))
			}
		})
	}
	threads.Wait()
	if records := opened(t, path).Snapshot(t.Context()).Records; len(records) != writers {
		t.Errorf("got %d records", len(records))
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for text, says := range map[string]string{
		"":                      "line 1, column 1",
		"{\n \"format\": curl}": "line 2, column 12",
		"[]":                    "unexpected array",
		`{"format":"curling-export","version":3}`:           "newer version",
		`{"format":"curling-export","version":2,"pack":[]}`: `"pack" is no object`,
	} {
		f := opened(t, filepath.Join(t.TempDir(), "work.json"))
		if err := os.WriteFile(f.Path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		reply := f.Exchange(t.Context(), action(f, "", "one", "pack/a", "1"))
		_, err := Open(t.Context(), f.Path)
		if left, _ := os.ReadFile(f.Path); err == nil || !strings.Contains(reply.Error, says) || string(left) != text {
			t.Errorf("%q became %q, with %v", text, left, err)
		}
	}
}

func TestAPollThatFindsNothingNewDoesNotRead(t *testing.T) {
	f := opened(t, filepath.Join(t.TempDir(), "work.json"))
	seen := f.Exchange(t.Context(), action(f, "", "one", "pack/a", "1")).Checksum
	// The file is spoilt in a way that only reading would show.
	err := os.WriteFile(f.Path, make([]byte, f.info.Size()), 0o666)
	if err := errors.Join(err, os.Chtimes(f.Path, time.Time{}, f.info.ModTime())); err != nil {
		t.Fatal(err)
	}
	if reply := f.Exchange(t.Context(), Request{Path: f.Path, Seen: seen}); reply.Error != "" || reply.Records != nil {
		t.Errorf("got %+v", reply)
	}
}

func TestWhatACrashLeftIsRemoved(t *testing.T) {
	dir := t.TempDir()
	for _, name := range []string{".work.json5577006791947779410", ".work.json.swp"} {
		if err := os.WriteFile(filepath.Join(dir, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	opened(t, filepath.Join(dir, "work.json"))
	if left, _ := filepath.Glob(filepath.Join(dir, ".*")); len(left) != 1 || filepath.Ext(left[0]) != ".swp" {
		t.Errorf("got %v", left)
	}
}

// One pack of 1,000 levels of 10×10, each with 20 steps to undo.
func BenchmarkSaving(b *testing.B) {
	f := opened(b, filepath.Join(b.TempDir(), "work.json"))
	board := `"` + strings.Repeat(`..........\n`, 10) + `"`
	pack := `{"levels":[` + strings.Repeat(`{"id":"my8ge2ef-i6rrnh","board":`+board+`},`, 999) + `{}]}`
	r := action(f, "", "first", "pack/a", pack)
	for i := range 1000 {
		r.Changes[fmt.Sprint("history/", i)] = json.RawMessage(`{"undo":[` + strings.Repeat(board+",", 19) + board + `]}`)
	}
	reply := f.Exchange(b.Context(), r)
	for b.Loop() {
		if reply = f.Exchange(b.Context(), action(f, reply.Checksum, "next", "pack/a", pack)); !reply.Done {
			b.Fatal(reply.Error)
		}
	}
}
