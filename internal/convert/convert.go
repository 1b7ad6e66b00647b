// Package convert turns the internal form of a board into the library's.
package convert

import (
	"github.com/curling/curling"
	"github.com/curling/curling/internal/grid"
)

// Board returns g, which must be a whole board, as a curling.Board.
func Board(g *grid.Grid) curling.Board {
	blocks := make([]curling.Point, 0, g.Blocks())
	for p := range g.EachBlock {
		blocks = append(blocks, curling.Point(p))
	}
	b, err := curling.NewBoard(g.Width, g.Height, curling.Point(g.Start), curling.Point(g.Goal), blocks...)
	if err != nil {
		panic(err)
	}
	return b
}
