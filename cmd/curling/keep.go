package main

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	encoding "golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/words"
)

// The file of --keep has a picture for all boards, or one for each. A copy of a
// board is such a picture, which keeps its blocks.

const (
	freeCell      = '.'
	keptCells     = "#xXSG"
	mostKeepBytes = 16 << 20
)

// A keepPicture has its rows without spaces.
type keepPicture struct {
	firstLine int
	rows      []string
}

// readKept returns the cells to keep of each level. With no file's name there are none.
func readKept(name string, levels []curling.Level) ([][]curling.Point, error) {
	kept := make([][]curling.Point, len(levels))
	if name == "" {
		return kept, nil
	}
	source := sourceOf(name)
	file, err := source.Open()
	if err != nil {
		return nil, err
	}
	defer source.Close()
	pictures, err := readKeepPictures(file)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	if len(pictures) != 1 && len(pictures) != len(levels) {
		return nil, fmt.Errorf("%s: it has %s for %s; give one for all, or one for each",
			source.Name, words.Count(len(pictures), "picture"), words.Count(len(levels), "board"))
	}
	for i, level := range levels {
		picture := pictures[min(i, len(pictures)-1)]
		if kept[i], err = picture.cellsOf(level.Board, i+1); err != nil {
			return nil, fmt.Errorf("%s: %w", source.Name, err)
		}
	}
	return kept, nil
}

// readKeepPictures takes blank lines and titles to part the pictures.
func readKeepPictures(file io.Reader) (pictures []keepPicture, err error) {
	decoded := transform.NewReader(file, encoding.BOMOverride(transform.Nop))
	raw, err := io.ReadAll(io.LimitReader(decoded, mostKeepBytes))
	if err != nil {
		return nil, err
	}
	if len(raw) == mostKeepBytes {
		return nil, errors.New("it is too large: the limit is 16 MiB")
	}
	text := strings.NewReplacer("\r\n", "\n", "\r", "\n", "…", "...").Replace(string(raw))
	inPicture := false
	for i, line := range strings.Split(text, "\n") {
		row := strings.Join(strings.Fields(line), "")
		if row == "" || strings.HasPrefix(row, scan.TitleMark) {
			inPicture = false
			continue
		}
		for column, cell := range []rune(line) {
			if cell != freeCell && !strings.ContainsRune(keptCells, cell) && !unicode.IsSpace(cell) {
				const sentence = "line %d, column %d: found %q; a cell that may change is . and one to keep is # or x"
				return nil, fmt.Errorf(sentence, i+1, column+1, cell)
			}
		}
		if !inPicture {
			pictures, inPicture = append(pictures, keepPicture{firstLine: i + 1}), true
		}
		last := &pictures[len(pictures)-1]
		last.rows = append(last.rows, row)
	}
	return pictures, nil
}

func (p keepPicture) cellsOf(b curling.Board, number int) (kept []curling.Point, err error) {
	if len(p.rows) != b.Height() {
		return nil, fmt.Errorf("line %d: the picture has %s, but board %d has %d",
			p.firstLine, words.Count(len(p.rows), "row"), number, b.Height())
	}
	for y, row := range p.rows {
		if len(row) != b.Width() {
			return nil, fmt.Errorf("line %d: the row has %s, but those of board %d have %d",
				p.firstLine+y, words.Count(len(row), "cell"), number, b.Width())
		}
		for x, cell := range row {
			if cell != freeCell {
				kept = append(kept, curling.Point{X: x, Y: y})
			}
		}
	}
	return kept, nil
}
