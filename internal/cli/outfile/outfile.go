// Package outfile writes the files that users name, without ever destroying one.
package outfile

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
)

// Check refuses an output that would lose something: one of the inputs under any
// name, a file that is read-only, or a flag that was taken for a name. In both
// places the name "-" is the standard stream.
func Check(name string, inputs ...string) error {
	if name == "-" {
		return nil
	}
	if strings.HasPrefix(name, "-") {
		return fmt.Errorf("the output %s looks like a flag; is a file name missing? To use this name, write ./%[1]s", name)
	}
	target, err := os.Stat(name)
	if err != nil {
		if folder, err := os.Stat(filepath.Dir(name)); err != nil || !folder.IsDir() {
			return fmt.Errorf("cannot write %s: there is no folder %s", name, filepath.Dir(name))
		}
		if !os.IsNotExist(err) {
			return fmt.Errorf("cannot write %s: %w", name, errors.Unwrap(err))
		}
		return checkFolder(name)
	}
	for _, input := range inputs {
		info, err := os.Stat(input)
		if input == "-" {
			input = "on standard input"
			info, err = os.Stdin.Stat()
		}
		if err == nil && os.SameFile(info, target) {
			return fmt.Errorf("cannot write %s: it is the same file as the input %s", name, input)
		}
	}
	switch {
	case !target.Mode().IsRegular():
		return fmt.Errorf("cannot write %s: it is not a plain file", name)
	case isReadOnly(name, target):
		return fmt.Errorf("cannot write %s: it is read-only", name)
	}
	return checkFolder(name)
}

// checkFolder makes a file beside the one to be written, and removes it.
func checkFolder(name string) error {
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	trial, err := os.CreateTemp(filepath.Dir(name), temporaryPrefix(name))
	if err != nil {
		return fmt.Errorf("cannot write %s: its folder takes no new file: %w", name, errors.Unwrap(err))
	}
	return errors.Join(trial.Close(), os.Remove(trial.Name()))
}

// isReadOnly asks both the mode, which binds nobody who is root, and the system.
func isReadOnly(name string, info os.FileInfo) bool {
	const anyoneWrites = 0o222
	file, err := os.OpenFile(name, os.O_WRONLY, 0)
	if err == nil {
		file.Close()
	}
	return os.IsPermission(err) || info.Mode()&anyoneWrites == 0
}

// Write replaces a file whole with what fill writes or, if that fails or ctx ends
// first, not at all. The temporary file lies beside it.
func Write(ctx context.Context, name string, fill func(io.Writer) error) error {
	if name == "-" {
		return fill(stoppable{ctx, os.Stdout})
	}
	if err := Check(name); err != nil {
		return err
	}
	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	if err := replace(name, func(w io.Writer) error { return fill(stoppable{ctx, w}) }); err != nil {
		return fmt.Errorf("cannot write %s: %w", name, err)
	}
	return nil
}

// temporaryPrefix is followed by a random number in the name of a temporary file, as renameio has it.
func temporaryPrefix(name string) string { return "." + filepath.Base(name) }

// RemoveLeftovers removes the temporary files that a crash left beside a file. Nothing may be writing that file.
func RemoveLeftovers(name string) {
	isLeftover := regexp.MustCompile(`^` + regexp.QuoteMeta(temporaryPrefix(name)) + `\d{6,}$`).MatchString
	entries, _ := os.ReadDir(filepath.Dir(name)) // what cannot be removed stays
	for _, entry := range entries {
		if isLeftover(entry.Name()) {
			_ = os.Remove(filepath.Join(filepath.Dir(name), entry.Name()))
		}
	}
}

// WriteText is Write for text that is at hand.
func WriteText(ctx context.Context, name, text string) error {
	return Write(ctx, name, func(w io.Writer) error {
		_, err := io.WriteString(w, text)
		return err
	})
}

type stoppable struct {
	ctx context.Context
	to  io.Writer
}

func (s stoppable) Write(text []byte) (int, error) {
	if err := s.ctx.Err(); err != nil {
		return 0, err
	}
	return s.to.Write(text)
}
