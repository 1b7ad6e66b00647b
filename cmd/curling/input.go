package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"iter"
	"os"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/solve/batch"
	"github.com/curling/curling/internal/words"
)

// levels yields each level of the named files as soon as it is read, and then any error.
func levels(names []string) iter.Seq2[curling.Level, error] {
	return func(yield func(curling.Level, error) bool) {
		for _, source := range sources(names) {
			if !yieldLevels(source, yield) {
				return
			}
		}
	}
}

func yieldLevels(source batch.Source, yield func(curling.Level, error) bool) (more bool) {
	file, err := source.Open()
	if err != nil {
		yield(curling.Level{}, err)
		return false
	}
	defer source.Close()
	reader := curling.NewReader(file)
	defer func() {
		if skipped := reader.Skipped(); skipped != "" {
			note("%s: %s", source.Name, skipped)
		}
	}()
	for level, err := range reader.Levels() {
		if err != nil {
			yield(level, fmt.Errorf("%s: %w", source.Name, err))
			return false
		}
		if !yield(level, nil) {
			return false
		}
	}
	if line := reader.Unread(); line > 0 {
		noteUnread(os.Stderr, source.Name, line)
	}
	return true
}

func noteUnread(w io.Writer, source string, line int) {
	fmt.Fprintf(w, "curling: %s: line %d: boards after the 0 0 are not read; remove that 0 0, or name each file\n", source, line)
}

// orStandardInput returns the names, or "-" for none.
func orStandardInput(names []string) []string {
	if len(names) == 0 {
		return []string{"-"}
	}
	return names
}

func sources(names []string) (all []batch.Source) {
	for _, name := range orStandardInput(names) {
		all = append(all, sourceOf(name))
	}
	return all
}

func sourceOf(name string) batch.Source {
	if name == "-" {
		return batch.Source{Name: "standard input", Open: func() (io.Reader, error) { return os.Stdin, nil }, Close: func() {}}
	}
	var file *os.File
	open := func() (_ io.Reader, err error) {
		file, err = openFile(name)
		return file, err
	}
	return batch.Source{Name: words.Printable(name), Open: open, Close: func() { file.Close() }}
}

func openFile(name string) (*os.File, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this is a folder (a directory); name the files in it", words.Printable(name))
	}
	file, err := os.Open(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w", words.Printable(name), failure.Err)
	}
	return file, err
}
