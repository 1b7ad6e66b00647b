package outfile

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"testing"
)

func TestAnInterruptedWriteLeavesTheOldFileAndNoOther(t *testing.T) {
	dir := t.TempDir()
	name := filepath.Join(dir, "out")
	if err := WriteText(t.Context(), name, "old"); err != nil {
		t.Fatal(err)
	}
	ctx, interrupt := context.WithCancel(t.Context())
	err := Write(ctx, name, func(w io.Writer) error {
		_, _ = io.WriteString(w, "half")
		if beside, _ := os.ReadDir(dir); len(beside) != 2 {
			t.Errorf("the temporary file is not beside its target: %v", beside)
		}
		interrupt()
		_, err := io.WriteString(w, "more")
		return err
	})
	text, _ := os.ReadFile(name)
	if left, _ := os.ReadDir(dir); err == nil || string(text) != "old" || len(left) != 1 {
		t.Errorf("got %v, %q and %v", err, text, left)
	}
}
