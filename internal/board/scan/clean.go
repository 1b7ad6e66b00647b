package scan

import (
	"encoding/binary"
	"math/bits"

	"github.com/curling/curling/internal/board/grid"
)

// The clean path: a size line and rows with single spaces, all buffered, every
// row ending as the first does. It checks every byte, and it either reads the
// whole board or declines and leaves the cursor alone.

// A rowShape says what each byte of a row must be: where care has a bit set, the
// text must agree with want. It describes the widest row; a narrower one uses
// its end. Changing its size changes tools/asm too.
type rowShape struct {
	want, care [192]byte
	ending     uint32 // the bytes after the last digit
}

const lastDigit = 2*grid.MaxSize - 2

func (r *rowShape) set(ending uint32) {
	*r = rowShape{ending: ending}
	for i := 0; i <= lastDigit; i += 2 {
		r.want[i], r.care[i] = '0', ^byte(3)
		r.want[i+1], r.care[i+1] = ' ', 0xff
	}
	for i := lastDigit + 1; ending != 0; i, ending = i+1, ending>>8 {
		r.want[i], r.care[i] = byte(ending), 0xff
	}
}

// lineEnding matches the end of a line, perhaps after one space, at the start of
// four bytes. It returns those bytes and their number, or zeros.
func lineEnding(next uint32) (ending uint32, length int) {
	switch {
	case next&0xff == '\n':
		return '\n', 1
	case next&0xffff == '\r'|'\n'<<8, next&0xffff == ' '|'\n'<<8:
		return next & 0xffff, 2
	case next&0xffffff == ' '|'\r'<<8|'\n'<<16:
		return next & 0xffffff, 3
	}
	return 0, 0
}

// cleanSize reads one or two digits at the start of two bytes.
func cleanSize(text []byte) (n, length int) {
	tens, units := text[0]-'0', text[1]-'0'
	if tens > 9 {
		return 0, 0
	}
	if units > 9 {
		return int(tens), 1
	}
	return int(tens*10 + units), 2
}

// clean reports whether it read a board and, if not, whether the buffered text is
// too short to hold the board however it is laid out.
func (s *Scanner) clean(g *grid.Grid) (read, cut bool) {
	if s.midLine || s.afterCR || len(s.ahead) > 0 || len(s.text)-s.pos < 8 {
		return false, false
	}
	text := s.text[s.pos:cap(s.text)] // reading into the slack is safe; trusting it is not
	width, at := cleanSize(text)
	height, length := cleanSize(text[at+1:])
	if text[at] != ' ' || uint(width-1) >= grid.MaxSize || uint(height-1) >= grid.MaxSize {
		return false, false
	}
	at += 1 + length
	_, length = lineEnding(binary.LittleEndian.Uint32(text[at:]))
	at += length
	if cut = s.pos+at+2*width*height > len(s.text); cut || length == 0 {
		return false, cut
	}
	ending, length := lineEnding(binary.LittleEndian.Uint32(text[at+2*width-1:]))
	stride := 2*width - 1 + length
	end := s.pos + at + stride*height
	if length == 0 || end > len(s.text) {
		return false, false
	}
	if ending != s.shape.ending {
		s.shape.set(ending)
	}
	clearRows(g)
	g.Width, g.Height = width, height
	marked, ok := s.pack(text[at:], stride, g)
	if !ok || !s.findMarks(g, marked) {
		return false, false
	}
	s.pos, s.line, s.lastWidth, s.lastPacked = end, s.line+1+height, width, false
	s.lastLine = s.line - 1
	return true, false
}

// clearRows empties a grid. That of a low board takes no more than a cache line.
func clearRows(g *grid.Grid) {
	const low = 8
	*(*[low]uint64)(g.Rows[:]) = [low]uint64{}
	if g.Height > low {
		clear(g.Rows[low:g.Height])
	}
}

// pack checks the rows against s.shape, and puts the low bit of each digit in
// g.Rows and the high bit in s.high. In marked, bit i is set if the row that is i
// from the bottom has a high bit.
func (s *Scanner) pack(text []byte, stride int, g *grid.Grid) (marked uint64, ok bool) {
	from, cells := 2*(grid.MaxSize-g.Width), ^uint64(0)>>((64-g.Width)&63)
	if vectors && stride <= 64 {
		return packRows(&text[0], stride, g.Height, &s.shape.want[from], cells, &g.Rows, &s.high)
	}
	const lowBits, gather = 0x0001000100010001, 1<<48 | 1<<33 | 1<<18 | 1<<3
	var wrong uint64
	for y := range g.Height {
		var low, high uint64
		for i := 0; i < stride; i += 8 { // four cells at a time
			word := binary.LittleEndian.Uint64(text[y*stride+i:])
			wrong |= (word ^ binary.LittleEndian.Uint64(s.shape.want[from+i:])) & binary.LittleEndian.Uint64(s.shape.care[from+i:])
			low |= word & lowBits * gather >> 48 << (i / 2)
			high |= word >> 1 & lowBits * gather >> 48 << (i / 2)
		}
		g.Rows[y], s.high[y] = low&cells, high&cells
		marked = marked<<1 | min(high&cells, 1)
	}
	return marked, wrong == 0
}

// findMarks sets the start and the goal, and reports whether there is one of each.
func (s *Scanner) findMarks(g *grid.Grid, marked uint64) bool {
	if marked == 0 {
		return false
	}
	top, bottom := bits.Len64(marked)-1, bits.TrailingZeros64(marked)
	a, b := grid.Point{Y: (g.Height - 1 - top) & 63}, grid.Point{Y: (g.Height - 1 - bottom) & 63}
	a.X, b.X = bits.TrailingZeros64(s.high[a.Y])&63, (bits.Len64(s.high[b.Y])-1)&63
	s.high[a.Y] &^= 1 << a.X
	s.high[b.Y] &^= 1 << b.X
	others := marked&^(1<<top|1<<bottom) | s.high[a.Y] | s.high[b.Y]
	aIsGoal, bIsGoal := g.Rows[a.Y]>>a.X&1, g.Rows[b.Y]>>b.X&1
	if others != 0 || aIsGoal == bIsGoal {
		return false
	}
	marks := [2]grid.Point{a, b}
	g.Start, g.Goal = marks[aIsGoal], marks[bIsGoal]
	g.Flip(g.Goal)
	return true
}
