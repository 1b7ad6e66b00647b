// Package validate checks that a file is in the contest's exact format. It shares
// nothing with the forgiving reader, since all that one forgives is a fault here.
package validate

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"

	"github.com/curling/curling/internal/board/grid"
)

// A Violation is one fault. Lines and columns count from 1, columns in bytes.
type Violation struct {
	Line, Column int
	Cause        string
}

// MaxViolations is how many File reports before it gives up.
const MaxViolations = 1000

const maxLineBytes = 4096

type field struct {
	text   string
	column int
}

type checker struct {
	in         *bufio.Reader
	line       int
	length     int // of the line, without its end
	violations []Violation
	err        error
	lost       bool // the rest of the file cannot be made sense of
}

// File returns the violations in the order of the file. The error is r's own.
func File(r io.Reader) ([]Violation, error) {
	c := &checker{in: bufio.NewReaderSize(r, maxLineBytes)}
	for board := 1; !c.lost; board++ {
		c.board(board)
	}
	slices.SortStableFunc(c.violations, func(a, b Violation) int { return slices.Compare([]int{a.Line, a.Column}, []int{b.Line, b.Column}) })
	return c.violations, c.err
}

func (c *checker) faultAt(line, column int, format string, args ...any) {
	if c.lost {
		return
	}
	c.violations = append(c.violations, Violation{line, column, fmt.Sprintf(format, args...)})
	if c.lost = len(c.violations) == MaxViolations; c.lost {
		c.violations = append(c.violations, Violation{c.line, c.length + 1, "too many violations; the rest is not checked"})
	}
}

func (c *checker) fault(column int, format string, args ...any) {
	c.faultAt(c.line, column, format, args...)
}

func (c *checker) fatal(column int, format string, args ...any) {
	c.fault(column, format, args...)
	c.lost = true
}

// next returns the fields of the next line that has any, after checking its spacing.
func (c *checker) next(due string) (fields []field) {
	for len(fields) == 0 && !c.lost {
		text, err := c.in.ReadSlice('\n')
		c.line++
		switch {
		case errors.Is(err, bufio.ErrBufferFull):
			c.fatal(maxLineBytes, "the line is far too long")
		case err != nil && !errors.Is(err, io.EOF):
			c.err, c.lost = err, true
		case len(text) == 0:
			c.fatal(1, "the file ends where %s is due", due)
		case bytes.IndexByte(text, 0) >= 0:
			c.fatal(bytes.IndexByte(text, 0)+1, "a zero byte: the file must be ASCII, not UTF-16 or binary")
		default:
			fields = c.split(text)
		}
	}
	return fields
}

func (c *checker) split(line []byte) (fields []field) {
	text, ended := bytes.CutSuffix(line, []byte("\n"))
	if !ended {
		c.fault(len(text)+1, "the last line has no line end")
	}
	text, carriageReturn := bytes.CutSuffix(text, []byte("\r"))
	if c.length = len(text); carriageReturn {
		c.fault(len(text)+1, "a carriage return: lines must end with a line feed alone")
	}
	at := 0
	if bom := "\ufeff"; bytes.HasPrefix(text, []byte(bom)) {
		c.fault(1, "a byte-order mark")
		at = len(bom)
	}
	if len(bytes.Trim(text[at:], " \t")) == 0 {
		c.fault(1, "a blank line")
		return nil
	}
	for at < len(text) {
		start := len(text) - len(bytes.TrimLeft(text[at:], " \t"))
		switch gap := string(text[at:start]); {
		case gap != "" && len(fields) == 0:
			c.fault(at+1, "space at the start of the line")
		case start == len(text):
			c.fault(at+1, "trailing space at the end of the line")
			return fields
		case gap != "" && gap[0] == '\t':
			c.fault(at+1, "a tab: numbers must be parted by a single space")
		case len(gap) > 1:
			c.fault(at+2, "extra space: numbers must be parted by a single space")
		}
		if at = len(text); bytes.ContainsAny(text[start:], " \t") {
			at = start + bytes.IndexAny(text[start:], " \t")
		}
		fields = append(fields, field{string(text[start:at]), start + 1})
	}
	return fields
}

// size reads the width or the height, and returns 0 if it is no use.
func (c *checker) size(f field, name string, least int) int {
	n, err := strconv.Atoi(f.text)
	switch {
	case err != nil || n < least || n > grid.ContestMaxSize:
		c.fault(f.column, "the %s is %.20q, but must be from %d to %d", name, f.text, least, grid.ContestMaxSize)
	case strconv.Itoa(n) != f.text:
		c.fault(f.column, "the %s %q must be written %d", name, f.text, n)
	}
	if err != nil || n < 0 || n > maxLineBytes {
		return 0
	}
	return n
}

func (c *checker) board(number int) {
	fields := c.next("a size line or the terminator 0 0")
	if len(fields) != 2 {
		c.fatal(1, "expected a size line of two numbers, but found %d; the rest is not checked", len(fields))
		return
	}
	if fields[0].text == "0" && fields[1].text == "0" {
		c.terminator(number - 1)
		return
	}
	if number == grid.ContestBoards+1 {
		c.fault(1, "board %d: a file has at most %d boards", number, grid.ContestBoards)
	}
	width, height := c.size(fields[0], "width", grid.ContestMinWidth), c.size(fields[1], "height", 1)
	c.lost = c.lost || width == 0 || height == 0

	sizeLine, marks := c.line, map[string]int{}
	for y := 1; y <= height && !c.lost; y++ {
		c.row(c.next(fmt.Sprintf("row %d of %d", y, height)), width, marks)
	}
	for _, cell := range []string{"2", "3"} {
		if marks[cell] == 0 {
			c.faultAt(sizeLine, 1, "board %d has no %s", number, markNames[cell])
		}
	}
}

var markNames = map[string]string{"2": "start", "3": "goal"}

func (c *checker) row(cells []field, width int, marks map[string]int) {
	for _, f := range cells {
		switch marks[f.text]++; {
		case len(f.text) != 1 || f.text < "0" || f.text > "3":
			c.fault(f.column, "the cell %.20q is not 0, 1, 2 or 3", f.text)
		case f.text >= "2" && marks[f.text] > 1:
			c.fault(f.column, "a second %s", markNames[f.text])
		}
	}
	if len(cells) < width {
		c.fault(c.length+1, "short row: %d cells, but the width is %d", len(cells), width)
	} else if len(cells) > width {
		c.fault(cells[width].column, "long row: %d cells, but the width is %d", len(cells), width)
	}
}

func (c *checker) terminator(boards int) {
	if boards == 0 {
		c.fault(1, "the file has no board")
	}
	if _, err := c.in.Peek(1); err == nil {
		c.faultAt(c.line+1, 1, "the file goes on after the terminator 0 0")
	}
	c.lost = true
}
