package diagnose

import (
	"context"
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// Clues returns a sentence on what the wrong answers have in common. A
// wrong clue is worse than none, so each needs strong evidence, and gives its counts.
func Clues(ctx context.Context, ask Ask, f Fault, seed uint64) ([]string, error) {
	s := &study{ctx: ctx, program: ask, seed: seed}
	clues := s.clues(f)
	return clues, s.err
}

func (s *study) clues(f Fault) []string {
	if size := s.twoDigitSize(f); size != nil || f.Answers == nil {
		return size
	}
	if len(f.Boards) > 1 {
		return s.carriedOver(f.Boards)
	}
	s.draw()
	// Each of these accounts for its answers exactly, and leaves nothing to add.
	for _, account := range []func() []string{s.constant, s.cellsCounted, s.offset, func() []string { return s.slip(f.Boards[0]) }} {
		if clues := account(); clues != nil {
			return clues
		}
	}
	return nil
}

// draw asks about boards of all sizes, most of them small enough that what happens
// on them is simple, until there are enough wrong answers.
func (s *study) draw() {
	const leastFiles, mostFiles, enoughWrong = 12, 48, 60
	sizes := []int{4, 6, 8, 5, 12, 20}
	for file := 0; file < leastFiles || file < mostFiles && len(s.wrong) < enoughWrong && len(s.all) > 0; file++ {
		for _, answer := range s.ask(s.lightFile(100+file, sizes[file/2%len(sizes)], suite.MixedKinds[file%2])) {
			s.all = append(s.all, answer)
			if answer.isWrong() {
				s.wrong = append(s.wrong, answer)
			}
		}
	}
}

// slip finds a slip that gives every answer, also on the failing board turned every way.
func (s *study) slip(failing grid.Grid) []string {
	const leastSame, leastWrong = 200, 5
	images := failing.Images()
	turned := s.ask(slices.DeleteFunc(images[:], func(g grid.Grid) bool { return g.Width < grid.ContestMinWidth }))
	right := slices.DeleteFunc(slices.Clone(s.all), sample.isWrong)
	for _, slip := range mistake.Slips() {
		if same, wrong := s.matches(slip.Program(), turned, s.wrong, right); same >= leastSame && wrong >= leastWrong {
			return []string{fmt.Sprintf("It answers as if %s (the same answers on all %d boards, %d of them wrong): this resembles a fault in %s.", slip.AsIf, same, wrong, slip.Place)}
		}
	}
	return nil
}

// carriedOver checks a fault that needs several boards.
func (s *study) carriedOver(boards []grid.Grid) []string {
	if last := boards[len(boards)-1:]; !mistake.IsLight(&last[0]) || s.fails(last) {
		return nil
	}
	return []string{fmt.Sprintf("It is right on the last of these %d boards alone, and wrong when the others come first: "+
		"this resembles a variable or an array that is not reset between boards.", len(boards))}
}

// twoDigitSize finds a program that fails as soon as a size has two digits. It needs
// no answers, so it serves for crashes too.
func (s *study) twoDigitSize(f Fault) []string {
	if !slices.ContainsFunc(f.Boards, mistake.IsLarge) {
		return nil
	}
	boards := s.lightFile(20, mistake.SmallSize, (*suite.Maker).Long)
	if s.fails(placed(boards, mistake.SmallSize, 0)) || !s.fails(placed(boards, mistake.SmallSize+1, 0)) {
		return nil
	}
	return []string{fmt.Sprintf("It is right on a file of %d boards of 9×9, and fails it once they have a tenth row and column of ice: it goes wrong when a side is 10 or more.", len(boards))}
}
