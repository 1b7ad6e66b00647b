//go:build !windows

package outfile

import (
	"io"
	"path/filepath"

	"github.com/google/renameio/v2"
)

func replace(name string, fill func(io.Writer) error) error {
	file, err := renameio.NewPendingFile(name,
		renameio.WithTempDir(filepath.Dir(name)), renameio.WithPermissions(0o666), renameio.WithExistingPermissions())
	if err != nil {
		return err
	}
	defer file.Cleanup() //nolint:errcheck // there is nothing more to do about it
	if err := fill(file); err != nil {
		return err
	}
	return file.CloseAtomicallyReplace()
}
