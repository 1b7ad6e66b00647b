// Package picture draws positions side by side, in the one notation of the judge's reports.
// No digit stands on a board, since the input above it has digits with another meaning.
package picture

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A Frame is one position.
type Frame struct {
	Caption string
	Now     grid.Grid  // its start is where the stone lies
	Mark    string     // a sign to put on a cell, or ""
	Marked  grid.Point // which may lie just off the board
}

// A Strip is some positions on one board.
type Strip struct {
	Board       grid.Grid
	Frames      []Frame
	MarkMeaning string

	Numbered bool // rows and columns get numbers
	Origin   int  // the first of those
}

// Route returns the start, and the position after each throw.
func Route(board grid.Grid, throws []rules.Throw) Strip {
	now := board
	s := Strip{Board: board, Frames: []Frame{{Caption: "start", Now: now}}}
	for i, t := range throws {
		caption := fmt.Sprint(i+1, " ", t.Direction.Name())
		t.Make(&now)
		if t.Won {
			now.Start = t.To
			caption += ", wins"
		}
		s.Frames = append(s.Frames, Frame{Caption: caption, Now: now})
	}
	return s
}

// Throw returns the position after some throws and, if the next one is legal, the position after that too.
func Throw(board grid.Grid, before []rules.Throw, d rules.Direction) Strip {
	s := Route(board, before)
	now := s.Frames[len(before)].Now
	next, err := rules.Slide(&now, d)
	if err == nil {
		s = Route(board, append(slices.Clip(before), next))
	}
	s.Frames = s.Frames[len(before):]
	if len(before) > 0 {
		s.Frames[0].Caption = "after " + rules.Letters(before)
	}
	return s
}

// WholeRoute draws a route on one board, as curling show does.
func WholeRoute(board grid.Grid, route string) string {
	scene := draw.Played(&board, route, 0)
	scene.Caption = ""
	return scene.Text(false) + scene.Legend()
}

// String draws as many frames in a row as fit a screen, and then the legend.
func (s Strip) String() string {
	const screenWidth, gutter = 80, 4
	var frames [][]string
	width := 0
	for _, f := range s.Frames {
		lines := s.linesOf(f)
		frames = append(frames, lines)
		for _, line := range lines {
			width = max(width, len(line)+gutter)
		}
	}
	var rows []string
	for row := range slices.Chunk(frames, max(1, (screenWidth+gutter)/width)) {
		rows = append(rows, sideBySide(row, width))
	}
	return strings.Join(rows, "\n") + s.legend()
}

func sideBySide(frames [][]string, width int) string {
	var lines []string
	for column, frame := range frames {
		for i, line := range frame {
			if i == len(lines) {
				lines = append(lines, "")
			}
			lines[i] = fmt.Sprintf("%-*s%s", column*width, lines[i], line)
		}
	}
	return strings.Join(lines, "\n") + "\n"
}

func (s Strip) linesOf(f Frame) (lines []string) {
	first, last := grid.Point{}, grid.Point{X: s.Board.Width - 1, Y: s.Board.Height - 1}
	if f.Mark != "" { // make room for a mark just off the board
		first = grid.Point{X: max(-1, min(0, f.Marked.X)), Y: max(-1, min(0, f.Marked.Y))}
		last.X = min(last.X+1, max(last.X, f.Marked.X))
		last.Y = min(last.Y+1, max(last.Y, f.Marked.Y))
	}
	row := func(label string, cell func(x int) string) string {
		var cells []string
		for x := first.X; x <= last.X; x++ {
			cells = append(cells, cell(x))
		}
		if !s.Numbered {
			return strings.Join(cells, " ")
		}
		line := fmt.Sprintf("%2s", label)
		for _, cell := range cells {
			line += fmt.Sprintf("%3s", cell)
		}
		return strings.TrimRight(line, " ")
	}
	if f.Caption != "" {
		lines = append(lines, f.Caption)
	}
	if s.Numbered {
		lines = append(lines, row("", func(x int) string { return strconv.Itoa(x + s.Origin) }))
	}
	for y := first.Y; y <= last.Y; y++ {
		cell := func(x int) string { return s.cell(f, grid.Point{X: x, Y: y}) }
		lines = append(lines, row(strconv.Itoa(y+s.Origin), cell))
	}
	return lines
}

func (s Strip) cell(f Frame, p grid.Point) string {
	sign := "."
	switch {
	case !s.Board.Contains(p):
		sign = " "
	case p == f.Now.Start:
		sign = "o"
	case p == s.Board.Goal:
		sign = "G"
	case f.Now.Block(p):
		sign = "#"
	case s.Board.Block(p):
		sign = "x"
	}
	if f.Mark != "" && p == f.Marked {
		return f.Mark + sign
	}
	return sign
}

func (s Strip) legend() string {
	signs := []string{"o stone", "G goal", ". ice"}
	if s.Board.Blocks() > 0 {
		signs = append(signs, "# block")
	}
	if slices.ContainsFunc(s.Frames, func(f Frame) bool { return f.Now.Rows != s.Board.Rows }) {
		signs = append(signs, "x broken block")
	}
	if mark := s.Frames[len(s.Frames)-1].Mark; mark != "" {
		signs = append(signs, mark+" "+s.MarkMeaning)
	}
	legend := strings.Join(signs, ", ")
	if s.Numbered {
		legend += fmt.Sprintf("\nRows and columns are counted from %d, as your program counts them.", s.Origin)
	}
	return legend
}
