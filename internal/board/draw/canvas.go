package draw

import (
	"fmt"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// An ink is a terminal's code for a look.
type ink int

const (
	blockInk   ink = 1
	iceInk     ink = 2
	problemInk ink = 31
	routeInk   ink = 36
	goalInk    ink = 92
	startInk   ink = 93
)

type mark struct {
	text string
	ink  ink
}

// A canvas has the marks on each cell that is not bare ice.
type canvas struct {
	board *grid.Grid
	marks map[grid.Point][]mark
	trail map[grid.Point]string
}

func newCanvas(g *grid.Grid) *canvas {
	c := &canvas{board: g, trail: map[grid.Point]string{},
		marks: map[grid.Point][]mark{g.Start: {{"S", startInk}}, g.Goal: {{"G", goalInk}}}}
	for p := range g.EachBlock {
		c.marks[p] = []mark{{"#", blockInk}}
	}
	return c
}

func (c *canvas) add(p grid.Point, text string, i ink) {
	c.marks[p] = append(c.marks[p], mark{text, i})
}

// slide draws the trail of a throw, and labels the block that it breaks.
func (c *canvas) slide(t rules.Throw, gap string) {
	line := "-"
	if t.From.X == t.To.X {
		line = "|"
	}
	for p := range t.Cells {
		if c.trail[p] == "" || c.trail[p] == line {
			c.trail[p] = line
		} else {
			c.trail[p] = "+"
		}
	}
	if !t.Won {
		c.marks[t.Gap] = []mark{{gap, problemInk}}
	}
}

func (c *canvas) cell(p grid.Point) (marks []mark, width int) {
	switch marks = c.marks[p]; {
	case len(marks) > 0:
	case c.trail[p] != "":
		marks = []mark{{c.trail[p], routeInk}}
	default:
		marks = []mark{{".", iceInk}}
	}
	for _, m := range marks {
		width += len(m.text)
	}
	return marks, width
}

func (c *canvas) widestCell() (widest int) {
	for p := range c.marks {
		_, width := c.cell(p)
		widest = max(widest, width)
	}
	return widest
}

// pitch is the distance between columns, which is the same for all.
func (c *canvas) pitch() int { return max(2, c.widestCell()) + 1 }

// render draws the rows, each with one of the lines beside it.
func (c *canvas) render(colour bool, beside ...string) string {
	const margin = 2
	var text strings.Builder
	pitch := c.pitch()
	for y := range max(c.board.Height, len(beside)) {
		column := 0
		for x := 0; x < c.board.Width && y < c.board.Height; x++ {
			marks, width := c.cell(grid.Point{X: x, Y: y})
			text.WriteString(strings.Repeat(" ", x*pitch-column))
			for _, m := range marks {
				if colour {
					m.text = fmt.Sprintf("\x1b[%dm%s\x1b[0m", m.ink, m.text)
				}
				text.WriteString(m.text)
			}
			column = x*pitch + width
		}
		if y < len(beside) {
			text.WriteString(strings.Repeat(" ", c.board.Width*pitch+margin-column) + beside[y])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
