package diagnose

import (
	"context"
	"slices"

	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// Name returns the known mistake of which some model gives all of the program's answers, or nil.
// Where several fit it names none, since to choose would be a guess.
func Name(ctx context.Context, ask Ask, f Fault, seed uint64) (*mistake.Mistake, error) {
	s := &study{ctx: ctx, program: ask, seed: seed}
	files := mistake.WitnessFiles()
	for i, size := range []int{6, mistake.SmallSize, mistake.SmallSize, 14} {
		files = append(files, s.lightFile(size, suite.MixedKinds[i%2]))
	}
	answered := [][]sample{samplesOf(f.Boards, f.Answers)}
	for _, boards := range files {
		answered = append(answered, s.ask(boards))
	}
	fits := func(model mistake.Program) bool {
		const leastAnswers, leastWrong = 100, 3
		same, wrong := s.matches(model, answered...)
		return same >= leastAnswers && wrong >= leastWrong
	}
	var found *mistake.Mistake
	for _, m := range mistake.All() {
		if !slices.ContainsFunc(m.Programs, fits) {
			continue
		}
		if found != nil {
			return nil, s.err
		}
		found = &m
	}
	return found, s.err
}
