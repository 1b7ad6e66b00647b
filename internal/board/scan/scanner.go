// Package scan reads boards from text. Two paths give the same boards: clean.go
// takes tidy contest rows many bytes at a time, and whatever it declines goes
// token by token through grammar.go, which words every error.
package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/curling/curling/internal/board/grid"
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
	src         io.Reader // nil in a piece, which has all its text
	text        []byte    // with slack bytes of capacity to spare
	size        int       // of one read
	started     bool
	neverBlocks bool   // reading src never means waiting
	inBulk      bool   // the last read was too large to have been typed
	drained     error  // why src has no more
	offline     bool   // src is not to be read just now
	origin      cursor // where a piece began

	shape rowShape
	high  [grid.MaxSize]uint64 // scratch for the clean path
	word  []byte
}

// A cursor is all that changes while buffered text is read.
type cursor struct {
	pos      int
	line     int     // of pos
	midLine  bool    // a token was lexed on this line
	wordy    bool    // and one that is no number
	raw      []byte  // this line so far
	afterCR  bool    // a line feed at pos belongs to the line before
	ahead    []token // lexed; empty if all are taken
	taken    int
	lastLine int   // of the last token taken
	broken   error // why no token can be lexed, unless the text has simply ended

	boards        int    // read so far
	title         string // of the last of them
	isTitleMarked bool
	lastWidth     int  // the cells on its last line, if it had a size
	lastPacked    bool // that line had no spaces
	terminated    bool // 0 0 was read
	unread        int  // see Unread
	skipped       Skipped
	reachedCut    bool  // a piece was read to its end
	err           error // ends the reading; io.EOF if all is well
}

// slack lets the clean path load whole vectors at the end of the text.
const slack = 64

// New returns a Scanner that reads src up to size bytes at a time.
func New(src io.Reader, size int) *Scanner {
	return &Scanner{src: src, size: size, neverBlocks: readsWithoutBlocking(src), cursor: cursor{line: 1}}
}

// readsWithoutBlocking reports whether src is a plain file, or text in memory.
func readsWithoutBlocking(src io.Reader) bool {
	if file, ok := src.(fs.File); ok {
		info, err := file.Stat()
		return err == nil && info.Mode().IsRegular()
	}
	_, inMemory := src.(interface{ Len() int })
	return inMemory
}

// Next reads a board into g, which is zero or as an earlier call left it. It
// returns io.EOF after the last one, an *Error for bad text, or src's own error; and then the same for ever.
func (s *Scanner) Next(g *grid.Grid) error {
	if s.err != nil {
		return s.err
	}
	if s.pos == len(s.text) && len(s.ahead) == 0 {
		s.fill()
	}
	s.title, s.isTitleMarked = "", false
	read, cut := s.clean(g)
	if cut && s.inBulk && s.fill() { // waiting longer for a typist would put off an error
		read, _ = s.clean(g)
	}
	if !read {
		s.err = s.anyBoard(g)
		if s.broken != nil && !s.terminated {
			s.err = s.broken // it outranks whatever followed from it
		}
		if s.err != nil {
			*g = grid.Grid{} // no half-read board may outlive the call
			return s.err
		}
	}
	s.boards++
	return nil
}

// Title returns that of the board that was just read: the last marked title above it, or else the last text, or "".
func (s *Scanner) Title() string { return s.title }

// Unread returns, once Next has returned io.EOF, the first line after 0 0 that
// begins a board, or 0 if none was seen.
func (s *Scanner) Unread() int { return s.unread }

// TakeSkipped returns the lines that were read as text since the last call.
func (s *Scanner) TakeSkipped() Skipped {
	skipped := s.skipped
	s.skipped = Skipped{}
	return skipped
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
	case s.drained == nil && s.offline:
		s.broken = errOffline
	case s.drained != nil && !errors.Is(s.drained, io.EOF):
		s.broken = s.drained
	}
}

func (s *Scanner) faultf(line int, format string, args ...any) *Error {
	return &Error{Line: line, Board: s.boards + 1, Cause: fmt.Sprintf(format, args...)}
}
