// Findboards writes boards.txt, the boards of each check. It is seeded.
package main

import (
	"fmt"
	"log"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite/check"
	"github.com/curling/curling/internal/suite/mistake"
	"github.com/curling/curling/internal/suite/shrink"
)

const (
	formsOfAMistake = 60 // are tried at the most
	mostTries       = 3_000_000
)

var right = modelOf(mistake.Program{})

func modelOf(p mistake.Program) model { return func(g *grid.Grid) int { return p.Start().Answer(g) } }

func main() {
	rng := rand.New(rand.NewPCG(1, 2))
	models := make([][]model, len(check.All))
	for i, c := range check.All {
		models[i] = recipes[c.Name].models
		for _, name := range recipes[c.Name].mistakes {
			forms := mistake.Named(name).Programs
			for _, k := range rng.Perm(len(forms))[:min(formsOfAMistake, len(forms))] {
				models[i] = append(models[i], modelOf(forms[k]))
			}
		}
	}
	var text strings.Builder
	for i, c := range check.All {
		f := finder{Check: &c, recipe: recipes[c.Name], own: models[i], later: slices.Concat(models[i+1:]...), rng: rng}
		if c.Kind == check.Limit {
			f.earlier = slices.Concat(models[:i]...)
		}
		for _, g := range f.find() {
			fmt.Fprintln(&text, c.Name, g.Sketch())
		}
	}
	if err := os.WriteFile("boards.txt", []byte(text.String()), 0o666); err != nil {
		log.Fatal(err)
	}
}

// A finder looks for the boards of one check.
type finder struct {
	*check.Check
	recipe
	own, later []model
	earlier    []model // if set, few of these should fail a board
	rng        *rand.Rand
	found      []grid.Grid
	failures   []int // of each of its own models, on those
}

func isLight(g *grid.Grid) bool {
	const mostThrows = 200
	return mistake.Work(g, grid.ContestLimit, mostThrows) < mostThrows && mistake.IsLight(g)
}

// find adds boards until each model fails enough of them. The first for each are shrunk, to be shown.
func (f *finder) find() []grid.Grid {
	if f.boards != nil {
		return f.boards(f.rng)
	}
	const shrunkBoards = 2
	wanted := max(8, 24/len(f.own))
	f.failures = make([]int, len(f.own))
	for tries := 0; tries < mostTries && slices.Min(f.failures) < wanted && len(f.found) < grid.ContestBoards; tries++ {
		k := f.rng.IntN(len(f.own))
		for f.failures[k] >= wanted {
			k = f.rng.IntN(len(f.own))
		}
		g := f.draw()
		if !f.fits(&g, f.own[k]) {
			continue
		}
		if f.failures[k] < shrunkBoards {
			g = shrink.File([]grid.Grid{g}, func(file []grid.Grid) bool { return f.fits(&file[0], f.own[k]) })[0]
		}
		f.add(g)
	}
	log.Printf("%s: %d boards; each model fails at least %d", f.Name, len(f.found), slices.Min(f.failures))
	slices.SortStableFunc(f.found, func(a, b grid.Grid) int { return f.clutter(&a) - f.clutter(&b) })
	return f.found
}

// clutter is less for a board that is better to show.
func (f *finder) clutter(g *grid.Grid) int {
	const withNoMoment = 1000
	n := g.Width*g.Height + g.Blocks()
	if _, found := f.Moment(g); !found {
		n += withNoMoment
	}
	return n
}

// draw returns a random board or, since some kinds are rare, a known one turned and slightly changed.
func (f *finder) draw() grid.Grid {
	if len(f.found) == 0 || f.rng.IntN(20) > 0 {
		return grid.RandomContest(f.rng, f.size, 0.1, 0.9)
	}
	g := f.found[f.rng.IntN(len(f.found))].Images()[f.rng.IntN(8)]
	for range f.rng.IntN(4) {
		g.FlipIfFree(g.RandomPoint(f.rng))
	}
	return g
}

func (f *finder) isFailedBy(m model, g *grid.Grid, answer int) bool {
	got := m(g)
	return got != answer && got != mistake.Undecided && (f.counts == nil || f.counts(got, answer))
}

// fits reports whether a board is new, is failed by one model of the check, and by none of a later check.
func (f *finder) fits(g *grid.Grid, m model) bool {
	if min(g.Width, g.Height) < 2 || !isLight(g) { // a single row has a check of its own
		return false
	}
	answer := right(g)
	if f.suits != nil && !f.suits(g, answer) || !f.isFailedBy(m, g, answer) || slices.Contains(f.found, *g) {
		return false
	}
	isWrong := func(other model) bool { return other(g) != answer }
	if slices.ContainsFunc(f.later, isWrong) {
		return false
	}
	// Long routes are failed by most faults of the search, which may have passed their own check by luck.
	if wrong := len(f.earlier) - len(slices.DeleteFunc(slices.Clone(f.earlier), isWrong)); wrong > len(f.earlier)/5 {
		return false
	}
	_, hasMoment := f.Moment(g)
	return hasMoment || !f.HasMoments() || f.Kind == check.Idea
}

func (f *finder) add(g grid.Grid) {
	f.found = append(f.found, g)
	for k, m := range f.own {
		if f.isFailedBy(m, &g, right(&g)) {
			f.failures[k]++
		}
	}
}
