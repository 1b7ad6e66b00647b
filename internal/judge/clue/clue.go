// Package clue experiments on a wrong program, and says what its wrong answers have
// in common. A wrong clue is worse than none, so each needs strong evidence, and
// gives its counts.
package clue

import (
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/suite"
)

// A Program answers a contest file. It returns nil if it does not give a number for each board.
type Program func([]grid.Grid) []int

// A sample is a board with its right answer and the program's.
type sample struct {
	board         grid.Grid
	right, actual int
}

func (s sample) isWrong() bool { return s.actual != s.right }

// A study is the program, and what it said on boards that were drawn independently.
type study struct {
	program      Program
	maker        *suite.Maker
	all, wrong   []sample
	aroundAFault []sample // not independent, but sure to show something
}

const (
	mostClues = 3

	// Files are drawn until there are enough wrong answers, within these bounds.
	leastFiles, mostFiles, enoughWrong = 12, 48, 60
)

// Find returns up to three sentences. The fault is a shrunk file that the program fails.
func Find(program Program, fault []grid.Grid, seed uint64) []string {
	s := &study{program: program, maker: suite.NewMaker(seed, -100)}
	if len(fault) > 1 {
		return s.carriedOver(fault)
	}
	s.draw()
	images := fault[0].Images()
	s.aroundAFault = s.ask(slices.DeleteFunc(images[:], func(g grid.Grid) bool { return g.Width < grid.ContestMinWidth }))

	// A clue that accounts for every answer leaves nothing to add.
	for _, account := range []func() []string{s.offset, s.exactSlip} {
		if clues := account(); len(clues) > 0 {
			return clues
		}
	}
	clues := slices.Concat(s.nearSlip(), s.padding(), s.conditions())
	if len(clues) == 0 {
		clues = s.mirror()
	}
	clues = append(clues, s.lean()...)
	return clues[:min(len(clues), mostClues)]
}

// ask returns nothing for a file that the program does not answer.
func (s *study) ask(boards []grid.Grid) (samples []sample) {
	for file := range slices.Chunk(boards, grid.ContestBoards) {
		right := s.maker.Answers(file)
		for i, actual := range s.program(file) {
			samples = append(samples, sample{file[i], right[i], actual})
		}
	}
	return samples
}

// draw asks about boards of all sizes, most of them small enough that what happens
// on them is simple.
func (s *study) draw() {
	sizes := []int{4, 6, 8, 5, 12, 20}
	for file := 0; file < leastFiles || file < mostFiles && len(s.wrong) < enoughWrong; file++ {
		s.maker.MaxSize, s.maker.Light = sizes[file/2%len(sizes)], true
		kind := [2]func(*suite.Maker) grid.Grid{(*suite.Maker).Random, (*suite.Maker).Long}[file%2]
		for _, answer := range s.ask(s.maker.Several(grid.ContestBoards, kind)) {
			s.all = append(s.all, answer)
			if answer.isWrong() {
				s.wrong = append(s.wrong, answer)
			}
		}
		if file == leastFiles && len(s.all) == 0 {
			return
		}
	}
}

func count(samples []sample, wanted func(sample) bool) (n int) {
	for _, s := range samples {
		if wanted(s) {
			n++
		}
	}
	return n
}

// carriedOver checks a fault that needs several boards.
func (s *study) carriedOver(fault []grid.Grid) []string {
	if !mistake.IsLight(&fault[len(fault)-1]) || count(s.ask(fault[len(fault)-1:]), func(s sample) bool { return !s.isWrong() }) == 0 {
		return nil
	}
	return []string{fmt.Sprintf("It is right on the last of these %d boards alone, and wrong when the others come first: "+
		"look for a variable or an array that is not reset between boards.", len(fault))}
}
