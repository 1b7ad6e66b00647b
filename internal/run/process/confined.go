package process

import (
	"context"
	"fmt"
	"os"

	"github.com/curling/curling/internal/run/sandbox"
)

// passedSandboxLimit returns which of the sandbox's limits on files and processes a
// run is past, or "". The hidden bytes are those that its folder does not show.
func (j Job) passedSandboxLimit(ctx context.Context, tasks int, hiddenBytes int64) string {
	held := contents{bytes: hiddenBytes}
	if root, err := os.OpenRoot(j.Dir); err == nil {
		held.add(ctx, root, 0)
		root.Close()
	}
	switch {
	case tasks > sandbox.MostTasks:
		return fmt.Sprintf("started over %d processes and threads", sandbox.MostTasks)
	case held.files > sandbox.MostFiles:
		return fmt.Sprintf("made over %d files", sandbox.MostFiles)
	case held.tooDeep:
		return fmt.Sprintf("nested over %d folders", sandbox.MostNesting)
	case held.bytes >= j.Sandbox.Bytes:
		return fmt.Sprintf("filled the %d MiB that it has for files", j.Sandbox.Bytes>>20)
	}
	return ""
}

// contents are what a scratch folder holds.
type contents struct {
	files   int
	bytes   int64
	tooDeep bool
}

// add counts what is in a folder, until a limit is passed. Each name is opened from its own
// folder, and not by its whole path, so the time is linear. The program is still running, so
// an error means that something was just removed.
func (c *contents) add(ctx context.Context, folder *os.Root, depth int) {
	if depth > sandbox.MostNesting {
		c.tooDeep = true
		return
	}
	list, err := folder.Open(".")
	if err != nil {
		return
	}
	names, _ := list.Readdirnames(sandbox.MostFiles + 1)
	list.Close()
	c.files += len(names)
	for _, name := range names {
		if ctx.Err() != nil || c.files > sandbox.MostFiles || c.tooDeep {
			return
		}
		info, err := folder.Lstat(name)
		if err != nil {
			continue
		}
		if !info.IsDir() {
			c.bytes += info.Size()
			continue
		}
		_ = folder.Chmod(name, 0o700) // a folder can be made unreadable
		if inner, err := folder.OpenRoot(name); err == nil {
			c.add(ctx, inner, depth+1)
			inner.Close()
		}
	}
}
