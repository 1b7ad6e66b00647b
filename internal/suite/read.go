package judge

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
)

// ReadTests reads the user's own file, or the .in files anywhere in a folder. A file
// of over 100 boards becomes several, so that each is a valid contest file. It tells
// note of lines that were read as text.
func ReadTests(path string, note func(file, text string)) (tests []suite.File, paths []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, nil, err
	}
	paths = []string{path}
	if info.IsDir() {
		paths = nil
		err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
			if err == nil && !entry.IsDir() && strings.EqualFold(filepath.Ext(name), ".in") && !language.IsHidden(entry.Name()) {
				paths = append(paths, filepath.Join(path, name))
			}
			return err
		})
	}
	if err != nil {
		return nil, nil, err
	}
	for _, name := range paths {
		boards, err := readBoards(name, note)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", name, err)
		}
		for some := range slices.Chunk(boards, grid.ContestBoards) {
			tests = append(tests, suite.File{Name: name, Boards: some})
		}
	}
	if len(tests) == 0 {
		return nil, nil, fmt.Errorf("%s: there is no board, or no .in file with one", path)
	}
	return tests, paths, nil
}

func readBoards(name string, note func(file, text string)) (boards []grid.Grid, err error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s := scan.New(file, 32<<10)
	defer func() {
		if skipped := s.TakeSkipped(); skipped.Note() != "" {
			note(name, skipped.Note())
		}
	}()
	for {
		var g grid.Grid
		switch err := s.Next(&g); {
		case errors.Is(err, io.EOF) && s.Unread() > 0:
			return nil, fmt.Errorf("line %d: there are boards after the 0 0, which no program would read", s.Unread())
		case errors.Is(err, io.EOF):
			return boards, nil
		case err != nil:
			return nil, err
		case g.Width < grid.ContestMinWidth || max(g.Width, g.Height) > grid.ContestMaxSize:
			return nil, fmt.Errorf("board %d is %d×%d, but a program need only take widths from 2 to 20 and heights up to 20", len(boards)+1, g.Width, g.Height)
		}
		boards = append(boards, g)
	}
}
