// Package rules is the puzzle as plain code: one throw, and a game of them. The
// root package offers it to users, and drawing, rating and judging call it.
package rules

import (
	"errors"
	"strings"
	"unicode"

	"github.com/curling/curling/internal/board/grid"
)

// A Direction is the way that a throw goes. Its value is its letter in a route.
type Direction rune

// The directions.
const (
	Down  Direction = 'D'
	Left  Direction = 'L'
	Right Direction = 'R'
	Up    Direction = 'U'
)

// Directions are in the order that breaks ties between shortest routes.
var Directions = [...]Direction{Down, Left, Right, Up}

// DirectionOf returns the direction with a letter, in either case. Any other character stays as it is.
func DirectionOf(letter rune) Direction {
	if strings.ContainsRune("dlru", letter) {
		return Direction(unicode.ToUpper(letter))
	}
	return Direction(letter)
}

// Orders returns the 24 orders of the directions.
func Orders() (all [][4]Direction) {
	for n := range 256 {
		a, b, c, d := n>>6, n>>4&3, n>>2&3, n&3
		if 1<<a|1<<b|1<<c|1<<d == 0b1111 {
			all = append(all, [4]Direction{Directions[a], Directions[b], Directions[c], Directions[d]})
		}
	}
	return all
}

// Next returns the cell after p, or p itself if d is no direction.
func (d Direction) Next(p grid.Point) grid.Point {
	switch d {
	case Down:
		p.Y++
	case Left:
		p.X--
	case Right:
		p.X++
	case Up:
		p.Y--
	}
	return p
}

// Opposite returns the direction that leads back.
func (d Direction) Opposite() Direction {
	switch d {
	case Down:
		return Up
	case Left:
		return Right
	case Right:
		return Left
	}
	return Down
}

// Name returns "down", "left", "right" or "up".
func (d Direction) Name() string { return names[d] }

var names = map[Direction]string{Down: "down", Left: "left", Right: "right", Up: "up"}

// A Throw is what one throw did.
type Throw struct {
	Direction Direction
	From, To  grid.Point // where the stone lay, and where it stopped
	Won       bool       // To is the goal
	Gap       grid.Point // unless Won, the cell of the block that vanished
}

// Cells yields the cells that the stone entered.
func (t Throw) Cells(yield func(grid.Point) bool) {
	for p := t.From; p != t.To; {
		p = t.Direction.Next(p)
		if !yield(p) {
			return
		}
	}
}

// Passes reports whether the stone was on p at any time in the throw.
func (t Throw) Passes(p grid.Point) bool {
	between := func(n, a, b int) bool { return min(a, b) <= n && n <= max(a, b) }
	return between(p.X, t.From.X, t.To.X) && between(p.Y, t.From.Y, t.To.Y)
}

// Why a throw is illegal.
var (
	ErrBlocked   = errors.New("the stone touches a block on that side")
	ErrOffBoard  = errors.New("the stone leaves the board")
	ErrAfterGoal = errors.New("the stone has already reached the goal")
	ErrDirection = errors.New("a throw is D, L, R or U")
)

// Slide works out a throw from the start of g, and changes nothing. With
// ErrOffBoard, the throw's To is the last cell that the stone was on.
func Slide(g *grid.Grid, d Direction) (Throw, error) {
	t := Throw{Direction: d, From: g.Start, To: g.Start}
	for {
		next := d.Next(t.To)
		switch {
		case next == t.To:
			return t, ErrDirection
		case !g.Contains(next):
			return t, ErrOffBoard
		case next == g.Goal:
			t.To, t.Won = next, true
			return t, nil
		case !g.Block(next):
			t.To = next
		case t.To == t.From:
			return t, ErrBlocked
		default:
			t.Gap = next
			return t, nil
		}
	}
}

// Make moves the start to where a legal throw stops, and breaks its block. A win
// has no next position, so it changes nothing.
func (t Throw) Make(g *grid.Grid) {
	if !t.Won {
		g.Start = t.To
		g.Flip(t.Gap)
	}
}

// Unmake undoes Make.
func (t Throw) Unmake(g *grid.Grid) {
	if !t.Won {
		g.Start = t.From
		g.Flip(t.Gap)
	}
}
