package curling

import (
	"errors"
	"io"
	"iter"
	"strings"
	"sync"

	"github.com/curling/curling/internal/board/scan"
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
	skipped scan.Skipped
}

// A Level is a board and its title, which may be empty.
type Level struct {
	Title string `json:"title"`
	Board Board  `json:"board"`
}

// NewReader returns a Reader of r. It may read beyond the boards it has returned.
func NewReader(r io.Reader) *Reader { return newReader(r, 32<<10) }

func newReader(r io.Reader, bytes int) *Reader {
	return &Reader{scanner: scan.New(r, max(bytes, 16))}
}

// Read returns the next board as soon as it is complete. After the last one it
// returns [io.EOF]. Bad text, and text with neither a board nor the terminator,
// gives a [*ParseError]. After any error, Read returns that error again.
func (r *Reader) Read() (Board, error) {
	l, err := r.ReadLevel()
	return l.Board, err
}

// ReadLevel is [Reader.Read] with the title: the last line of text above the board.
func (r *Reader) ReadLevel() (Level, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	var l Level
	if err := r.scanner.Next(&l.Board.grid); err != nil {
		return Level{}, parseError(err)
	}
	l.Title = r.scanner.Title()
	return l, nil
}

func parseError(err error) error {
	if fault, ok := errors.AsType[*scan.Error](err); ok {
		return (*ParseError)(fault)
	}
	return err
}

// Levels yields the levels that are left, and then any error but [io.EOF].
func (r *Reader) Levels() iter.Seq2[Level, error] {
	return func(yield func(Level, error) bool) {
		for {
			l, err := r.ReadLevel()
			if errors.Is(err, io.EOF) || !yield(l, err) || err != nil {
				return
			}
		}
	}
}

// Unread returns, once the boards have ended with "0 0", the first line after that
// which begins another board, or 0. It never waits for input to tell.
func (r *Reader) Unread() (line int) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.scanner.Unread()
}

// Skipped returns a note for the user on the lines that were read as text so far,
// or "" if there were none. Show it: such a line may be a mistyped row. Lines that
// begin with "Title:" or "Level", and code fences, are left out.
func (r *Reader) Skipped() (note string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.skipped.Append(r.scanner.TakeSkipped(), 0)
	return r.skipped.Note()
}

// ReadAll reads every board of r. With an error it returns the boards before it.
// For text that people typed, prefer a [Reader], which tells what it skipped.
func ReadAll(r io.Reader) (boards []Board, err error) {
	for l, err := range NewReader(r).Levels() {
		if err != nil {
			return boards, err
		}
		boards = append(boards, l.Board)
	}
	return boards, nil
}

// ParseBoard reads text that holds just one board, in either format.
func ParseBoard(text string) (Board, error) {
	reader := newReader(strings.NewReader(text), min(len(text), 32<<10))
	var boards []Board
	for l, err := range reader.Levels() {
		if err != nil {
			return Board{}, err
		}
		boards = append(boards, l.Board)
		if len(boards) > 1 {
			break
		}
	}
	switch {
	case len(boards) > 1 || reader.Unread() > 0:
		return Board{}, errors.New("the text holds more than one board")
	case len(boards) == 0:
		return Board{}, errors.New("there is no board before the 0 0")
	}
	return boards[0], nil
}
