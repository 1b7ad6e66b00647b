package judge

import (
	"context"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/clue"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/suite"
)

// diagnose names the known mistakes that account for the fault, and failing that
// looks for clues.
func (j *judge) diagnose(ctx context.Context, fault *trial, report *Report) error {
	j.Progress("looking for the mistake")
	names, err := j.knownMistakes(ctx, fault, report.Flaky)
	for _, m := range mistake.All() {
		if slices.Contains(names, m.Name) {
			report.Mistakes = append(report.Mistakes, Mistake{Name: m.Name, Sentence: m.Sentence})
		}
	}
	if len(names) == 1 {
		report.Mistake = &report.Mistakes[0]
	}
	if err != nil || len(names) > 0 || report.Flaky || len(report.Clues) > 0 {
		return err
	}
	if size, err := j.sizeClue(ctx, fault); size != nil || err != nil || fault.verdict != WrongAnswer {
		report.addClues(size...)
		return err
	}

	j.Progress("experimenting")
	const mostUnanswered = 4 // files that run out of time
	slow := 0
	report.addClues(clue.Find(func(boards []grid.Grid) []int {
		var t *trial
		if err == nil && slow < mostUnanswered {
			t, err = j.try(ctx, boards, j.TimeLimit)
		}
		if t == nil {
			return nil
		}
		if t.TimedOut || t.OverMemory {
			slow++
		}
		return t.answers()
	}, fault.Boards, j.Seed)...)
	return err
}

func (j *judge) knownMistakes(ctx context.Context, fault *trial, flaky bool) ([]string, error) {
	files := slices.Clone(j.witnesses)
	for i, size := range []int{6, smallSize, smallSize, 14} {
		files = append(files, j.lightMaker(-1-i, size).Several(grid.ContestBoards, boardKinds[i%2]))
	}
	probes, err := j.tryAll(ctx, files)
	if err != nil {
		return nil, err
	}
	var evidence mistake.Evidence
	for _, t := range append([]*trial{fault}, probes...) {
		if answers := t.answers(); answers != nil {
			evidence = append(evidence, mistake.Answered{Boards: t.Boards, Right: t.expected, Actual: answers})
		}
	}
	if name := evidence.OneMistake(); name != "" {
		return []string{name}, nil
	}
	if found, err := j.leftOverCells(ctx, fault); found && !flaky || err != nil {
		return []string{mistake.LeftOverCells}, err
	}
	if found, err := j.smallArrays(ctx, fault, probes); found || err != nil {
		return []string{mistake.SmallArrays}, err
	}
	return evidence.TwoMistakes(), nil
}

func (j *judge) lightMaker(file, size int) *suite.Maker {
	m := suite.NewMaker(j.Seed, file)
	m.MaxSize, m.Light = size, true
	return m
}

func (j *judge) tryAll(ctx context.Context, files [][]grid.Grid) (trials []*trial, err error) {
	for _, boards := range files {
		t, err := j.try(ctx, boards, j.TimeLimit)
		if err != nil {
			return nil, err
		}
		trials = append(trials, t)
	}
	return trials, nil
}
