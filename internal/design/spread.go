package design

import (
	"math/bits"
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// A generated puzzle on a large board must use all of it. Cut into three by three parts,
// the board has the start, a stop or the goal in most of them; cut into quarters, it has
// blocks in each.

const largeSide = 12

// A spread says how much of its board a level uses.
type spread struct {
	parts      int
	longSlides int
	bare       bool // a quarter has under an eighth of the blocks
}

func spreadOf(l *level) (s spread) {
	const longSlide = 3 // cells
	g := &l.board
	part := func(p grid.Point) uint { return 1 << (p.Y*3/g.Height*3 + p.X*3/g.Width) }
	parts := part(g.Start)
	for _, t := range l.route {
		parts |= part(t.To)
		if t.From.Distance(t.To) >= longSlide {
			s.longSlides++
		}
	}
	s.parts = bits.OnesCount(parts)

	var quarters [4]int // a middle row or column is in none
	for y, row := range g.Rows[:g.Height/2] {
		for i, row := range [2]uint64{row, g.Rows[g.Height-1-y]} {
			quarters[2*i] += bits.OnesCount64(row & (1<<(g.Width/2) - 1))
			quarters[2*i+1] += bits.OnesCount64(row >> ((g.Width + 1) / 2))
		}
	}
	s.bare = 8*slices.Min(quarters[:]) < g.Blocks()
	return s
}

// wantsSpread is false for mending, which keeps a designer's own board.
func (r *Request) wantsSpread() bool {
	return r.Puzzle && !r.mending && min(r.Width, r.Height) >= largeSide
}

// spreadFlaws counts the parts by which a level falls short, and a bare quarter as one.
func (r *Request) spreadFlaws(l *level) (flaws int) {
	if !r.wantsSpread() {
		return 0
	}
	s := spreadOf(l)
	switch {
	case l.throws >= 16:
		flaws = max(0, 7-s.parts)
	case l.throws >= 8:
		flaws = max(0, 5-s.parts)
	}
	if s.bare && !r.Tidy {
		flaws++
	}
	return flaws
}
