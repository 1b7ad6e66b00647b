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

// From this side on, a pack has at most half of its starts and half of its goals on the border,
// where they would otherwise nearly all lie, since fewer short cuts lead there.
const framedSide = 9

func (r *Request) mindsBorder() bool {
	return r.Puzzle && !r.mending && min(r.Width, r.Height) >= framedSide
}

// onBorder returns 1 for a cell in an outer row or column, and otherwise 0.
func onBorder(g *grid.Grid, p grid.Point) int {
	if p.X == 0 || p.Y == 0 || p.X == g.Width-1 || p.Y == g.Height-1 {
		return 1
	}
	return 0
}

// A borderQuota is how many more starts and goals may lie on the border.
type borderQuota struct{ starts, goals int }

// quotaFor allows half of the boards that are large enough. A single board is no pack.
func quotaFor(stages []*stage) borderQuota {
	boards := 0
	for _, s := range stages {
		if min(s.width, s.height) >= framedSide {
			boards += s.wanted
		}
	}
	half := max(1, boards/2)
	return borderQuota{starts: half, goals: half}
}

// admit counts a board, unless the quota has no room for it.
func (q *borderQuota) admit(g *grid.Grid) bool {
	left := borderQuota{starts: q.starts - onBorder(g, g.Start), goals: q.goals - onBorder(g, g.Goal)}
	if left.starts < 0 || left.goals < 0 {
		return false
	}
	*q = left
	return true
}

// A spread says how much of its board a level uses.
type spread struct {
	parts        int
	longSlides   int
	endsOnBorder int
	flaws        int // the parts by which it falls short, and one for a bare quarter
}

// spreadOf returns zeros where no spread is wanted, as in mending, which keeps a designer's own board.
func (r *Request) spreadOf(l *level) (s spread) {
	const longSlide = 3 // cells
	if !r.mindsBorder() {
		return s
	}
	g := &l.board
	s.endsOnBorder = onBorder(g, g.Start) + onBorder(g, g.Goal)
	if min(r.Width, r.Height) < largeSide {
		return s
	}
	part := func(p grid.Point) uint { return 1 << (p.Y*3/g.Height*3 + p.X*3/g.Width) }
	parts := part(g.Start)
	for _, t := range l.route {
		parts |= part(t.To)
		if t.From.Distance(t.To) >= longSlide {
			s.longSlides++
		}
	}
	s.parts = bits.OnesCount(parts)

	switch {
	case l.throws >= 16:
		s.flaws = max(0, 7-s.parts)
	case l.throws >= 8:
		s.flaws = max(0, 5-s.parts)
	}
	if !r.Tidy && hasBareQuarter(g) {
		s.flaws++
	}
	return s
}

// hasBareQuarter reports whether a quarter of the board has under an eighth of the blocks.
func hasBareQuarter(g *grid.Grid) bool {
	var quarters [4]int // a middle row or column is in none
	for y, row := range g.Rows[:g.Height/2] {
		for i, row := range [2]uint64{row, g.Rows[g.Height-1-y]} {
			quarters[2*i] += bits.OnesCount64(row & (1<<(g.Width/2) - 1))
			quarters[2*i+1] += bits.OnesCount64(row >> ((g.Width + 1) / 2))
		}
	}
	return 8*slices.Min(quarters[:]) < g.Blocks()
}
