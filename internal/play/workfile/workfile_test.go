package workfile

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func change(key, stamp, record string, replaces ...string) Request {
	c := Change{Entry: Entry{Stamp: stamp}, Replaces: replaces}
	if record != "" {
		c.Record = json.RawMessage(record)
	}
	return Request{Changes: map[string]Change{key: c}}
}

func TestAChangeReplacesOnlyWhatItHasSeen(t *testing.T) {
	f := File{Path: filepath.Join(t.TempDir(), "new", "work.json")}
	for _, step := range []struct {
		name    string
		request Request
		want    string
	}{
		{name: "a new record", request: change("pack/a", "one", "1"), want: "one 1"},
		{name: "a change", request: change("pack/a", "two", "2", "one"), want: "two 2"},
		{name: "a stale change", request: change("pack/a", "three", "3", "one"), want: "two 2"},
		{name: "a deletion", request: change("pack/a", "four", "", "two"), want: "four "},
		{name: "a stale page's copy", request: change("pack/a", "five", "2", ""), want: "four "},
		{name: "nothing new", request: Request{Known: map[string]string{"pack/a": "four"}}, want: " "},
	} {
		entries, err := f.Sync(t.Context(), step.request)
		if got := entries["pack/a"].Stamp + " " + string(entries["pack/a"].Record); err != nil || got != step.want {
			t.Errorf("%s: got %q, %v", step.name, got, err)
		}
	}
}

func TestConcurrentWritersLoseNothing(t *testing.T) {
	f := File{Path: filepath.Join(t.TempDir(), "work.json")}
	const writers = 20
	var threads sync.WaitGroup
	for i := range writers {
		threads.Go(func() {
			if _, err := f.Sync(t.Context(), change(fmt.Sprint("play/", i), "stamp", "{}")); err != nil {
				t.Error(err)
			}
		})
	}
	threads.Wait()
	if entries, err := f.Sync(t.Context(), Request{}); len(entries) != writers {
		t.Errorf("got %d records, %v", len(entries), err)
	}
}

func TestAFileThatCannotBeReadIsLeftAlone(t *testing.T) {
	for _, text := range []string{"", `{"format":"curl`, "null", `{"format":"curling-export","version":3}`} {
		f := File{Path: filepath.Join(t.TempDir(), "work.json")}
		if err := os.WriteFile(f.Path, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		_, err := f.Sync(t.Context(), change("pack/a", "one", "1"))
		if left, _ := os.ReadFile(f.Path); err == nil || string(left) != text {
			t.Errorf("%q became %q, with %v", text, left, err)
		}
	}
}
