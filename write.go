package curling

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"slices"

	"github.com/curling/curling/internal/grid"
)

// A Format is a way to write boards as text.
type Format int

const (
	// Contest gives each board as "width height" and rows of 0 (ice), 1 (block),
	// 2 (start) and 3 (goal), and ends with "0 0".
	Contest Format = iota
	// Picture gives rows of . # S G, with a blank line between boards.
	Picture
)

// Write writes the boards as one whole file.
func Write(w io.Writer, format Format, boards ...Board) error {
	switch {
	case w == nil:
		return errors.New("there is no writer")
	case format != Contest && format != Picture:
		return fmt.Errorf("unknown format %d", format)
	case slices.Contains(boards, Board{}):
		return errZeroBoard
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	for i := range boards {
		text := out.AvailableBuffer()
		switch g := &boards[i].grid; {
		case format == Contest:
			text = g.AppendContest(text)
		case i > 0:
			text = g.AppendPicture(append(text, '\n'))
		default:
			text = g.AppendPicture(text)
		}
		_, _ = out.Write(text)
	}
	if format == Contest {
		_, _ = out.WriteString(grid.Terminator)
	}
	return out.Flush()
}
