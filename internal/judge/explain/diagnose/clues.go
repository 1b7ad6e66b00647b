package diagnose

import (
	"context"
	"fmt"
	"slices"

	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// Clues returns a sentence on how the program fails, or nothing. A wrong clue is
// worse than none, so each needs strong evidence, and gives its counts.
func Clues(ctx context.Context, ask Ask, f Fault, seed uint64) ([]string, error) {
	s := &study{ctx: ctx, program: ask, seed: seed, purpose: suite.ForClues}
	for _, find := range []func(Fault) string{s.twoDigitSize, s.carriedOver, s.constant} {
		if clue := find(f); clue != "" {
			return []string{clue}, s.err
		}
	}
	return nil, s.err
}

// twoDigitSize finds a program that fails as soon as a size has two digits. It needs
// no answers, so it serves for crashes too.
func (s *study) twoDigitSize(f Fault) string {
	if !slices.ContainsFunc(f.Boards, mistake.IsLarge) {
		return ""
	}
	boards := s.lightFile(mistake.SmallSize, (*suite.Maker).Long)
	if s.fails(placed(boards, mistake.SmallSize, 0)) {
		return ""
	}
	if !s.fails(placed(boards, mistake.SmallSize+1, 0)) {
		return ""
	}
	return fmt.Sprintf("It is right on a file of %d boards of 9×9, and fails it once they have "+
		"a tenth row and column of ice: it goes wrong when a side is 10 or more.", len(boards))
}

// carriedOver checks a fault that needs several boards.
func (s *study) carriedOver(f Fault) string {
	if f.Answers == nil || len(f.Boards) < 2 {
		return ""
	}
	last := f.Boards[len(f.Boards)-1:]
	if !mistake.IsLight(&last[0]) || s.fails(last) {
		return ""
	}
	return fmt.Sprintf("It is right on the last of these %d boards alone, and wrong when the others come first: "+
		"this resembles a variable or an array that is not reset between boards.", len(f.Boards))
}

// constant finds a program that prints one number, whatever the board.
func (s *study) constant(f Fault) string {
	if f.Answers == nil {
		return ""
	}
	boards := 0
	for _, kind := range suite.MixedKinds {
		file := s.ask(s.lightFile(mistake.SmallSize, kind))
		differs := func(x sample) bool { return x.actual != f.Answers[0] }
		if file == nil || slices.ContainsFunc(file, differs) {
			return ""
		}
		boards += len(file)
	}
	return fmt.Sprintf("It prints %d for every board (all %d that were tried).", f.Answers[0], boards)
}
