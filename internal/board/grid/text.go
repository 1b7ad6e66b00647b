package grid

import (
	"strconv"
	"strings"
)

// PictureCells has the picture's character for each of the contest's numbers.
const PictureCells = ".#SG"

// Terminator is the line that ends a contest file.
const Terminator = "0 0\n"

// AppendContest appends the board's size line and its rows of numbers.
func (g *Grid) AppendContest(text []byte) []byte {
	text = append(strconv.AppendInt(text, int64(g.Width), 10), ' ')
	text = append(strconv.AppendInt(text, int64(g.Height), 10), '\n')
	for y := range g.Height {
		for x := range g.Width {
			text = append(text, byte('0'+g.Cell(Point{x, y})), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return text
}

// AppendPicture appends the board as rows of PictureCells.
func (g *Grid) AppendPicture(text []byte) []byte {
	for y := range g.Height {
		for x := range g.Width {
			text = append(text, PictureCells[g.Cell(Point{x, y})])
		}
		text = append(text, '\n')
	}
	return text
}

// ContestFile returns the boards as one contest file, terminator included.
func ContestFile(boards []Grid) []byte {
	var text []byte
	for i := range boards {
		text = boards[i].AppendContest(text)
	}
	return append(text, Terminator...)
}

// Sketch returns the board as a picture on one line, with a slash between rows.
func (g *Grid) Sketch() string {
	return strings.Join(strings.Fields(string(g.AppendPicture(nil))), "/")
}

// FromSketch undoes Sketch. It is for the project's own boards, and checks nothing.
func FromSketch(sketch string) Grid {
	rows := strings.Split(sketch, "/")
	g := Grid{Width: len(rows[0]), Height: len(rows)}
	for y, row := range rows {
		for x, cell := range row {
			switch p := (Point{x, y}); cell {
			case '#':
				g.Flip(p)
			case 'S':
				g.Start = p
			case 'G':
				g.Goal = p
			}
		}
	}
	return g
}
