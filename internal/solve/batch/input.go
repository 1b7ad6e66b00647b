package batch

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
)

const (
	readBytes    = 128 << 10 // stays in a core's own cache from the read to the search
	parsedBoards = 256       // most in a chunk, when the text cannot be cut
)

// input hands out the sources in chunks, to one thread at a time.
type input struct {
	mu      sync.Mutex
	sources []Source // those not yet finished
	stream  *stream  // of sources[0], if it is open
	scanner *scan.Scanner
}

// A stream is the state of one source that outlives its reading.
type stream struct {
	name  string
	last  bool
	ended atomic.Bool // its end was delivered; whatever was read beyond is void

	// Only output uses these.
	delivered                 int
	skipped                   scan.Skipped
	piecesLines, piecesBoards int // which the source's scanner has not counted
}

// A turn is what a thread took from the input.
type turn struct {
	parsed   []level
	piece    scan.Scanner // the text that follows them
	hasPiece bool
	board    grid.Grid // scratch
}

type level struct {
	title string
	board grid.Grid
}

// take fills w with the next boards, and queues a chunk for their answers. It
// waits for input only while w is empty. It returns nil when nothing is left.
func (r *run[T]) take(w *worker[T]) *chunk[T] {
	in := &r.input
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.sources) == 0 || !r.output.awaitRoom() {
		return nil
	}
	w.parsed, w.hasPiece = w.parsed[:0], false
	c := &chunk[T]{}
	if in.stream == nil {
		c.end = in.open()
	}
	c.stream = in.stream
	if c.end == nil {
		c.end = in.read(&w.turn)
		c.unread, c.skipped = in.scanner.Unread(), in.scanner.TakeSkipped()
	}
	if c.end != nil {
		in.close()
	}
	r.output.enqueue(c)
	return c
}

func (in *input) open() error {
	in.stream = &stream{name: in.sources[0].Name, last: len(in.sources) == 1}
	file, err := in.sources[0].Open()
	if err == nil {
		in.scanner = scan.New(file, readBytes)
	}
	return err
}

func (in *input) close() {
	if closeFile := in.sources[0].Close; closeFile != nil && in.scanner != nil {
		closeFile()
	}
	in.sources, in.stream, in.scanner = in.sources[1:], nil, nil
}

// read parses one board, and then takes what else is buffered: as a piece of text
// if it can be cut, and otherwise parsed.
func (in *input) read(t *turn) error {
	if in.stream.ended.Load() {
		return io.EOF
	}
	if err := in.scanner.Next(&t.board); err != nil {
		return err
	}
	t.parsed = append(t.parsed, level{in.scanner.Title(), t.board})
	t.hasPiece = in.scanner.Split(&t.piece)
	for !t.hasPiece && len(t.parsed) < parsedBoards && in.scanner.NextBuffered(&t.board) {
		t.parsed = append(t.parsed, level{in.scanner.Title(), t.board})
	}
	return nil
}

// locate corrects a fault's place for the pieces that were read apart.
func (s *stream) locate(err error) error {
	fault, ok := errors.AsType[*scan.Error](err)
	if !ok {
		return err
	}
	placed := &scan.Error{Line: fault.Line + s.piecesLines, Board: fault.Board + s.piecesBoards, Cause: fault.Cause}
	return fmt.Errorf("%s: %w", s.name, placed)
}
