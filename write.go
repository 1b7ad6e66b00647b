package curling

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
)

// A Format is a way to write boards as text.
type Format int

const (
	// Contest gives each board as "width height" and rows of 0 (ice), 1 (block),
	// 2 (start) and 3 (goal), and ends with "0 0". It has no titles.
	Contest Format = iota
	// Picture gives rows of . # S G, with a blank line between boards.
	Picture
)

// Write writes the boards as one whole file. To add boards one at a time, use a [Writer].
func Write(w io.Writer, format Format, boards ...Board) error {
	if slices.Contains(boards, Board{}) {
		return errZeroBoard
	}
	out := bufio.NewWriter(w)
	writer := NewWriter(out, format)
	for _, b := range boards {
		if err := writer.Write(b); err != nil {
			return err
		}
	}
	if err := writer.Close(); err != nil {
		return err
	}
	return out.Flush()
}

// A Writer writes one file of boards, each as soon as it is given. It serves one
// goroutine at a time.
type Writer struct {
	to      io.Writer
	format  Format
	text    []byte
	touches bool // a picture written now would run into the last
	closed  bool
}

// NewWriter returns a Writer to w. Call [Writer.Close] after the last board.
func NewWriter(w io.Writer, format Format) *Writer { return &Writer{to: w, format: format} }

func (w *Writer) check() error {
	switch {
	case w.format != Contest && w.format != Picture:
		return fmt.Errorf("unknown format %d", w.format)
	case w.closed:
		return errors.New("the writer is closed")
	}
	return nil
}

// Write writes a board.
func (w *Writer) Write(b Board) error { return w.WriteLevel(Level{Board: b}) }

// WriteLevel writes a board and, above a picture, its title. A picture with a
// title also ends in a blank line, so files of them can be joined. A title that
// would not read back as it is, such as one of two lines, is an error.
func (w *Writer) WriteLevel(l Level) error {
	if err := w.check(); err != nil {
		return err
	}
	if l.Board.grid.Width == 0 {
		return errZeroBoard
	}
	text := w.text[:0]
	if w.touches {
		text = append(text, '\n')
	}
	switch {
	case w.format == Contest:
		text = l.Board.grid.AppendContest(text)
	case l.Title == "":
		text, w.touches = l.Board.grid.AppendPicture(text), true
	default:
		titled, err := l.titledPicture()
		if err != nil {
			return err
		}
		text, w.touches = append(text, titled...), false
	}
	w.text = text
	_, err := w.to.Write(text)
	return err
}

// titledPicture marks the title if it would otherwise be taken for something else, or draw a note.
func (l Level) titledPicture() (string, error) {
	l.Title = strings.TrimSpace(l.Title)
	for _, mark := range []string{"", scan.TitleMark + " "} {
		text := mark + l.Title + "\n" + l.Board.String() + "\n"
		reader := newReader(strings.NewReader(text), len(text))
		if again, err := reader.ReadLevel(); err == nil && again == l && reader.Skipped() == "" {
			return text, nil
		}
	}
	return "", fmt.Errorf("the title %.40q is not one short line of text", l.Title)
}

// Close ends the file. It does not close the underlying writer, and a second call
// does nothing.
func (w *Writer) Close() error {
	if w != nil && w.closed {
		return nil
	}
	if err := w.check(); err != nil {
		return err
	}
	w.closed = true
	if w.format != Contest {
		return nil
	}
	_, err := io.WriteString(w.to, grid.Terminator)
	return err
}
