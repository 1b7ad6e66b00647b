package process

import (
	"fmt"
	"io/fs"
	"os"

	"github.com/curling/curling/internal/run/sandbox"
)

// passedSandboxLimit returns which of the sandbox's limits on files and processes a run is past, or "".
// The bytes are those that its folder does not show.
func (j Job) passedSandboxLimit(tasks int, bytes int64) string {
	root, err := os.OpenRoot(j.Dir)
	if err != nil {
		return ""
	}
	defer root.Close()
	files := 0
	_ = fs.WalkDir(root.FS(), ".", func(name string, entry fs.DirEntry, err error) error { // it only ends early by itself
		if files++; files > sandbox.MostFiles {
			return fs.SkipAll
		}
		if err != nil { // it was just removed
			return nil
		}
		if entry.IsDir() {
			_ = root.Chmod(name, 0o700) // a folder can be made unreadable
		} else if info, err := entry.Info(); err == nil {
			bytes += info.Size()
		}
		return nil
	})
	switch {
	case tasks > sandbox.MostTasks:
		return fmt.Sprintf("started over %d processes and threads", sandbox.MostTasks)
	case files > sandbox.MostFiles:
		return fmt.Sprintf("made over %d files", sandbox.MostFiles)
	case bytes >= j.Sandbox.Bytes:
		return fmt.Sprintf("filled the %d MiB that it has for files", j.Sandbox.Bytes>>20)
	}
	return ""
}
