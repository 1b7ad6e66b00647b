package diagnose

import (
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/solve/search"
)

// Clues of the form "it is wrong only when ...". Long routes and roomy boards have a
// little of everything, so a condition is measured against boards that are like the
// wrong ones in both.

// A condition is a phrase that ends "wrong only when", and where such a fault may be.
type condition struct{ when, place string }

// A profile is a sample, and the conditions that hold on it.
type profile struct {
	wrong bool
	kind  [2]int // its answer, and the size of its tree of throws, in doublings
	holds map[condition]bool
}

// leastSurprise is the evidence for a condition: the chance that every wrong board
// has it by luck is 1 in 2 to this power. Some hundred conditions are tried.
const leastSurprise = 26

// conditions looks at all wrong answers together and, if they err both ways, at
// each way apart. What the right route does counts only for answers that miss it.
func (s *study) conditions() (clues []string) {
	if len(s.wrong) < leastWrong {
		return nil
	}
	if clue := s.byAnswer(); clue != "" {
		return []string{clue}
	}
	high := count(s.wrong, sample.isTooHigh)
	clues = s.conditionsOf("is wrong", sample.isWrong, high == len(s.wrong))
	if len(clues) > 0 || high == 0 || high == len(s.wrong) {
		return clues
	}
	return slices.Concat(
		s.conditionsOf("misses the shortest route", sample.isTooHigh, true),
		s.conditionsOf("answers too low", func(x sample) bool { return x.isWrong() && !x.isTooHigh() }, false))
}

func (s *study) conditionsOf(fault string, has func(sample) bool, byRoute bool) []string {
	wrong := count(s.wrong, has)
	if wrong < leastWrong {
		return nil
	}
	var solver search.Solver
	var profiles []profile
	for _, x := range s.all {
		p := profile{wrong: has(x), holds: map[condition]bool{}}
		p.ofBoard(&x.board)
		p.kind = [2]int{x.right, bits.Len(uint(p.ofTree(&x.board, grid.ContestLimit)))}
		if a := solver.Try(&x.board, search.Request{Limit: grid.ContestLimit}, math.MaxInt64); byRoute && a.Status == search.Solved {
			p.ofRoute(&x.board, rules.Replay(&x.board, string(a.Route)))
		}
		profiles = append(profiles, p)
	}
	c, ok := mostTelling(profiles)
	if !ok {
		return nil
	}
	such := len(slices.DeleteFunc(profiles, func(p profile) bool { return !p.holds[c] }))
	return []string{fmt.Sprintf("It %s only when %s (%d of %d such boards, and none of %d others): this resembles a fault in %s.",
		fault, c.when, wrong, such, len(s.all)-such, c.place)}
}

// byAnswer finds a fault that goes with the right answer itself.
func (s *study) byAnswer() string {
	for _, c := range []struct {
		condition
		holds func(right int) bool
	}{
		{condition{"there is no route within 10 throws", "the limit, or in how -1 comes to be printed"}, func(right int) bool { return right == -1 }},
		{condition{"one throw wins", "how the first throw is counted, or in what is printed for it"}, func(right int) bool { return right == 1 }},
		{condition{"the route takes 9 or 10 throws", "the limit, or in where the search is cut off"}, func(right int) bool { return right >= 9 }},
	} {
		holds := func(x sample) bool { return c.holds(x.right) }
		if such := count(s.all, holds); count(s.wrong, holds) == len(s.wrong) && 10*len(s.wrong) >= 9*such {
			return fmt.Sprintf("It is wrong just when %s (%d of %d such boards, and none of %d others): this resembles a fault in %s.", c.when, len(s.wrong), such, len(s.all)-such, c.place)
		}
	}
	return ""
}

// mostTelling returns the condition that all wrong boards have, and least by luck.
func mostTelling(profiles []profile) (best condition, ok bool) {
	boards, most := map[[2]int]float64{}, 0.0
	for _, p := range profiles {
		boards[p.kind]++
	}
	wrong := slices.DeleteFunc(slices.Clone(profiles), func(p profile) bool { return !p.wrong })
	for c := range wrong[0].holds {
		if slices.ContainsFunc(wrong, func(p profile) bool { return !p.holds[c] }) {
			continue
		}
		having, surprise := map[[2]int]float64{}, 0.0
		for _, p := range profiles {
			if p.holds[c] {
				having[p.kind]++
			}
		}
		for _, p := range wrong {
			surprise += math.Log2(boards[p.kind] / having[p.kind])
		}
		if surprise > most || surprise == most && c.when < best.when {
			best, most = c, surprise
		}
	}
	return best, most >= leastSurprise
}

func (p *profile) note(holds bool, when, place string) {
	if holds {
		p.holds[condition{when, place}] = true
	}
}

func (p *profile) ofBoard(g *grid.Grid) {
	const sizes = "how sizes are read, or in the sizes of arrays"
	const leastTelling = 8 // smaller sizes only say that a throw has room
	for n := leastTelling; n <= grid.ContestMaxSize; n++ {
		p.note(g.Width >= n, fmt.Sprintf("the width is %d or more", n), sizes)
		p.note(g.Height >= n, fmt.Sprintf("the height is %d or more", n), sizes)
		p.note(max(g.Width, g.Height) >= n, fmt.Sprintf("a side is %d or more", n), sizes)
	}
	const mixed = "where width and height, or x and y, may be mixed up"
	p.note(g.Width > g.Height, "the board is wider than it is high", mixed)
	p.note(g.Width < g.Height, "the board is higher than it is wide", mixed)
	p.note(g.Width != g.Height, "the board is not square", mixed)
}

// ofTree notes what can happen within so many throws, and returns how many there are.
func (p *profile) ofTree(g *grid.Grid, throws int) (size int) {
	for _, d := range rules.Directions {
		t, err := rules.Slide(g, d)
		event := "can break a block"
		switch {
		case errors.Is(err, rules.ErrBlocked):
			event = "is barred by a touching block"
		case err != nil:
			event = "can leave the board"
		case t.Won:
			event = "can enter the goal"
		case throws > 1:
			t.Make(g)
			size += p.ofTree(g, throws-1)
			t.Unmake(g)
		}
		for _, ways := range []string{"", axisOf(d), string(d)} {
			p.note(true, mistake.ThrowOf(ways)+" "+event, "the code for that")
		}
		size++
	}
	return size
}

func (p *profile) ofRoute(g *grid.Grid, route []rules.Throw) {
	for i, t := range route {
		for _, ways := range []string{axisOf(t.Direction), string(t.Direction)} {
			throw := mistake.ThrowOf(ways)
			p.note(true, "the shortest route has "+throw, "the code for such a throw")
			p.note(!t.Won, "the shortest route breaks a block by "+throw, "where such a throw leaves the stone and the block")
			p.note(t.Won, "the shortest route ends with "+throw, "how such a throw finds the goal")
		}
		short := t.Direction.Next(t.From) == t.To
		p.note(t.Won && short, "the last throw begins next to the goal", "the first cell that a throw enters")
		p.note(!t.Won && short, "a throw of the shortest route moves the stone just one cell", "the test for a touching block")
		p.note(i > 0 && t.Passes(g.Start), "the shortest route comes back over the start", "what the start's cell holds")
		for _, earlier := range route[:i] {
			p.note(t.Passes(earlier.Gap), "the shortest route crosses a gap", "how a block is removed, and put back")
			for _, ways := range []string{axisOf(earlier.Direction), string(earlier.Direction)} {
				p.note(t.Passes(earlier.Gap), "the shortest route crosses a gap made by "+mistake.ThrowOf(ways), "how that throw removes its block")
			}
			p.note(t.To == earlier.From, "the shortest route stops on a cell twice", "any marks for visited cells")
		}
	}
}

// axisOf returns the letters of a direction and of its opposite.
func axisOf(d rules.Direction) string {
	if d == rules.Left || d == rules.Right {
		return "LR"
	}
	return "DU"
}
