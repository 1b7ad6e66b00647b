package trace

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/words"
)

// A kind says what is wrong with a call, in words that follow the cell that it goes to.
type kind string

const (
	staysPut     kind = "where it already is; a block that the stone touches cannot be hit"
	offTheBoard  kind = "which is off the board"
	outOfLine    kind = "which is in neither the same row nor the same column"
	ontoABlock   kind = "which is a block"
	throughBlock kind = "through a block that still stands"
	overTheGoal  kind = "over the goal, which should have won"
	notStopped   kind = "where no block stops it"
)

func kindOf(g *grid.Grid, to grid.Point) kind {
	from := g.Start
	switch {
	case to == from:
		return staysPut
	case !g.Contains(to):
		return offTheBoard
	case to.X != from.X && to.Y != from.Y:
		return outOfLine
	case g.Block(to):
		return ontoABlock
	}
	for p := from; p != to; p.X, p.Y = p.X+cmp.Compare(to.X, p.X), p.Y+cmp.Compare(to.Y, p.Y) {
		if g.Block(p) {
			return throughBlock
		} else if p == g.Goal {
			return overTheGoal
		}
	}
	return notStopped
}

// makes reports whether a call stands for a throw.
func (s *style) makes(c *Call, t rules.Throw) bool {
	return s.cellOf(c) == t.To || s.passesBlock && !t.Won && s.cellOf(c) == t.Gap
}

// walk follows the calls within outer, whose position is g. It shows each illegal one
// to visit, and ends, reporting true, once visit does.
func (s *style) walk(g *grid.Grid, outer *Call, visit func(*grid.Grid, *Call, kind) bool) bool {
	throws := legalThrows(g)
	return slices.ContainsFunc(outer.Inner, func(c *Call) bool {
		if s.recalls && (s.cellOf(c) == g.Start || s.cellOf(c) == s.cellOf(outer)) {
			return s.walk(g, c, visit)
		}
		i := slices.IndexFunc(throws, func(t rules.Throw) bool { return s.makes(c, t) })
		if i < 0 {
			return visit(g, c, kindOf(g, s.cellOf(c)))
		}
		throws[i].Make(g)
		defer throws[i].Unmake(g)
		return !throws[i].Won && s.walk(g, c, visit)
	})
}

func (s *style) name(p grid.Point) string {
	return fmt.Sprintf("row %d, column %d", p.Y+s.origin, p.X+s.origin)
}

// illegalCall returns the first call that no legal throw gives, and that is not the program's style.
func (s *style) illegalCall(board grid.Grid, outermost []*Call) (d *Departure) {
	if first := outermost[0]; s.cellOf(first) != board.Start {
		return s.blame(first, fmt.Sprintf("begins the search at %s, but the start is at %s", s.name(s.cellOf(first)), s.name(board.Start)), &board, &board)
	}
	outermost = slices.DeleteFunc(slices.Clone(outermost), func(c *Call) bool { return s.cellOf(c) != board.Start })
	s.noteWhatGoesOn(board, outermost)
	g := board
	for i := 0; i < len(outermost) && d == nil; i++ {
		s.walk(&g, outermost[i], func(now *grid.Grid, c *Call, k kind) bool {
			if s.goesOn[k] {
				d = s.blame(c, fmt.Sprintf("takes the stone from %s to %s, %s", s.name(now.Start), s.name(s.cellOf(c)), k), &board, now)
			}
			return d != nil
		})
	}
	return d
}

func (s *style) blame(c *Call, deed string, board, now *grid.Grid) *Departure {
	who := "A call"
	if c.Line > 0 {
		who = fmt.Sprint("Line ", c.Line)
	}
	return &Departure{Sentence: who + " " + deed + ".", File: c.File, Line: c.Line, Picture: s.draw(board, now, s.cellOf(c), '!', "where the call puts it")}
}

// missingThrow follows the right route through calls that are all legal. It reports
// whether it found a throw that is never made.
func (s *style) missingThrow(board grid.Grid, calls []*Call, route string, answer int) (_ *Departure, isThrow bool) {
	const rest = "the goal test, and at how the answer is kept and printed."
	// A call that is turned down looks just like one that wins by mistake.
	g := board
	allLegal := !slices.ContainsFunc(calls, func(c *Call) bool { return s.walk(&g, c, func(*grid.Grid, *Call, kind) bool { return true }) })
	tooLow := answer >= 0 && (route == "" || answer < len(route))
	if tooLow && !allLegal {
		return nil, false
	}
	if route == "" {
		return &Departure{Sentence: "Every throw that your search follows is legal, and no route wins within 10 throws, so look at the limit, at " + rest}, false
	}
	at := board.Start
	for made, t := range rules.Replay(&board, route) {
		if t.Won {
			break
		}
		calls = slices.DeleteFunc(s.leaving(calls, at), func(c *Call) bool { return !s.makes(c, t) })
		if len(calls) == 0 && tooLow { // a false best may have cut the search short
			return &Departure{Sentence: "Every throw that your search follows is legal, yet its answer is too low, so look at " + rest}, false
		}
		if len(calls) == 0 {
			how := "starts at " + s.name(g.Start)
			if made > 0 {
				how = fmt.Sprintf("reaches %s after %s", s.name(g.Start), words.Count(made, "throw"))
			}
			return &Departure{
				Sentence: fmt.Sprintf("Your search %s, and never throws %s from there.", how, t.Direction.Name()),
				Picture:  s.draw(&board, &g, t.To, '?', "where that throw would stop it"),
			}, true
		}
		at = s.cellOf(calls[0])
		t.Make(&g)
	}
	limit := ""
	if len(route) >= grid.ContestLimit-1 {
		limit = "the limit, at "
	}
	return &Departure{
		Sentence: "Your search follows the right route up to the winning throw, so look at " + limit + "that throw's slide, at " + rest,
		Picture:  s.draw(&board, &g, g.Goal, 'G', "is one throw away"),
	}, false
}

// draw shows a position with the program's own numbers for rows and columns, and marks a cell.
func (s *style) draw(board, now *grid.Grid, marked grid.Point, mark rune, meaning string) string {
	var picture strings.Builder
	left, top := max(-1, min(0, marked.X)), max(-1, min(0, marked.Y))
	right, bottom := min(board.Width, max(board.Width-1, marked.X)), min(board.Height, max(board.Height-1, marked.Y))
	picture.WriteString("   ")
	for x := left; x <= right; x++ {
		fmt.Fprintf(&picture, "%3d", x+s.origin)
	}
	for y := top; y <= bottom; y++ {
		row := fmt.Sprintf("\n%3d", y+s.origin)
		for x := left; x <= right; x++ {
			p := grid.Point{X: x, Y: y}
			cell := cellText(board, now, p)
			if p == marked && mark != 'G' {
				cell = string(mark) + cell
			}
			row += fmt.Sprintf("%3s", cell)
		}
		picture.WriteString(strings.TrimRight(row, " "))
	}
	return fmt.Sprintf("%s\no the stone, x broken block, %c %s", &picture, mark, meaning)
}

func cellText(board, now *grid.Grid, p grid.Point) string {
	switch {
	case !board.Contains(p):
		return " "
	case p == now.Start:
		return "o"
	case board.Block(p) && !now.Block(p):
		return "x"
	}
	return string(grid.PictureCells[board.Cell(p)])
}
