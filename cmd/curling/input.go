package main

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/batch"
)

// eachBoard calls do with each board of the named files, as soon as it is read.
func eachBoard(names []string, do func(curling.Board) error) error {
	for _, source := range sources(names) {
		if err := eachBoardOf(source, do); err != nil {
			return err
		}
	}
	return nil
}

func eachBoardOf(source batch.Source, do func(curling.Board) error) error {
	file, err := source.Open()
	if err != nil {
		return err
	}
	defer file.Close()
	for reader := curling.NewReader(file); ; {
		b, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			return fmt.Errorf("%s: %w", source.Name, err)
		}
		if err := do(b); err != nil {
			return err
		}
	}
}

// sources returns the named files. No name at all, or "-", is standard input.
func sources(names []string) []batch.Source {
	if len(names) == 0 {
		names = []string{"-"}
	}
	all := make([]batch.Source, len(names))
	for i, name := range names {
		all[i] = batch.Source{Name: name, Open: func() (io.ReadCloser, error) { return openFile(name) }}
		if name == "-" {
			all[i] = batch.Source{Name: "standard input", Open: func() (io.ReadCloser, error) { return io.NopCloser(os.Stdin), nil }}
		}
	}
	return all
}

func openFile(name string) (io.ReadCloser, error) {
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return nil, fmt.Errorf("%s: this is a folder (a directory); name the files in it", name)
	}
	file, err := os.Open(name)
	if failure, ok := errors.AsType[*fs.PathError](err); ok {
		return nil, fmt.Errorf("%s: %w", name, failure.Err)
	}
	return file, err
}
