package design

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
)

// A flip seldom makes a long route longer, since nearly every change opens a short cut. So
// a climb also adds a throw on purpose, at either end, and then shuts each short cut that
// the solver finds by flipping a cell which only that one needs.

// extended returns the draft with one more throw, or a level that is not unique.
func (c *climb) extended(stop search.Stop) level {
	add := c.addLastThrow
	if c.rng.IntN(2) == 0 {
		add = c.addFirstThrow
	}
	g := c.draft.board
	letters := add(&g, rules.Letters(c.draft.route))
	game := rules.NewGame(&g, 0)
	if letters == "" || game.Play(letters) != nil || !game.Won() {
		return level{}
	}
	return c.withoutShortCuts(stop, g, game.Throws)
}

// withoutShortCuts returns the board with a winning route as its only shortest one, or a level that is not unique.
func (c *climb) withoutShortCuts(stop search.Stop, g grid.Grid, route []rules.Throw) level {
	const mostFlips = 40
	for range mostFlips {
		unrivalled, shortCut := c.lookForRival(stop, &g, route)
		if shortCut == "" {
			return unrivalled
		}
		cells := slices.DeleteFunc(c.cellsThatShut(rules.Replay(&g, shortCut)), func(p grid.Point) bool {
			return c.symmetry.affects(&g, p, route)
		})
		if len(cells) == 0 {
			break
		}
		c.symmetry.flip(&g, cells[c.rng.IntN(len(cells))])
	}
	return level{}
}

// cellsThatShut returns the blocks that a route hits, and the ice that some of its throws cross.
func (c *climb) cellsThatShut(route []rules.Throw) (cells []grid.Point) {
	const blockedShare = 0.3 // of the throws, those that may get a block in their way
	for _, t := range route {
		if c.rng.Float64() < blockedShare {
			cells = slices.AppendSeq(cells, t.Cells)
		}
		if !t.Won {
			cells = append(cells, t.Gap)
		}
	}
	return cells
}

// slideFrom clears the way from p to a random cell in direction d, and returns that cell.
// It leaves what the draft's route needs, and returns p if there is no room.
func (c *climb) slideFrom(g *grid.Grid, p grid.Point, d rules.Direction) grid.Point {
	for cells := 1 + c.rng.IntN(max(g.Width, g.Height)/2); cells > 0 && g.Contains(d.Next(p)); cells-- {
		p = d.Next(p)
		if g.Block(p) && !c.symmetry.affects(g, p, c.draft.route) {
			c.symmetry.flip(g, p)
		}
	}
	return p
}

// placeBlock reports false if the cell cannot have one.
func (c *climb) placeBlock(g *grid.Grid, p grid.Point) bool {
	if !c.symmetry.canFlip(g, p) {
		return false
	}
	if !g.Block(p) {
		c.symmetry.flip(g, p)
	}
	return true
}

// addFirstThrow puts a block beside the start, and moves the start back from it. It returns the route that is meant, or "".
func (c *climb) addFirstThrow(g *grid.Grid, letters string) string {
	d, old := rules.Directions[c.rng.IntN(len(rules.Directions))], g.Start
	g.Start = c.slideFrom(g, old, d.Opposite())
	if g.Block(g.Start) || g.Start == g.Goal || !c.placeBlock(g, d.Next(old)) {
		return ""
	}
	return string(d) + letters
}

// addLastThrow stops the stone where the goal was, and moves the goal on from there.
func (c *climb) addLastThrow(g *grid.Grid, letters string) string {
	d, old := rules.Directions[c.rng.IntN(len(rules.Directions))], g.Goal
	g.Goal = c.slideFrom(g, old, d)
	if g.Block(g.Goal) || g.Start == g.Goal || !c.placeBlock(g, rules.Direction(letters[len(letters)-1]).Next(old)) {
		return ""
	}
	return letters + string(d)
}
