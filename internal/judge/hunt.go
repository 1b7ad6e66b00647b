package judge

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/words"
)

// runFiles runs the given files, up to the first fault. Files are judged in a
// fixed order, so a seed gives the same fault however the threads run.
func (j *Judged) runFiles(ctx context.Context) error {
	together := 1 // most faults show on the first file, which then need not be run again alone
	for files := j.options.Files; len(files) > 0 && j.fault == nil; together = j.jobs() {
		batch := files[:min(len(files), together)]
		if err := j.tryTogether(ctx, batch); err != nil {
			return err
		}
		files = files[len(batch):]
		j.options.Explain.Progress("judging: " + words.Count(j.boardsRight, "board") + " right")
	}
	return nil
}

// hunt runs random files until there is a fault, or the budget is spent.
func (j *Judged) hunt(ctx context.Context) error {
	deadline := time.Now().Add(j.options.Budget)
	for drawn := 0; j.fault == nil && time.Now().Before(deadline); {
		const sentence = "the suite is passed; trying random boards, or Ctrl-C for the verdict: %d right"
		j.options.Explain.Progress(fmt.Sprintf(sentence, j.boardsRight))
		var batch []suite.File
		for range j.jobs() {
			batch = append(batch, j.randomFile(drawn))
			drawn++
		}
		if err := j.tryTogether(ctx, batch); err != nil {
			return err
		}
	}
	return nil
}

func (j *Judged) jobs() int {
	if j.failedOnlyInParallel {
		return 1
	}
	return j.options.Explain.Jobs
}

// randomFile draws the file with the given number. One in three may have heavy boards.
func (j *Judged) randomFile(number int) suite.File {
	m := suite.NewMaker(j.options.Explain.Seed, suite.ForHunt, number)
	sizes := []int{6, 9, 12, 20, 20}
	m.MaxSize = sizes[m.IntN(len(sizes))]
	m.Light = j.options.Light || number%3 != 0
	return suite.File{
		Boards: m.Several(grid.ContestBoards, suite.MixedKinds[number%2]),
		Heavy:  !m.Light,
	}
}

// tryTogether runs files side by side, and records them in order up to the first fault.
func (j *Judged) tryTogether(ctx context.Context, files []suite.File) error {
	// Runs under way are left to finish: one that is killed may leave a file behind that spoils the next.
	var threads errgroup.Group
	trials := make([]*trial.Trial, len(files))
	for i, f := range files {
		threads.Go(func() (err error) {
			trials[i], err = j.try(ctx, f, j.limitFor(f))
			return err
		})
	}
	if err := threads.Wait(); err != nil {
		return err
	}
	for i, t := range trials {
		// Copies of a program may trouble each other, through a scratch file or the load.
		if isFault(t) && len(files) > 1 {
			alone, err := j.try(ctx, files[i], j.limitFor(files[i]))
			if err != nil {
				return err
			}
			j.failedOnlyInParallel = j.failedOnlyInParallel || !isFault(alone)
			t = alone
		}
		j.record(t)
		if j.fault != nil {
			return nil
		}
	}
	return nil
}

// limitFor gives the suite's heavy files twice the time that Grade does. So whatever wrong
// answer Grade can get to see there, the hunt has seen too, even if its runs were slower.
func (j *Judged) limitFor(f suite.File) time.Duration {
	if isRandom := f.Name == ""; f.Heavy && !isRandom {
		return 2 * j.TimeLimit
	}
	return j.TimeLimit
}
