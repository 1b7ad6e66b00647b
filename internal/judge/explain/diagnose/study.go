// Package diagnose guesses from a program's answers what is wrong with it. It runs
// no process: the caller says how to ask the program.
package diagnose

import (
	"context"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// An Ask returns the program's answers to a file, or nil unless it answered every board.
type Ask func([]grid.Grid) ([]int, error)

// A Fault is a small file that the program fails.
type Fault struct {
	Boards  []grid.Grid
	Answers []int // nil unless it answered every board
}

// A sample is a board with its right answer and the program's.
type sample struct {
	board         grid.Grid
	right, actual int
}

func (s sample) isWrong() bool { return s.actual != s.right }

// A study is the questions put to one program. After an error it asks no more.
type study struct {
	ctx        context.Context
	program    Ask
	seed       uint64
	filesDrawn int
	err        error
}

func samplesOf(boards []grid.Grid, answers []int) (samples []sample) {
	right := new(suite.Maker).Answers(boards)
	for i, actual := range answers {
		samples = append(samples, sample{boards[i], right[i], actual})
	}
	return samples
}

// ask returns nothing for a file that the program does not answer.
func (s *study) ask(boards []grid.Grid) []sample {
	var answers []int
	if s.err == nil && len(boards) > 0 {
		answers, s.err = s.program(boards)
	}
	return samplesOf(boards, answers)
}

// lightFile draws new boards of up to size×size that even a slow program is soon done with.
func (s *study) lightFile(size int, kind func(*suite.Maker) grid.Grid) []grid.Grid {
	m := suite.NewMaker(s.seed, suite.ForNaming, s.filesDrawn)
	m.MaxSize = size
	m.Light = true
	s.filesDrawn++
	return m.Several(grid.ContestBoards, kind)
}

// matches counts the boards on which a model gives the program's answer, and those
// of them that are wrong. It returns zeros if the model ever gives another.
func (s *study) matches(model mistake.Program, files ...[]sample) (same, wrong int) {
	for _, file := range files {
		if s.ctx.Err() != nil {
			return 0, 0
		}
		run := model.Start()
		for i := range file {
			switch x := &file[i]; run.Answer(&x.board) {
			case mistake.Undecided:
			case x.actual:
				same++
				if x.isWrong() {
					wrong++
				}
			default:
				return 0, 0
			}
		}
	}
	return same, wrong
}
