// Package scan reads boards from text. Two paths give the same boards: clean.go
// takes tidy contest rows many bytes at a time, and whatever it declines goes
// token by token through numbers.go and picture.go, which word every error.
package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/curling/curling/internal/grid"
)

// An Error is a fault in the text. Lines and boards count from 1.
type Error struct {
	Line, Board int
	Cause       string
}

func (e *Error) Error() string {
	return fmt.Sprintf("line %d, board %d: %s", e.Line, e.Board, e.Cause)
}

// A Scanner reads boards one at a time. It waits for more text only while the
// present board is incomplete.
type Scanner struct {
	cursor
	src     io.Reader // nil in a piece, which has all its text
	text    []byte    // with slack bytes of capacity to spare
	size    int       // of one read
	started bool
	inBulk  bool   // the last read was too large to have been typed
	drained error  // why src has no more
	offline bool   // src is not to be read just now
	origin  cursor // where a piece began

	shape rowShape
	high  [grid.MaxSize]uint64 // scratch for the clean path
	word  []byte
}

// A cursor is all that changes while buffered text is read.
type cursor struct {
	pos        int
	line       int  // of pos
	boards     int  // read so far
	midLine    bool // a token was taken from this line
	afterCR    bool // a line feed at pos belongs to the line before
	lastRow    int  // cells on the last line of the previous board
	ahead      [3]token
	aheadLen   int
	reachedCut bool  // a piece was read to its end
	err        error // ends the reading; io.EOF if all is well
}

// slack lets the clean path load whole vectors at the end of the text.
const slack = 64

// New returns a Scanner that reads src up to size bytes at a time.
func New(src io.Reader, size int) *Scanner {
	return &Scanner{src: src, size: size, cursor: cursor{line: 1}}
}

// Next reads a board into g. It returns io.EOF after the last one, an *Error
// for bad text, or src's own error; and then the same for ever.
func (s *Scanner) Next(g *grid.Grid) error {
	if s.err != nil {
		return s.err
	}
	if s.pos == len(s.text) && s.aheadLen == 0 {
		s.fill()
	}
	read, cut := s.clean(g)
	if cut && s.inBulk && s.fill() { // waiting longer for a typist would put off an error
		read, _ = s.clean(g)
	}
	if !read {
		// A fault in a token outranks whatever followed from it.
		if err := s.anyBoard(g); s.err == nil {
			s.err = err
		}
		if s.err != nil {
			return s.err
		}
	}
	s.boards++
	return nil
}

var errOffline = errors.New("the board is not all buffered")

// fill reads more text, and reports whether it got any.
func (s *Scanner) fill() bool {
	if s.src == nil || s.drained != nil || s.offline {
		return false
	}
	kept := s.text[s.pos:]
	if cap(s.text) < len(kept)+s.size/2+slack {
		s.text = make([]byte, len(kept)+s.size+slack)
	}
	room := s.text[:cap(s.text)-slack]
	at := copy(room, kept)
	n, err := io.ReadAtLeast(s.src, room[at:], 1)
	s.text, s.pos, s.drained = room[:at+n], 0, err
	s.inBulk = n >= 4096

	// Text that begins in ASCII has no byte-order mark. It skips the decoder,
	// whose 4 KiB reads would take longer than solving the boards does.
	first := !s.started
	if s.started = true; first && n > 0 && s.text[0] >= utf8.RuneSelf {
		raw := io.MultiReader(bytes.NewReader(bytes.Clone(s.text)), s.src)
		s.src, s.text = transform.NewReader(raw, unicode.BOMOverride(transform.Nop)), s.text[:0]
		return s.fill()
	}
	return n > 0
}

// exhausted notes why there is no more text, unless it has simply ended.
func (s *Scanner) exhausted() {
	switch {
	case s.err != nil:
	case s.drained == nil && s.offline:
		s.err = errOffline
	case s.drained != nil && !errors.Is(s.drained, io.EOF):
		s.err = s.drained
	}
}

func (s *Scanner) faultf(line int, format string, args ...any) *Error {
	return &Error{Line: line, Board: s.boards + 1, Cause: fmt.Sprintf(format, args...)}
}
