package draw

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/fatih/color"

	"github.com/curling/curling"
)

// In text, a throw is its number and an arrow on the cell where it begins. A cell
// that begins several lists them all, and its column widens, so a route can be
// followed by number however often it doubles back. It is all ASCII.

// Legend explains the marks of Text.
const Legend = "S start, G goal, # block, x broken block, 3> throw 3 goes right from here"

type ink color.Attribute

const (
	iceInk     = ink(color.Faint)
	blockInk   = ink(color.Bold)
	startInk   = ink(color.FgHiYellow)
	goalInk    = ink(color.FgHiGreen)
	routeInk   = ink(color.FgCyan)
	problemInk = ink(color.FgRed)
)

type mark struct {
	text string
	ink  ink
}

// A canvas has the marks on each cell that is not bare ice.
type canvas struct {
	board curling.Board
	marks map[curling.Point][]mark
	trail map[curling.Point]string
}

func newCanvas(b curling.Board) *canvas {
	c := &canvas{board: b, trail: map[curling.Point]string{},
		marks: map[curling.Point][]mark{b.Start(): {{"S", startInk}}, b.Goal(): {{"G", goalInk}}}}
	for _, p := range b.Blocks() {
		c.marks[p] = []mark{{"#", blockInk}}
	}
	return c
}

func (c *canvas) add(p curling.Point, text string, i ink) {
	c.marks[p] = append(c.marks[p], mark{text, i})
}

// throw draws a throw that has the given number.
func (c *canvas) throw(number int, t curling.Throw) {
	way := looks[t.Direction]
	c.add(t.From, strconv.Itoa(number)+way.arrow, routeInk)
	for p := t.From; p != t.To; {
		p = curling.Point{X: p.X + way.dx, Y: p.Y + way.dy}
		line := [...]string{"-", "|"}[way.dy*way.dy]
		if c.trail[p] != "" && c.trail[p] != line {
			line = "+"
		}
		c.trail[p] = line
	}
	if !t.Won {
		c.marks[t.Gap] = []mark{{"x", problemInk}}
	}
}

// illegal marks the throw that could not be made from p.
func (c *canvas) illegal(p curling.Point, e *curling.RouteError) {
	c.add(p, strconv.Itoa(e.Throw)+looks[e.Direction].arrow+"!", problemInk)
}

func (c *canvas) cell(p curling.Point) (marks []mark, width int) {
	if marks = c.marks[p]; len(marks) == 0 {
		marks = []mark{{".", iceInk}}
		if line := c.trail[p]; line != "" {
			marks = []mark{{line, routeInk}}
		}
	}
	for _, m := range marks {
		width += len(m.text)
	}
	return marks, width
}

func (c *canvas) render(colour bool) string {
	widths := make([]int, c.board.Width())
	for p := range c.marks {
		_, width := c.cell(p)
		widths[p.X] = max(widths[p.X], width)
	}
	var text strings.Builder
	for y := range c.board.Height() {
		pad := 0
		for x, room := range widths {
			marks, width := c.cell(curling.Point{X: x, Y: y})
			text.WriteString(strings.Repeat(" ", pad))
			for _, m := range marks {
				if colour {
					m.text = color.New(color.Attribute(m.ink)).Sprint(m.text)
				}
				text.WriteString(m.text)
			}
			pad = max(room, 2) + 1 - width
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// Text draws the whole route on the board.
func (s *Scene) Text(colour bool) string {
	c := newCanvas(s.Board)
	for i, t := range s.Throws {
		c.throw(i+1, t)
	}
	if s.Illegal != nil {
		c.illegal(s.stone(), s.Illegal)
	} else if len(s.Throws) > 0 && !s.Won() {
		c.add(s.stone(), "o", startInk)
	}
	return c.render(colour)
}

// Print writes the caption, and then the whole route or a frame for each throw.
func (s *Scene) Print(w io.Writer, steps, colour bool) {
	if !steps {
		fmt.Fprintf(w, "%s\n%s", s.Caption, s.Text(colour))
		return
	}
	fmt.Fprintf(w, "%s\n%s", s.Caption, newCanvas(s.Board).render(colour))
	b := s.Board
	frame := func() *canvas { // the board as it now stands
		c := newCanvas(b)
		c.marks[b.Start()] = nil
		return c
	}
	for i, t := range s.Throws {
		c, outcome := frame(), "into the goal"
		if c.throw(i+1, t); !t.Won {
			c.add(t.To, "o", startInk)
			outcome = fmt.Sprintf("breaks the block at row %d, column %d", t.Gap.Y+1, t.Gap.X+1)
		}
		fmt.Fprintf(w, "\nThrow %d: %s, %s\n%s", i+1, looks[t.Direction].name, outcome, c.render(colour))
		b, _, _ = b.Throw(t.Direction) // it was legal when the scene was made
	}
	if s.Illegal != nil {
		c := frame()
		c.illegal(s.stone(), s.Illegal)
		fmt.Fprintf(w, "\nThrow %d: illegal, %v\n%s", s.Illegal.Throw, s.Illegal.Err, c.render(colour))
	}
}
