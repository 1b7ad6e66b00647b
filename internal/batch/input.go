package batch

import (
	"errors"
	"fmt"
	"io"
	"sync"
	"sync/atomic"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/scan"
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
	file    io.Closer
	scanner *scan.Scanner
}

// A stream is the state of one source that outlives its reading.
type stream struct {
	name  string
	last  bool
	ended atomic.Bool // its end was delivered; whatever was read beyond is void

	// Only output uses these.
	delivered                 int
	piecesLines, piecesBoards int // which the source's scanner has not counted
}

// take fills w with the next boards, and queues a chunk for their answers. It
// waits for input only while w is empty. It returns nil when nothing is left.
func (r *run) take(w *worker) *chunk {
	in := &r.input
	in.mu.Lock()
	defer in.mu.Unlock()
	if len(in.sources) == 0 || !r.output.awaitRoom() {
		return nil
	}
	w.boards, w.hasPiece = w.boards[:0], false
	c := &chunk{}
	if in.stream == nil {
		c.end = in.open()
	}
	if c.stream = in.stream; c.end == nil {
		c.end = in.read(w)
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
		in.file, in.scanner = file, scan.New(file, readBytes)
	}
	return err
}

func (in *input) close() {
	if in.file != nil {
		_ = in.file.Close() // it was only read
	}
	in.sources, in.stream, in.file, in.scanner = in.sources[1:], nil, nil, nil
}

func (in *input) read(w *worker) error {
	if in.stream.ended.Load() {
		return io.EOF
	}
	w.boards = append(w.boards, grid.Grid{})
	if err := in.scanner.Next(&w.boards[0]); err != nil {
		w.boards = w.boards[:0]
		return err
	}
	if w.hasPiece = in.scanner.Split(&w.piece); w.hasPiece {
		return nil
	}
	for len(w.boards) < parsedBoards && in.scanner.NextBuffered(&w.board) {
		w.boards = append(w.boards, w.board)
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
