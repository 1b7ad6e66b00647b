package draw

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/board/rules"
)

// In text, a throw is its number and an arrow on the cell where it begins. If that
// would crowd a cell, each broken block gets the number of its throw instead,
// since no block breaks twice, and the throws are listed beside the board.

// Legend explains the marks of Text.
const Legend = "S start, G goal, # block, x broken block, 3> throw 3 goes right from here"

const (
	crowdedCell  = 4 // characters
	screenWidth  = 80
	shortestList = 4 // lines, even beside a flat board
)

var arrows = map[rules.Direction]string{rules.Down: "v", rules.Left: "<", rules.Right: ">", rules.Up: "^"}

// Legend explains only those marks that the scene's Text has.
func (s *Scene) Legend() string {
	signs, picture := []string{"S start", "G goal"}, s.Text(false)
	for _, sign := range []string{"# block", "x broken block"} {
		if strings.Contains(picture, sign[:1]) {
			signs = append(signs, sign)
		}
	}
	if len(s.Throws) > 0 {
		first := s.Throws[0].Direction
		if mark := "1" + arrows[first]; strings.Contains(picture, mark) {
			signs = append(signs, fmt.Sprintf("%s throw 1 goes %s from here", mark, first.Name()))
		}
	}
	return strings.Join(signs, ", ")
}

// throw draws a throw that has the given number.
func (c *canvas) throw(number int, t rules.Throw) {
	c.add(t.From, strconv.Itoa(number)+arrows[t.Direction], routeInk)
	c.slide(t, "x")
}

// ending marks where a route leaves the stone without winning.
func (s *Scene) ending(c *canvas, label string) {
	if s.Illegal != nil {
		c.add(s.Stone(), label+"!", problemInk)
	} else if len(s.Throws) > 0 && !s.Won() {
		c.add(s.Stone(), "o", startInk)
	}
}

func (s *Scene) illegalLabel() string {
	if s.Illegal == nil {
		return ""
	}
	return strconv.Itoa(s.Illegal.Throw) + arrows[s.Illegal.Direction]
}

// Text draws the whole route on the board.
func (s *Scene) Text(colour bool) string {
	c := newCanvas(&s.Board)
	for i, t := range s.Throws {
		c.throw(i+1, t)
	}
	s.ending(c, s.illegalLabel())
	if c.widestCell() < crowdedCell || len(s.Throws) < 2 {
		return c.render(colour)
	}

	c = newCanvas(&s.Board)
	for i, t := range s.Throws {
		c.slide(t, strconv.Itoa(i+1))
	}
	s.ending(c, "")
	return c.render(colour, s.list(screenWidth-s.Board.Width*c.pitch())...) + "A number on the board is the block that that throw breaks.\n"
}

// list sets the throws in as many columns as fit the room.
func (s *Scene) list(room int) []string {
	var items []string
	digits := len(strconv.Itoa(len(s.Throws) + 1))
	item := func(d rules.Direction, end string) {
		items = append(items, fmt.Sprintf("%*d %-8s", digits, len(items)+1, d.Name()+end))
	}
	for _, t := range s.Throws {
		item(t.Direction, "")
	}
	if s.Illegal != nil {
		item(s.Illegal.Direction, "!")
	}
	columns := max(1, room/len(items[0]))
	lines := make([]string, min(len(items), max(s.Board.Height, shortestList, (len(items)+columns-1)/columns)))
	for i, item := range items {
		lines[i%len(lines)] += item
	}
	for i := range lines {
		lines[i] = strings.TrimRight(lines[i], " ")
	}
	return lines
}

// Print writes the heading, and then the whole route or a frame for each throw.
func (s *Scene) Print(w io.Writer, steps, colour bool) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(out, s.Heading())
	if !steps {
		fmt.Fprint(out, s.Text(colour))
		return out.Flush()
	}
	position := s.Board
	fmt.Fprint(out, newCanvas(&position).render(colour))
	frame := func() *canvas {
		c := newCanvas(&position)
		c.marks[position.Start] = nil
		return c
	}
	for i, t := range s.Throws {
		c, outcome := frame(), "into the goal"
		c.throw(i+1, t)
		if !t.Won {
			c.add(t.To, "o", startInk)
			outcome = fmt.Sprintf("breaks the block at row %d, column %d", t.Gap.Y+1, t.Gap.X+1)
		}
		fmt.Fprintf(out, "\nThrow %d: %s, %s\n%s", i+1, t.Direction.Name(), outcome, c.render(colour))
		t.Make(&position)
	}
	if s.Illegal != nil {
		c := frame()
		s.ending(c, s.illegalLabel())
		fmt.Fprintf(out, "\nThrow %d: illegal, %v\n%s", s.Illegal.Throw, s.Illegal.Err, c.render(colour))
	}
	return out.Flush()
}
