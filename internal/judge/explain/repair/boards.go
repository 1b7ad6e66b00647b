package repair

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

const singleBoards = 40 // among the stages

// drawBoards makes the stages, and prepares the files that a repair must pass: the
// light suite and fresh boards, in as few files as the contest's format allows.
func (s *Search) drawBoards(ctx context.Context) (err error) {
	m := suite.NewMaker(s.Seed, suite.ForRepairs, 0)
	m.Light = true
	m.MaxSize = mistake.SmallSize
	singles := drawSingles(m)
	failing := s.Failing
	s.files = sync.OnceValue(func() [][]grid.Grid {
		m.MaxSize = grid.ContestMaxSize
		boards := m.Several(2*grid.ContestBoards, (*suite.Maker).Long)
		for _, f := range suite.Files(s.Seed, true) {
			boards = append(boards, f.Boards...)
		}
		return slices.AppendSeq([][]grid.Grid{failing}, slices.Chunk(boards, grid.ContestBoards))
	})
	// A program that fails a series of boards, and also one alone, has two faults. An edit may mend the second.
	if len(s.Failing) > 1 {
		var failed []grid.Grid
		if _, failed, err = s.passesAll(ctx, s.Runner, singles); failed != nil {
			s.Failing = failed
		}
	}
	s.stages = slices.Concat([][]grid.Grid{s.Failing}, singles, mistake.WitnessFiles()[:1])
	for i, boards := range s.stages {
		s.stageFiles = append(s.stageFiles,
			language.File{Name: fmt.Sprint(i, ".in"), Text: string(grid.ContestFile(boards))},
			language.File{Name: fmt.Sprint(i, ".ans"), Text: strings.Trim(fmt.Sprint(m.Answers(boards)), "[]")})
	}
	return err
}

// alone returns a file for each board of a failed file, of the stages, and for one
// witness of each known mistake.
func (s *Search) alone(failed []grid.Grid) [][]grid.Grid {
	boards := slices.Concat(failed, slices.Concat(s.stages[:1+singleBoards]...))
	for _, m := range mistake.All() {
		boards = append(boards, m.Witnesses()[0]...)
	}
	return slices.Collect(slices.Chunk(boards, 1))
}

// passesAll returns how many boards there are, or else a file that the program fails.
func (s *Search) passesAll(ctx context.Context, program *run.Runner, files [][]grid.Grid) (boards int, failed []grid.Grid, err error) {
	for some := range slices.Chunk(files, s.Jobs) {
		var threads errgroup.Group
		passed := make([]bool, len(some))
		for i, file := range some {
			boards += len(file)
			threads.Go(func() error {
				t, err := trial.Run(ctx, program, file)
				passed[i] = err == nil && !t.Failed()
				return err
			})
		}
		if err := threads.Wait(); slices.Contains(passed, false) {
			return 0, some[slices.Index(passed, false)], err
		}
	}
	return boards, nil, nil
}

// drawSingles returns files of one board each, which take a program next to no time.
// Most have a long route, since a wrong edit is likelier to fail those.
func drawSingles(m *suite.Maker) (singles [][]grid.Grid) {
	const mostThrows = 200 // of a search without pruning
	for len(singles) < singleBoards {
		draw := m.Long
		if everyFourth := len(singles)%4 == 3; everyFourth {
			draw = m.Random
		}
		g := draw()
		if mistake.Work(&g, grid.ContestLimit, mostThrows) < mostThrows {
			singles = append(singles, []grid.Grid{g})
		}
	}
	return singles
}
