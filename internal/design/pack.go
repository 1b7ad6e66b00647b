package design

import (
	"cmp"
	"math"
	"slices"

	"github.com/curling/curling/internal/solve/search"
)

// A stage is the boards of a pack that are asked to be alike.
type stage struct {
	width, height, throws int
	aim                   float64 // their difficulty, if a range of that was asked for

	wanted int
	search exact
	found  []level
}

// stagesOf spreads the boards evenly over each range of the request.
func stagesOf(r Request) (stages []*stage) {
	for i := range r.Boards {
		share := float64(i) / float64(max(1, r.Boards-1))
		between := func(least, most int) int { return least + int(math.Round(share*float64(max(least, most)-least))) }
		next := &stage{
			width:  between(r.Width, r.MostWidth),
			height: between(r.Height, r.MostHeight),
			throws: between(r.Throws, r.MostThrows),
		}
		if r.Throws == 0 && r.Difficulty[1] == 0 {
			frame := Frame{Width: next.width, Height: next.height, Symmetric: r.Symmetry != NoSymmetry}
			next.throws = frame.FittingThrows()
		}
		if r.Boards == 1 {
			share = 0.5
		}
		next.aim = math.Round(10*(r.Difficulty[0]+share*(r.Difficulty[1]-r.Difficulty[0]))) / 10
		if len(stages) == 0 || !stages[len(stages)-1].isLike(next) {
			next.search.stage = len(stages)
			stages = append(stages, next)
		}
		stages[len(stages)-1].wanted++
	}
	return stages
}

func (s *stage) isLike(other *stage) bool {
	return s.width == other.width && s.height == other.height && s.throws == other.throws && s.aim == other.aim
}

// A pack is a request being met, stage by stage.
type pack struct {
	asked     Request
	stages    []*stage
	designers []*designer
}

// findPack fills the stages in order. One that has stopped yielding waits for the others.
// It returns the throws of each board that is missing, if the stages differ.
func findPack(stop search.Stop, r Request, designers []*designer) (missing []int) {
	t := designers[0].team
	p := pack{asked: r, stages: stagesOf(r), designers: designers}
	t.border = quotaFor(p.stages)
	for len(t.found) < p.asked.Boards && !stop() {
		for i := range p.stages {
			p.fill(stop, i)
		}
	}
	t.found = nil
	for _, s := range p.stages {
		t.found = append(t.found, s.found...)
		if len(p.stages) > 1 && s.throws > 0 {
			missing = append(missing, slices.Repeat([]int{s.throws}, s.wanted-len(s.found))...)
		}
	}
	return missing
}

// fill seeks a stage's boards close to its aim, and then ever less close.
func (p *pack) fill(stop search.Stop, at int) {
	const failuresNearAim, failuresAnywhere = 6, 300 // tasks in a row
	s, room := p.stages[at], p.roomFor(at)
	aim, rise, hasAim := p.aimOf(s)
	if !hasAim {
		p.seek(stop, s, room, 0, failuresAnywhere)
		return
	}
	aim = min(max(aim, room[0]), room[1])
	const widest = 4
	tolerance := rise / float64(4*len(p.stages)-3)
	for ; tolerance < widest && (aim-tolerance > room[0] || aim+tolerance < room[1]); tolerance = 2*tolerance + 0.1 {
		near := [2]float64{max(room[0], aim-tolerance), min(room[1], aim+tolerance)}
		p.seek(stop, s, near, aim, failuresNearAim)
	}
	p.seek(stop, s, room, aim, failuresAnywhere)
}

// aimOf returns the difficulty that a stage should have, and how far that rises over the whole pack.
// With no range asked for, it rises evenly between what is usual for the throws at the two ends.
func (p *pack) aimOf(s *stage) (aim, rise float64, hasAim bool) {
	if asked := p.asked.Difficulty; asked[1] > 0 {
		return s.aim, asked[1] - asked[0], true
	}
	if !p.asked.Puzzle || len(p.stages) == 1 {
		return 0, 0, false
	}
	const leastRise = 1 // for boards that grow while their throws stay
	last := len(p.stages) - 1
	first := usualDifficulty(p.stages[0].throws)
	rise = max(leastRise, usualDifficulty(p.stages[last].throws)-first)
	return first + rise*float64(s.search.stage)/float64(last), rise, true
}

// seek looks for the boards that a stage still lacks, within a range of difficulty. The aim is 0 for none.
func (p *pack) seek(stop search.Stop, s *stage, difficulty [2]float64, aim float64, maxFailures int) {
	if len(s.found) == s.wanted || stop() {
		return
	}
	request := p.asked
	request.Width, request.Height, request.Throws = s.width, s.height, s.throws
	request.Difficulty, request.aim = difficulty, aim
	t := p.designers[0].team
	before := len(t.found)
	s.search.find(stop, request, p.designers, s.wanted-len(s.found), maxFailures)
	s.found = append(s.found, t.found[before:]...)
	if p.asked.Puzzle {
		s.sort()
	}
}

func (s *stage) sort() {
	for i := range s.found {
		s.found[i].rating = s.found[i].difficulty()
	}
	slices.SortStableFunc(s.found, func(a, b level) int { return cmp.Compare(a.rating, b.rating) })
}

// roomFor returns the difficulties with which the puzzles of a stage leave the pack rising, or zeros for any.
func (p *pack) roomFor(at int) [2]float64 {
	const beyondAny = 100
	asked := p.asked.Difficulty
	if !p.asked.Puzzle || len(p.stages) == 1 {
		return asked
	}
	least, most := asked[0], cmp.Or(asked[1], beyondAny)
	for i, other := range p.stages {
		if n := len(other.found); n > 0 && i < at {
			least = other.found[n-1].rating
		} else if n > 0 && i > at {
			most = min(most, other.found[0].rating)
		}
	}
	return [2]float64{least, max(most, math.SmallestNonzeroFloat64)} // since 0 stands for any
}
