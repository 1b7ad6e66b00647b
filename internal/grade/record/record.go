// Package record keeps what grade must know from one run to the next, in a folder that only its owner can read.
package record

import (
	"os"
	"path/filepath"
)

// A Record is such a folder.
type Record struct{ dir string }

// Open makes the folder if need be. With no name, it takes the one in the user's configuration folder.
func Open(dir string) (*Record, error) {
	if dir == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return nil, err
		}
		dir = filepath.Join(config, "curling", "grade")
	}
	return &Record{dir: dir}, os.MkdirAll(dir, 0o700)
}
