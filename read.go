package curling

import (
	"errors"
	"io"
	"sync"

	"github.com/curling/curling/internal/scan"
)

// A ParseError is a fault in the text of a board.
type ParseError struct {
	Line  int // counted from 1
	Board int // counted from 1
	Cause string
}

func (e *ParseError) Error() string { return (*scan.Error)(e).Error() }

// A Reader reads boards in the [Contest] and [Picture] formats, which it tells
// apart. It takes any line ends, most separators, UTF-8 and UTF-16, and a title
// before a board.
type Reader struct {
	mu      sync.Mutex
	scanner *scan.Scanner
}

// NewReader returns a Reader of r. It may read beyond the boards it has returned.
func NewReader(r io.Reader) *Reader {
	if r == nil {
		return &Reader{}
	}
	return &Reader{scanner: scan.New(r, 32<<10)}
}

// Read returns the next board as soon as it is complete. After the last one it
// returns [io.EOF]. Bad text, and text with neither a board nor the terminator,
// gives a [*ParseError]. After any error, Read returns that error again.
func (r *Reader) Read() (Board, error) {
	if r == nil || r.scanner == nil {
		return Board{}, errors.New("the reader has no input")
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	var b Board
	err := r.scanner.Next(&b.grid)
	if err == nil {
		return b, nil
	}
	if fault, ok := errors.AsType[*scan.Error](err); ok {
		err = (*ParseError)(fault)
	}
	return Board{}, err
}

// ReadAll reads every board of r. With an error it returns the boards before it.
func ReadAll(r io.Reader) ([]Board, error) {
	var boards []Board
	for reader := NewReader(r); ; {
		b, err := reader.Read()
		if errors.Is(err, io.EOF) {
			return boards, nil
		}
		if err != nil {
			return boards, err
		}
		boards = append(boards, b)
	}
}
