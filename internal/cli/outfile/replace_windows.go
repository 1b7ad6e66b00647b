package outfile

import (
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/rogpeppe/go-internal/robustio"
)

// renameio has no Windows version. There a file that someone has open cannot be replaced, so robustio waits a while.
func replace(name string, fill func(io.Writer) error) error {
	file, err := os.CreateTemp(filepath.Dir(name), temporaryPrefix(name))
	if err != nil {
		return err
	}
	defer os.Remove(file.Name())
	if err := errors.Join(fill(file), file.Sync(), file.Close()); err != nil {
		return err
	}
	return robustio.Rename(file.Name(), name)
}
