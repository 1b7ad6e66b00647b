package record

import (
	"errors"
	"os"
	"path/filepath"
)

// NoteWritten keeps a checksum of what is about to be written to a file.
func (r *Record) NoteWritten(name, text string) error {
	path, _ := filepath.Abs(name) // without a present folder, nothing can be written either
	return errors.Join(r.Put(KeyOf("written", path, text), true), r.Put(KeyOf("written", path), true))
}

// WasEdited reports whether grade has written a file, which now holds something that grade did not write.
func (r *Record) WasEdited(name string) bool {
	path, _ := filepath.Abs(name)
	text, _ := os.ReadFile(name) // then there is nothing to lose
	wasWritten := r.Get(KeyOf("written", path), new(bool))
	isAsWritten := r.Get(KeyOf("written", path, string(text)), new(bool))
	return len(text) > 0 && wasWritten && !isAsWritten
}
