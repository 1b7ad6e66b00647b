package process

import (
	"context"
	"crypto/rand"
	"os"
	"path/filepath"
)

// RemoveFolder removes a scratch folder as far as it can, and stops when ctx ends.
//
// Unlike os.RemoveAll, it copes with folders that were made unreadable, and with more nested
// ones than can be open at once: it moves each inner folder to the top before emptying it.
func RemoveFolder(ctx context.Context, top string) {
	for queue := []string{top}; len(queue) > 0; queue = queue[1:] {
		entries, _ := os.ReadDir(queue[0]) // what cannot be removed stays
		for _, entry := range entries {
			if ctx.Err() != nil {
				return
			}
			path := filepath.Join(queue[0], entry.Name())
			if os.Remove(path) == nil || !entry.IsDir() {
				continue
			}
			_ = os.Chmod(path, 0o700)
			atTop := filepath.Join(top, rand.Text())
			if os.Rename(path, atTop) == nil {
				queue = append(queue, atTop)
			}
		}
		_ = os.Remove(queue[0])
	}
	_ = os.Remove(top)
}
