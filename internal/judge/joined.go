package judge

import (
	"context"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/suite"
)

// A slow language spends most of a light file's time on starting. So Grade first gives a program all
// the files that may join in one run. That can only confirm a right program: after any fault, there
// or on a light file that runs alone, it counts for nothing, and the program goes file by file.

// tryJoined leaves in g.tried a trial for each file that need not be run again.
func (g *Graded) tryJoined(ctx context.Context) error {
	files := g.options.Files
	boards := suite.Joined(files)
	if boards == nil {
		return nil
	}
	unmeasured := &run.Runner{Options: g.Options, Program: g.Program} // its time is that of no file
	joined, err := trial.Run(ctx, unmeasured, boards)
	if err != nil || joined.Verdict != trial.NoFault {
		return err
	}
	for i, f := range files {
		if f.MayJoin || f.Heavy {
			continue
		}
		if t, err := g.trialOf(ctx, i); err != nil || t.Verdict != trial.NoFault {
			return err
		}
	}
	for i, f := range files {
		if f.MayJoin {
			g.tried[i] = trial.Passed(f)
		}
	}
	return nil
}

// trialOf runs the file with that index, unless it has a trial already.
func (g *Graded) trialOf(ctx context.Context, file int) (t *trial.Trial, err error) {
	if g.tried[file] == nil {
		g.tried[file], err = g.try(ctx, g.options.Files[file], g.TimeLimit)
	}
	return g.tried[file], err
}
