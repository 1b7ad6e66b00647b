package main

import (
	"fmt"
	"strings"

	"github.com/curling/curling"
)

// whyText returns what rate --why prints under a board's row.
func whyText(b curling.Board, e curling.Explanation) string {
	text := ""
	for _, sentence := range e.Why {
		text += sentence + "\n"
	}
	if e.Rival != "" {
		first, _ := curling.NewScene(b, e.Route, 0) // both routes are legal
		rival, _ := curling.NewScene(b, e.Rival, 0)
		first.Caption, rival.Caption = "The first:", "The rival:"
		text += first.String() + rival.String()
	}
	if e.Reach != nil {
		text += reachPicture(b, e.Reach) + "o the stone may rest here, O here once the block is broken\n"
	}
	var indented strings.Builder
	for line := range strings.Lines(text) {
		fmt.Fprint(&indented, "       ", line)
	}
	return indented.String()
}

func reachPicture(b curling.Board, reach []curling.Point) string {
	cells := []byte(b.String())
	for _, p := range reach {
		if p == b.Start() {
			continue
		}
		mark := byte('o')
		if b.Block(p) {
			mark = 'O'
		}
		cells[p.Y*(b.Width()+1)+p.X] = mark
	}
	return string(cells)
}
