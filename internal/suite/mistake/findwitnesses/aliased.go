package main

import (
	"log"
	"math/bits"
	"math/rand/v2"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/suite/mistake"
)

// Boards against a memo that keeps the gaps of a position in 64 bits. No model has
// that mistake, since it shows only on large boards.
//
// Random boards hardly ever show it. So we first find a small board that is answered wrongly
// if two certain blocks share a bit, and then stretch it until a numbering makes them share one.

// A numbering gives each block of a board its bit, of which only the last six binary digits count.
type numbering func(*grid.Grid, grid.Point) int

// A dive is a depth-first search with such a memo. Its key holds the count of throws as
// well, which is the form that goes wrong least often.
type dive struct {
	board grid.Grid // as it was at first
	order [4]rules.Direction
	bit   numbering
	seen  map[memoKey]bool
	best  int
}

type memoKey struct {
	cell grid.Point
	made int
	gaps uint64
}

func answerWithMemo(g grid.Grid, order [4]rules.Direction, bit numbering) int {
	d := dive{board: g, order: order, bit: bit, seen: map[memoKey]bool{}, best: grid.ContestLimit + 1}
	d.from(&g, 0, 0)
	return d.best
}

func (d *dive) from(g *grid.Grid, made int, gaps uint64) {
	key := memoKey{cell: g.Start, made: made, gaps: gaps}
	if made+1 >= d.best || d.seen[key] {
		return
	}
	d.seen[key] = true
	for _, direction := range d.order {
		t, err := rules.Slide(g, direction)
		if err != nil {
			continue
		}
		if t.Won {
			d.best = made + 1
			return
		}
		t.Make(g)
		d.from(g, made+1, gaps|1<<(d.bit(&d.board, t.Gap)%64))
		t.Unmake(g)
	}
}

// byBlock numbers the blocks in reading order.
func byBlock(g *grid.Grid, p grid.Point) int {
	before := bits.OnesCount64(g.Rows[p.Y] & (1<<p.X - 1))
	for _, row := range g.Rows[:p.Y] {
		before += bits.OnesCount64(row)
	}
	return before
}

// numberings returns the usual ones: of the blocks, or of the cells of an array of a usual width.
func numberings() []numbering {
	all := []numbering{
		byBlock,
		func(_ *grid.Grid, p grid.Point) int { return p.X*grid.ContestMaxSize + p.Y },
	}
	for _, width := range []int{20, 21, 22, 23, 24, 25, 30, 32} {
		all = append(all, func(_ *grid.Grid, p grid.Point) int { return p.Y*width + p.X })
	}
	return all
}

// aliasedLines returns boards that fail such a memo, for each numbering and order of directions.
func aliasedLines() (text string) {
	rng := rand.New(rand.NewPCG(1, 4))
	for number, bit := range numberings() {
		for orders := rules.Orders(); len(orders) > 0; {
			g, found := stretchedToFail(rng, fragile(rng, orders[0]), orders[0], bit)
			if !found {
				continue
			}
			orders = slices.DeleteFunc(orders, func(order [4]rules.Direction) bool { return memoFails(g, order, bit) })
			text += g.Sketch() + "\n"
			log.Printf("numbering %d: %d orders left", number, len(orders))
		}
	}
	return text
}

func memoFails(g grid.Grid, order [4]rules.Direction, bit numbering) bool {
	right := solver.ContestAnswers([]grid.Grid{g})[0]
	return right > 0 && answerWithMemo(g, order, bit) != right
}

// fragile returns a small board that the memo gets wrong if some two of its blocks share a bit.
func fragile(rng *rand.Rand, order [4]rules.Direction) grid.Grid {
	for {
		g := grid.RandomContest(rng, 8, 0.25, 0.55)
		if !memoFails(g, order, func(*grid.Grid, grid.Point) int { return 0 }) {
			continue
		}
		for a := range g.EachBlock {
			for b := range g.EachBlock {
				shared := func(g *grid.Grid, p grid.Point) int {
					if p == b {
						p = a
					}
					return byBlock(g, p)
				}
				if byBlock(&g, a) < byBlock(&g, b) && memoFails(g, order, shared) {
					return g
				}
			}
		}
	}
}

func stretchedToFail(rng *rand.Rand, small grid.Grid, order [4]rules.Direction, bit numbering) (grid.Grid, bool) {
	const tries, mostThrows = 3000, 200
	for range tries {
		g := stretched(rng, small)
		if mistake.Work(&g, grid.ContestLimit, mostThrows) < mostThrows && memoFails(g, order, bit) {
			return g, true
		}
	}
	return grid.Grid{}, false
}

// stretched spreads a board's rows and columns over the largest size. Where a new row
// meets a new column there may be a block, which changes the numbering of the others.
func stretched(rng *rand.Rand, small grid.Grid) grid.Grid {
	const size = grid.ContestMaxSize
	columns := spreadOut(rng, small.Width)
	rows := spreadOut(rng, small.Height)
	g := small.Map(size, size, func(p grid.Point) grid.Point { return grid.Point{X: columns[p.X], Y: rows[p.Y]} })
	density := rng.Float64()
	for y := range size {
		for x := range size {
			if !slices.Contains(rows, y) && !slices.Contains(columns, x) && rng.Float64() < density {
				g.Flip(grid.Point{X: x, Y: y})
			}
		}
	}
	return g
}

// spreadOut returns new places for n lines. They stay in two runs, since a gap changes the play.
func spreadOut(rng *rand.Rand, n int) (places []int) {
	room := grid.ContestMaxSize - n
	gap := rng.IntN(room + 1)
	first := rng.IntN(room - gap + 1)
	cut := rng.IntN(n)
	for i := range n {
		if i == cut {
			first += gap
		}
		places = append(places, first+i)
	}
	return places
}
