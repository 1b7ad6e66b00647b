package design

import (
	"cmp"
	"math"
	"slices"

	"github.com/curling/curling/internal/solve/search"
)

// A rung is the boards of a pack that are asked to be alike.
type rung struct {
	width, height, throws int
	aim                   float64 // their difficulty, if a range of that was asked for

	wanted int
	search exact
	found  []level
}

// rungsOf spreads the boards evenly over each range of the request.
func rungsOf(r Request) (rungs []*rung) {
	for i := range r.Boards {
		share := float64(i) / float64(max(1, r.Boards-1))
		between := func(least, most int) int { return least + int(math.Round(share*float64(max(least, most)-least))) }
		next := &rung{width: between(r.Width, r.MostWidth), height: between(r.Height, r.MostHeight), throws: between(r.Throws, r.MostThrows)}
		if r.Boards == 1 {
			share = 0.5
		}
		next.aim = math.Round(10*(r.Difficulty[0]+share*(r.Difficulty[1]-r.Difficulty[0]))) / 10
		if last := len(rungs) - 1; last < 0 || !rungs[last].isLike(next) {
			next.search.rung, rungs = len(rungs), append(rungs, next)
		}
		rungs[len(rungs)-1].wanted++
	}
	return rungs
}

func (r *rung) isLike(other *rung) bool {
	return r.width == other.width && r.height == other.height && r.throws == other.throws && r.aim == other.aim
}

// findPack fills the rungs in order. One that has stopped yielding waits for the others.
// It returns the throws of each board that is missing, if a range of those was asked for.
func findPack(stop search.Stop, designers []*designer) (missing []int) {
	const patience, nearPatience = 300, 6 // tasks in vain; the second, before an aim is eased
	t := designers[0].team
	asked, rungs := t.Request, rungsOf(t.Request)
	for len(t.found) < asked.Boards && !stop() {
		for i, r := range rungs {
			t.Width, t.Height, t.Throws = r.width, r.height, r.throws
			least, most := asked.roomFor(rungs, i)
			t.aim = min(max(r.aim, least), most)
			tolerance := (asked.Difficulty[1] - asked.Difficulty[0]) / float64(4*len(rungs)-3)
			for isEased := false; !isEased && len(r.found) < r.wanted && !stop(); tolerance = 2*tolerance + 0.1 {
				t.Difficulty = [2]float64{max(least, t.aim-tolerance), min(most, t.aim+tolerance)}
				tasks := nearPatience
				if asked.Difficulty[1] == 0 {
					t.Difficulty, t.aim = [2]float64{least, most}, 0
				}
				if isEased = t.Difficulty == [2]float64{least, most}; isEased {
					tasks = patience
				}
				before := len(t.found)
				r.search.find(stop, designers, r.wanted-len(r.found), tasks)
				r.found = append(r.found, t.found[before:]...)
			}
			if asked.Puzzle {
				r.sort()
			}
		}
	}
	t.found = nil
	for _, r := range rungs {
		t.found = append(t.found, r.found...)
		if asked.MostThrows > 0 {
			missing = append(missing, slices.Repeat([]int{r.throws}, r.wanted-len(r.found))...)
		}
	}
	return missing
}

func (r *rung) sort() {
	for i := range r.found {
		r.found[i].rating = r.found[i].difficulty()
	}
	slices.SortStableFunc(r.found, func(a, b level) int { return cmp.Compare(a.rating, b.rating) })
}

// roomFor returns the difficulties with which the puzzles of a rung leave the pack rising, or zeros for any.
func (r *Request) roomFor(rungs []*rung, at int) (least, most float64) {
	const beyondAny, headroom = 100, 0.4
	if !r.Puzzle || len(rungs) == 1 {
		return r.Difficulty[0], r.Difficulty[1]
	}
	least, most = r.Difficulty[0], cmp.Or(r.Difficulty[1], beyondAny)
	for i, other := range rungs {
		if n := len(other.found); n > 0 && i < at {
			least = other.found[n-1].rating
		} else if n > 0 && i > at {
			most = min(most, other.found[0].rating)
		}
	}
	if r.Difficulty[1] == 0 && at < len(rungs)-1 { // a puzzle far harder than is usual would be hard to follow
		usual := 2 * math.Log2(float64(rungs[at].throws))
		most = min(most, max(usual, least+headroom))
	}
	return least, max(most, math.SmallestNonzeroFloat64) // since 0 stands for any
}
