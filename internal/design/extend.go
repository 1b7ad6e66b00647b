package design

import (
	"slices"
	"strings"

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
	return c.withoutShortCuts(stop, g, letters)
}

// withoutShortCuts returns the board with the given route as its only shortest one, or a level that is not unique.
func (c *climb) withoutShortCuts(stop search.Stop, g grid.Grid, letters string) level {
	const mostFlips, blockedShare = 40, 0.3 // of the throws of a short cut, those that may get a block in their way
	game := rules.NewGame(&g, 0)
	if letters == "" || game.Play(letters) != nil || !game.Won() {
		return level{}
	}
	for range mostFlips {
		l := c.solveNear(stop, &g, len(letters))
		if l.throws == 0 || l.unique && l.throws == len(letters) {
			return l
		}
		if rules.Letters(l.route) == letters {
			l.route = c.lastRoute(stop, &g, l.throws)
		}
		var cells []grid.Point
		for _, t := range l.route {
			if c.rng.Float64() < blockedShare {
				cells = slices.AppendSeq(cells, t.Cells)
			}
			if !t.Won {
				cells = append(cells, t.Gap)
			}
		}
		cells = slices.DeleteFunc(cells, func(p grid.Point) bool {
			return c.symmetry.affects(&g, p, game.Throws)
		})
		if len(cells) == 0 {
			break
		}
		c.symmetry.flip(&g, cells[c.rng.IntN(len(cells))])
	}
	return level{}
}

// lastRoute returns the alphabetically last of the shortest routes, which is the first once the board is turned by a half.
func (c *climb) lastRoute(stop search.Stop, g *grid.Grid, throws int) []rules.Throw {
	turned := g.Map(g.Width, g.Height, func(p grid.Point) grid.Point { return grid.Point{X: g.Width - 1 - p.X, Y: g.Height - 1 - p.Y} })
	opposite := func(letter rune) rune { return rune(rules.Direction(letter).Opposite()) }
	return rules.Replay(g, strings.Map(opposite, rules.Letters(c.solveNear(stop, &turned, throws).route)))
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
