package trace

import (
	"cmp"
	"fmt"
	"iter"
	"math"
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

// A move is a call that takes the stone somewhere.
type move struct {
	*Call
	before *Call      // the call of the throw before it, or the outermost one
	now    *grid.Grid // the position before it
	throws int        // that were made before it
	fault  kind       // "" if a legal throw gives it
}

// moves returns the moves within the outermost calls in order, but for those that win or follow an illegal one.
func (s *style) moves(board grid.Grid, outermost []*Call) iter.Seq[move] {
	return func(yield func(move) bool) {
		var walk func(g grid.Grid, outer, before *Call, made int) (ended bool)
		walk = func(g grid.Grid, outer, before *Call, made int) bool {
			throws := legalThrows(&g)
			return slices.ContainsFunc(outer.Inner, func(c *Call) bool {
				if s.recalls && (s.cellOf(c) == g.Start || s.cellOf(c) == s.cellOf(outer)) {
					return walk(g, c, before, made)
				}
				i := slices.IndexFunc(throws, func(t rules.Throw) bool { return s.makes(c, t) })
				if i < 0 {
					return !yield(move{c, before, &g, made, kindOf(&g, s.cellOf(c))})
				}
				after := g
				throws[i].Make(&after)
				return !throws[i].Won && (!yield(move{c, before, &g, made, ""}) || walk(after, c, c, made+1))
			})
		}
		_ = slices.ContainsFunc(outermost, func(c *Call) bool { return s.cellOf(c) == board.Start && walk(board, c, c, 0) })
	}
}

func (s *style) name(p grid.Point) string {
	return fmt.Sprintf("row %d, column %d", p.Y+s.origin, p.X+s.origin)
}

// wrongCall returns the first call that no legal throw gives and that is not the
// program's style, or else one that miscounts the throws.
func (s *style) wrongCall(board grid.Grid, outermost []*Call) (miscount *Departure) {
	if first := outermost[0]; s.cellOf(first) != board.Start {
		deed := fmt.Sprintf("begins the search at %s, but the start is at %s", s.name(s.cellOf(first)), s.name(board.Start))
		return s.blame(first, deed, &board, &board)
	}
	s.noteFaultsPursued(board, outermost)
	fewest := math.MaxInt
	for m := range s.moves(board, outermost) {
		if s.pursues[m.fault] {
			return s.blame(m.Call, fmt.Sprintf("takes the stone from %s to %s, %s", s.name(m.now.Start), s.name(s.cellOf(m.Call)), m.fault), &board, m.now)
		}
		// Of the calls that miscount, the one after the fewest throws is easiest to follow.
		if s.countStep != 0 && m.fault == "" && m.change(s.count) != s.countStep && m.throws < fewest {
			due := m.before.argument(s.count) + s.countStep
			deed := fmt.Sprintf("passes %d after %s, where its count of throws should be %d", m.argument(s.count), words.Count(m.throws+1, "throw"), due)
			miscount, fewest = s.blame(m.Call, deed, &board, m.now), m.throws
		}
	}
	return miscount
}

// change returns by how much an argument differs from the throw before.
func (m move) change(argument int) int { return m.argument(argument) - m.before.argument(argument) }

func (s *style) blame(c *Call, deed string, board, now *grid.Grid) *Departure {
	who := "A call"
	if c.Line > 0 {
		who = fmt.Sprint("Line ", c.Line)
	}
	picture := s.draw(board, now, s.cellOf(c), '!', "where the call puts it")
	return &Departure{Sentence: who + " " + deed + ".", File: c.File, Line: c.Line, Near: c.Line, Picture: picture}
}

// missingThrow follows the right route through the calls. It returns the first throw
// that is never made or, failing that, the fact that there is none.
func (s *style) missingThrow(board grid.Grid, calls []*Call, route string, answer int) *Departure {
	if route == "" || answer >= 0 && answer < len(route) {
		return nil // a false best may have cut the search short
	}
	g, at := board, board.Start
	for made, t := range rules.Replay(&board, route)[:len(route)-1] {
		calls = slices.DeleteFunc(s.leaving(calls, at), func(c *Call) bool { return !s.makes(c, t) })
		if len(calls) == 0 {
			how := "starts at " + s.name(g.Start)
			if made > 0 {
				how = fmt.Sprintf("reaches %s after %s", s.name(g.Start), words.Count(made, "throw"))
			}
			return &Departure{
				Sentence: fmt.Sprintf("Your search %s, and never throws %s from there.", how, t.Direction.Name()),
				Picture:  s.draw(&board, &g, t.To, '?', "where that throw would stop it"),
			}
		}
		at = s.cellOf(calls[0])
		t.Make(&g)
	}
	return &Departure{Sentence: "Your search follows the right route up to the winning throw.", OnRoute: true}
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
			if p == marked {
				cell = string(mark) + cell
			}
			row += fmt.Sprintf("%3s", cell)
		}
		picture.WriteString(strings.TrimRight(row, " "))
	}
	legend := "o the stone"
	for _, sign := range []string{"x broken block", fmt.Sprintf("%c %s", mark, meaning)} {
		if strings.Contains(picture.String(), sign[:1]) {
			legend += ", " + sign
		}
	}
	return fmt.Sprintf("%s\n%s\nRows and columns are counted from %d, as your program counts them.", &picture, legend, s.origin)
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
