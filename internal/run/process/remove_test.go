package process

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/curling/curling/internal/run/sandbox"
)

// nested returns a folder with so many others within each other, and a file in the last.
func nested(t *testing.T, depth int) string {
	top := t.TempDir()
	folder, err := os.OpenRoot(top)
	for i := 0; i < depth && err == nil; i++ {
		outer := folder
		if err = outer.Mkdir("d", 0o700); err == nil {
			folder, err = outer.OpenRoot("d")
		}
		outer.Close()
	}
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	if err := folder.WriteFile("file", make([]byte, 100), 0o600); err != nil {
		t.Fatal(err)
	}
	return top
}

func TestNestedFoldersAreWatchedAndRemoved(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux has the sandbox")
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	for depth, want := range map[int]string{50: "filled", 3000: "nested over"} {
		job := Job{Dir: nested(t, depth), Sandbox: &sandbox.Rules{Bytes: 100}}
		if got := job.passedSandboxLimit(t.Context(), 1, 0); !strings.HasPrefix(got, want) {
			t.Errorf("%d folders: got %q, want %s", depth, got, want)
		}
		if got := job.passedSandboxLimit(cancelled, 1, 0); got != "" {
			t.Errorf("after a cancel it went on to find that the program %s", got)
		}
		RemoveFolder(cancelled, job.Dir)
		if _, err := os.Stat(filepath.Join(job.Dir, "d")); err != nil {
			t.Errorf("it went on removing after a cancel: %v", err)
		}
		RemoveFolder(t.Context(), job.Dir)
		if _, err := os.Stat(job.Dir); !errors.Is(err, fs.ErrNotExist) {
			t.Errorf("%d folders are not removed: %v", depth, err)
		}
	}
}
