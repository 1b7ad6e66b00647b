package diagnose

import (
	"context"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// Name returns the known mistake that accounts for the fault, or two that do so
// together, or nothing. Where several fit it names none, since to choose would be a guess.
func Name(ctx context.Context, ask Ask, f Fault, seed uint64) ([]mistake.Mistake, error) {
	s := &study{ctx: ctx, program: ask, seed: seed, purpose: suite.ForNaming}
	files := mistake.WitnessFiles()
	for i, size := range []int{6, mistake.SmallSize, mistake.SmallSize, 14} {
		files = append(files, s.lightFile(size, suite.MixedKinds[i%2]))
	}
	seen := evidence{study: s, files: [][]sample{samplesOf(f.Boards, f.Answers)}}
	var small []grid.Grid // the last file of small boards
	passesSmall := true
	for _, boards := range files {
		answered := s.ask(boards)
		seen.files = append(seen.files, answered)
		if !slices.ContainsFunc(boards, mistake.IsLarge) {
			small, passesSmall = boards, passesSmall && passed(answered)
		}
	}
	found := seen.oneMistake()
	switch {
	case found != nil:
	case !slices.ContainsFunc(slices.Concat(seen.files...), func(x sample) bool { return x.actual > 0 }):
		// Many faults, and pairs of mistakes, make a program that never wins.
	case !f.Flaky && s.leftOverCells(f):
		found = named(mistake.LeftOverCells)
	case passesSmall && s.smallArrays(f, small):
		found = named(mistake.SmallArrays)
	default:
		found = seen.twoMistakes()
	}
	return found, s.err
}

func named(name string) []mistake.Mistake {
	return slices.DeleteFunc(slices.Clone(mistake.All()), func(m mistake.Mistake) bool { return m.Name != name })
}

// evidence is files that the program answered, the failing one first.
type evidence struct {
	*study
	files [][]sample
}

// fits reports whether the model gives every one of enough answers, the wrong ones too.
func (e evidence) fits(model mistake.Program) bool {
	const leastAnswers, leastWrong = 100, 3
	same, wrong := e.matches(model, e.files...)
	return same >= leastAnswers && wrong >= leastWrong
}

func (e evidence) oneMistake() (found []mistake.Mistake) {
	for _, m := range mistake.All() {
		if slices.ContainsFunc(m.Programs, e.fits) {
			found = append(found, m)
		}
	}
	if len(found) > 1 {
		return nil
	}
	return found
}

func (e evidence) twoMistakes() (found []mistake.Mistake) {
	var answers []int
	for _, x := range slices.Concat(e.files...) {
		answers = append(answers, x.actual)
	}
	all := mistake.All()
	for i := range all {
		for j := range all[:i] {
			for model := range mistake.Pairs(&all[i], &all[j], answers) {
				if e.fits(model) {
					found = append(found, all[j], all[i])
					break
				}
			}
		}
	}
	if len(found) > 2 {
		return nil
	}
	return found
}
