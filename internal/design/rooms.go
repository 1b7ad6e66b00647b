package design

import (
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
)

// The time to climb to a puzzle grows steeply with its length. So a long one begins
// as two of half the length, in rooms that share no row and no column. A stone that
// leaves either room falls off the board, except along the one row that joins them:
//
//	a a a . . . .     The goal of room a is at o, and becomes ice. The stone
//	a a o . . # .     slides on to the joining block. From there a throw down
//	a a a . . . .     is the first throw of room b, whose start was at s.
//	. . . b s b b
//	. . . b b b b     The climb then goes on over the whole board.

// Rooms serve requests of at least so many throws, and of at least such a side.
const roomsFromThrows, roomsFromSide = 26, 12

// twoRooms returns a board with one shortest route, or the zero level.
func (d *designer) twoRooms(stop search.Stop) level {
	if d.Throws < roomsFromThrows || min(d.Width, d.Height) < roomsFromSide {
		return level{}
	}
	width, height := d.Width/2, d.Height/2
	first := d.room(stop, width, height, d.Throws/2, func(l *level) bool {
		return l.board.Goal.X == width-1 && l.route[l.throws-1].Direction == rules.Right
	})
	second := d.room(stop, d.Width-width, d.Height-height, min(d.Throws-first.throws, d.Throws/2+1), func(l *level) bool {
		return l.board.Start.Y == 0 && l.board.Start.X < l.board.Width-1 && l.route[0].Direction == rules.Down
	})
	g := second.board.Placed(d.Width, d.Height, grid.Point{X: width, Y: height})
	copy(g.Rows[:height], first.board.Rows[:])
	g.Flip(grid.Point{X: g.Start.X + 1, Y: first.board.Goal.Y})
	g.Start = first.board.Start

	images := g.Images()
	if turned := images[d.rng.IntN(len(images))]; turned.Width == d.Width {
		g = turned
	}
	const nodesPerThrow = 1000
	return d.solve(stop, &g, d.Throws, nodesPerThrow*int64(d.Throws))
}

// room returns the longest puzzle that a few climbs reach, up to so many throws.
func (d *designer) room(stop search.Stop, width, height, throws int, allows func(*level) bool) (best level) {
	const climbs = 10
	for climbed := 0; climbed < climbs && best.throws < throws; {
		if first := d.oneThrow(width, height); allows(&first) {
			climbed++
			if l := d.lengthen(stop, first, throws, allows); l.throws > best.throws {
				best = l
			}
		}
	}
	return best
}
