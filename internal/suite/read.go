package suite

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/words"
)

// Read reads the user's own file, or the .in files anywhere in a folder, and returns their
// paths too. It tells note of lines that were read as text.
func Read(path string, note func(file, text string)) (files []File, paths []string, err error) {
	inputs, err := inputsIn(path)
	if err != nil {
		return nil, nil, err
	}
	for _, name := range inputs {
		boards, err := readBoards(name, note)
		if err != nil {
			return nil, nil, fmt.Errorf("%s: %w", name, err)
		}
		answerFiles, err := checkAnswers(name, boards)
		if err != nil {
			return nil, nil, err
		}
		paths = slices.Concat(paths, []string{name}, answerFiles)
		files = append(files, split(name, boards)...)
	}
	if len(files) == 0 {
		return nil, nil, fmt.Errorf("%s: there is no board, or no .in file with one", path)
	}
	return files, paths, nil
}

func inputsIn(path string) (inputs []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{path}, nil
	}
	err = fs.WalkDir(os.DirFS(path), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		isHidden := strings.HasPrefix(entry.Name(), ".")
		if !entry.IsDir() && !isHidden && strings.EqualFold(filepath.Ext(name), ".in") {
			inputs = append(inputs, filepath.Join(path, name))
		}
		return nil
	})
	return inputs, err
}

// checkAnswers holds the answer files beside an input to the solver, and returns their paths.
func checkAnswers(input string, boards []grid.Grid) (paths []string, err error) {
	right := new(Maker).Answers(boards)
	for _, ending := range []string{".out", ".ans", ".OUT", ".ANS"} {
		path := strings.TrimSuffix(input, filepath.Ext(input)) + ending
		raw, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			continue
		}
		if err != nil {
			return nil, err
		}
		text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(raw))
		if err != nil {
			return nil, fmt.Errorf("%s: %w", path, err)
		}
		if err := compareAnswers(strings.Fields(text), right); err != nil {
			return nil, fmt.Errorf("%s: %w; correct that file, or remove it", path, err)
		}
		paths = append(paths, path)
	}
	return paths, nil
}

func compareAnswers(given []string, right []int) error {
	if len(given) != len(right) {
		return fmt.Errorf("it has %s for %s", words.Count(len(given), "answer"), words.Count(len(right), "board"))
	}
	for i, answer := range right {
		if given[i] != strconv.Itoa(answer) {
			return fmt.Errorf("it has %.20q for board %d, but the solver's answer is %d", given[i], i+1, answer)
		}
	}
	return nil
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

// CheckFitForMarks refuses files on which a program that prints one number would be right.
// Heavy boards do not help, since a program may leave those unanswered.
func CheckFitForMarks(files []File) error {
	subject := "boards"
	if light := WithoutHeavy(files); len(light) > 0 && len(light) < len(files) {
		files = light
		subject = "light boards"
	}
	var answers []int
	for _, f := range files {
		answers = append(answers, new(Maker).Answers(f.Boards)...)
	}
	if len(slices.Compact(answers)) > 1 {
		return nil
	}
	const sentence = "all its %s have the answer %d, so a program that only prints that would get full marks, " +
		"and one wrong answer would leave none; add boards with other answers"
	return fmt.Errorf(sentence, subject, answers[0])
}

// Checksum differs between any two lists of files with other boards.
func Checksum(files []File) string {
	sum := sha256.New()
	for _, f := range files {
		sum.Write(grid.ContestFile(f.Boards))
	}
	return fmt.Sprintf("%x", sum.Sum(nil))
}
