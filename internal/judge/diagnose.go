package judge

import (
	"context"
	"slices"
	"strconv"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/mistake"
	"github.com/curling/curling/internal/suite"
)

// A mistake is named only on this much evidence.
const leastAnswers, leastWrong = 100, 3

// diagnose names the known mistake that accounts for the fault, if one does.
func (j *judge) diagnose(ctx context.Context, fault *trial, report *Report) error {
	j.Progress("looking for the mistake")
	files := slices.Clone(j.witnesses)
	for i, size := range []int{6, smallSize, smallSize, 14} {
		m := suite.NewMaker(j.Seed, -1-i)
		m.MaxSize = size
		files = append(files, m.Several(grid.ContestBoards, lightOnly(boardKinds[i%2])))
	}
	probes, err := j.tryAll(ctx, files)
	if err != nil {
		return err
	}
	name := modelled(append([]*trial{fault}, probes...))
	if name == "" && !report.Flaky && len(fault.boards) > 1 {
		name, err = j.leftOverCells(ctx, fault)
	}
	if name == "" && err == nil {
		name, err = j.smallArrays(ctx, fault, probes)
	}
	for _, m := range mistake.All() {
		if m.Name == name {
			report.Mistake = &Mistake{Name: m.Name, Sentence: m.Sentence}
		}
	}
	return err
}

func (j *judge) tryAll(ctx context.Context, files [][]grid.Grid) ([]*trial, error) {
	trials := make([]*trial, len(files))
	var threads errgroup.Group
	threads.SetLimit(j.Jobs)
	for i, boards := range files {
		threads.Go(func() (err error) {
			trials[i], err = j.try(ctx, boards, j.TimeLimit)
			return err
		})
	}
	return trials, threads.Wait()
}

// modelled returns the mistake with a program that gives every one of the
// answers, the wrong ones too. To choose between two would be a guess.
func modelled(trials []*trial) (name string) {
	trials = slices.DeleteFunc(trials, func(t *trial) bool { return !t.answered() })
	for _, m := range mistake.All() {
		if !slices.ContainsFunc(m.Programs, func(p mistake.Program) bool { return agrees(&p, trials) }) {
			continue
		}
		if name != "" {
			return ""
		}
		name = m.Name
	}
	return name
}

func agrees(p *mistake.Program, trials []*trial) bool {
	answers, wrong := 0, 0
	for _, t := range trials {
		run := p.Start()
		for i := range t.boards {
			answer := run.Answer(&t.boards[i])
			if answer == mistake.Undecided {
				continue
			}
			if strconv.Itoa(answer) != t.actual[i] {
				return false
			}
			if answers++; answer != t.expected[i] {
				wrong++
			}
		}
	}
	return answers >= leastAnswers && wrong >= leastWrong
}

// leftOverCells looks for that mistake's symptom. The fault needs an earlier
// board, and a block on it; and the program is right on files whose boards can
// leave nothing behind, because each is as large as the one before.
func (j *judge) leftOverCells(ctx context.Context, fault *trial) (string, error) {
	earlier, last := fault.boards[0], fault.boards[len(fault.boards)-1]
	if len(fault.boards) > 3 || earlier.Width <= last.Width && earlier.Height <= last.Height {
		return "", nil
	}
	var files [][]grid.Grid
	for i := range 3 {
		m := suite.NewMaker(j.Seed, -10-i)
		m.MaxSize = 6 + i
		files = append(files, m.Several(grid.ContestBoards, func(m *suite.Maker) grid.Grid {
			g := lightOnly((*suite.Maker).Long)(m)
			return g.Placed(m.MaxSize, m.MaxSize, grid.Point{})
		}))
	}
	trials, err := j.tryAll(ctx, files)
	if err != nil || slices.ContainsFunc(trials, failed) {
		return "", err
	}
	return mistake.LeftOverCells, nil
}

// smallArrays looks for that mistake's symptom. The fault needs a large board;
// the program is right on all small ones; and either those same boards fail
// once they are set on 20×20 of ice, or the fault needs nearly that size.
func (j *judge) smallArrays(ctx context.Context, fault *trial, probes []*trial) (string, error) {
	largest := func(t *trial) (side int) {
		for _, g := range t.boards {
			side = max(side, longerSide(g))
		}
		return side
	}
	small := slices.DeleteFunc(slices.Clone(probes), func(t *trial) bool { return largest(t) > smallSize })
	if largest(fault) <= smallSize || slices.ContainsFunc(small, failed) {
		return "", nil
	}
	const size = grid.ContestMaxSize
	var files [][]grid.Grid
	for corner := range 4 {
		boards := slices.Clone(small[len(small)-1].boards)
		for i, g := range boards {
			boards[i] = g.Placed(size, size, grid.Point{X: corner % 2 * (size - g.Width), Y: corner / 2 * (size - g.Height)})
		}
		files = append(files, boards)
	}
	trials, err := j.tryAll(ctx, files)
	if err != nil || !slices.ContainsFunc(trials, failed) && largest(fault) < size-1 {
		return "", err
	}
	return mistake.SmallArrays, nil
}

func failed(t *trial) bool { return t.verdict != NoFault }
