package design

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
)

// Mending is a beam search over flips of cells. Each step flips one more, and keeps the
// boards that come nearest to the request. Once there is a mend, a beam as wide as the board
// looks for a smaller one. That tries all one and two flips, and no mend of up to two cells has more.

// The ways in which Mend can fail.
var (
	ErrStopped = errors.New("it was stopped")
	ErrNoMend  = errors.New("no mend exists")
)

// A variant is the board with some cells flipped, each with its twin.
type variant struct {
	flips  []grid.Point
	hash   uint64 // of the flips
	cells  int    // in which it differs from the board as it was drawn
	throws int
	miss   float64 // 0 if it meets the request
}

// A mender searches the boards of one symmetry.
type mender struct {
	designers []*designer
	stop      search.Stop
	symmetry  Symmetry
	drawn     grid.Grid
	original  level           // the nearest board that has the symmetry
	free      []grid.Point    // the cells that may be flipped, one of each pair
	unflipped func() *variant // is solveOriginal, done once
	nodes     atomic.Int64
	passedBy  atomic.Bool // a variant was left unsolved, or dropped from the beam
}

// Mend returns the board with as few cells flipped as it can find that meets the
// request. With an error the board is as it was, or as far as tidying had got.
func Mend(stop search.Stop, g grid.Grid, r Request) (grid.Grid, error) {
	r.mending = true
	menders := mendersOf(stop, g, newDesigners(r))
	if len(menders) == 0 {
		return g, fmt.Errorf("%w, since the kept cells lack the symmetry", ErrNoMend)
	}
	var best *variant
	var finder *mender
	for _, m := range menders {
		if best == nil {
			best, finder = m.firstMend(), m
		}
		if smaller := m.smallerThan(best); smaller != nil {
			best, finder = smaller, m
		}
	}
	switch {
	case best == nil && stop():
		return g, ErrStopped
	case best == nil:
		return g, fmt.Errorf("%w: every way to change the cells that are free was tried", ErrNoMend)
	}
	d := finder.designers[0]
	d.symmetry = finder.symmetry
	mended := finder.original
	if len(best.flips) > 0 {
		mended = d.solve(nil, finder.board(best.flips), best.throws, 0)
	}
	if !d.tidy(stop, &mended) {
		return mended.board, ErrStopped
	}
	return mended.board, nil
}

// mendersOf returns one for each symmetry that the request and the kept cells allow, the nearest first.
func mendersOf(stop search.Stop, g grid.Grid, designers []*designer) (menders []*mender) {
	d := designers[0]
	for _, symmetry := range d.Symmetry.choices() {
		symmetric, isPossible := symmetry.imposedAround(g, d.Kept)
		if !isPossible {
			continue
		}
		m := &mender{designers: designers, stop: stop, symmetry: symmetry, drawn: g}
		m.original.board = symmetric
		m.unflipped = sync.OnceValue(m.solveOriginal)
		for i := range g.Width * g.Height {
			p := grid.Point{X: i % g.Width, Y: i / g.Width}
			if symmetry.leads(&g, p) && symmetry.canFlip(&g, p) && !symmetry.isKept(&g, p, d.Kept) {
				m.free = append(m.free, p)
			}
		}
		menders = append(menders, m)
	}
	slices.SortStableFunc(menders, func(a, b *mender) int { return a.cellsChanged(nil) - b.cellsChanged(nil) })
	return menders
}

// OnlyTidies reports whether blocks are only to be removed, even if the board has no route.
func (r *Request) OnlyTidies() bool { return r.Tidy && !r.Unique && !r.Puzzle && r.Throws == 0 }

// solveOriginal returns the original if it meets the request, and otherwise nil.
func (m *mender) solveOriginal() *variant {
	d := m.designers[0]
	m.original = d.solve(m.stop, &m.original.board, 0, 0)
	if m.stop() || !d.OnlyTidies() && d.missOf(&m.original) > 0 {
		return nil
	}
	return &variant{cells: m.cellsChanged(nil), throws: m.original.throws}
}

// firstMend widens the beam until it has one. It returns nil if it is stopped, or has seen every board.
func (m *mender) firstMend() *variant {
	const firstWidth, fewCells = 6, 20
	widest := 2000
	if len(m.free) <= fewCells {
		widest = mostChildren // which holds each step whole
	}
	best := m.unflipped()
	for width := firstWidth; best == nil && !m.stop(); width = min(4*width, widest) {
		m.passedBy.Store(false)
		best = m.search(width, math.MaxInt, math.MaxInt64)
		if !m.passedBy.Load() {
			break
		}
	}
	if best != nil {
		m.undoNeedless(best)
	}
	return best
}

// smallerThan returns the smallest mend that it finds with fewer cells than one that is known, or nil.
func (m *mender) smallerThan(known *variant) (best *variant) {
	const effort = 8_000_000 // nodes
	if known == nil || known.cells <= m.cellsChanged(nil) {
		return nil
	}
	if v := m.unflipped(); v != nil {
		return v
	}
	mostNodes := m.nodes.Load() + effort
	for known != nil && known.cells > m.cellsChanged(nil) {
		known = m.search(len(m.free), known.cells-1, mostNodes)
		best = cmp.Or(known, best)
	}
	return best
}

// missOf says how far a board is from the request, roughly in throws.
func (r *Request) missOf(l *level) float64 {
	const noRoute, rival, perFlaw = 1000, 1.5, 0.8
	if l.throws == 0 {
		return noRoute
	}
	miss := r.offDifficulty(l)
	if r.Throws > 0 {
		miss += float64(max(0, r.Throws-l.throws, l.throws-max(r.Throws, r.MostThrows)))
	}
	if (r.Unique || r.Puzzle) && !l.unique {
		miss += rival
	}
	if r.Puzzle {
		miss += perFlaw * float64(rate.ShapeOf(l.board, l.route).Flaws())
	}
	return miss
}

func (m *mender) board(flips []grid.Point) *grid.Grid {
	g := m.original.board
	for _, p := range flips {
		m.symmetry.flip(&g, p)
	}
	return &g
}

// cellsChanged counts against the board as it was drawn. So flipping a pair that was unlike there adds none.
func (m *mender) cellsChanged(flips []grid.Point) (cells int) {
	g := m.board(flips)
	for y := range g.Height {
		cells += bits.OnesCount64(g.Rows[y] ^ m.drawn.Rows[y])
	}
	return cells
}

// undoNeedless takes back each flip that the request can do without.
func (m *mender) undoNeedless(v *variant) {
	for i := len(v.flips) - 1; i >= 0; i-- {
		fewer := variant{flips: slices.Delete(slices.Clone(v.flips), i, i+1)}
		fewer.cells = m.cellsChanged(fewer.flips)
		m.rate(m.designers[0], &fewer)
		if fewer.miss == 0 {
			*v = fewer
		}
	}
}
