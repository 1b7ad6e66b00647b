package explain

import (
	"context"
	"fmt"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/judge/explain/picture"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/check"
	"github.com/curling/curling/internal/words"
)

// leastWrong is how many boards of a check a program must fail. A fault that
// belongs to a later check, and that no model has, may fail one or two.
const leastWrong = 3

// checkTime is ample for boards so small, and spares a long wait for a program that hangs.
func (q *inquiry) checkTime() time.Duration { return min(q.runner.TimeLimit, time.Second) }

func (q *inquiry) try(ctx context.Context, boards ...grid.Grid) (*trial.Trial, error) {
	return trial.RunText(ctx, q.runner, boards, grid.ContestFile(boards), q.checkTime())
}

func (q *inquiry) canBeChecked() bool {
	return q.hasFailed() && q.fault.Boards != nil && !q.BeforeReading
}

// climb runs the ladder of checks, and describes the first that the program fails.
func (q *inquiry) climb(ctx context.Context) error {
	together := 1
	if q.runner.Program != nil { // each run then has a folder of its own
		together = max(1, q.Jobs)
	}
	for some := range slices.Chunk(check.All, together) {
		trials := make([]*trial.Trial, len(some))
		var threads errgroup.Group
		for i := range some {
			threads.Go(func() (err error) {
				trials[i], err = q.try(ctx, some[i].Boards()...)
				return err
			})
		}
		if err := threads.Wait(); err != nil {
			return err
		}
		for i, t := range trials {
			if err := q.takeCheck(ctx, &some[i], t); err != nil {
				return err
			}
			// The later checks are only counted, which is not worth a wait.
			if q.FailedCheck != nil && (q.Depth < Everything || t.WasStopped()) {
				return nil
			}
		}
	}
	return nil
}

func (q *inquiry) takeCheck(ctx context.Context, c *check.Check, t *trial.Trial) error {
	var missed []grid.Grid // with a wrong answer, or none
	for i, g := range t.Boards {
		if !t.IsRight(i) {
			missed = append(missed, g)
		}
	}
	q.Checks = append(q.Checks, Counts{Name: c.Name, Boards: len(t.Boards), Right: len(t.Boards) - len(missed)})
	if q.FailedCheck != nil || missed == nil {
		return nil
	}
	// One board that crashes or hangs takes the answers of others with it, so those prove nothing yet.
	isWhole := t.Answers() != nil
	if isWhole && len(missed) < leastWrong && c.Kind != check.Between {
		return nil
	}
	needed := leastWrong
	if isWhole || t.WasStopped() {
		needed = 1
	}
	alone, tried, err := q.failedAlone(ctx, missed, needed, isWhole)
	switch {
	case err != nil:
		return err
	case alone == nil:
		q.failBetweenBoards(t)
	case c.Kind == check.Between: // its boards are of no one kind
	case isWhole:
		return q.fail(ctx, c, alone[0], missed, fmt.Sprintf("%d of %d", len(missed), len(t.Boards)))
	case len(alone) >= needed:
		var failed []grid.Grid
		for _, each := range alone {
			failed = append(failed, each.Boards...)
		}
		count := fmt.Sprintf("%d of the first %d", len(alone), tried)
		if tried == 1 {
			count = "the first of the"
		}
		return q.fail(ctx, c, alone[0], failed, count)
	}
	return nil
}

// failedAlone gives the program one board at a time, until it has failed so many. It returns how many it tried too.
func (q *inquiry) failedAlone(ctx context.Context, boards []grid.Grid, enough int, isWhole bool) (
	failed []*trial.Trial, tried int, err error,
) {
	most := 24
	if isWhole { // each was wrong, so a few show whether other boards are to blame
		most = 4
	}
	for ; tried < min(most, len(boards)) && len(failed) < enough; tried++ {
		t, err := q.try(ctx, boards[tried])
		if err != nil {
			return nil, 0, err
		}
		if t.Failed() {
			failed = append(failed, t)
		}
	}
	return failed, tried, nil
}

// failBetweenBoards leaves it to shrinking to find the boards that trouble each other.
func (q *inquiry) failBetweenBoards(t *trial.Trial) {
	if t.Verdict.IsOverLimit() { // many boards are only more work than one
		return
	}
	q.fault = t
	const fact = "It fails boards that it answers rightly when each is given alone."
	q.failCheck(check.Named(check.Series), fact)
}

// placeShrunk finds the check that a rare fault belongs to, by what shrinking could not take away.
func (q *inquiry) placeShrunk(boards []grid.Grid) {
	const longerThanRoutesNeed = 15
	switch side := max(boards[0].Width, boards[0].Height); {
	case len(boards) > 1:
		q.failCheck(check.Named(check.Series), "It fails these boards only together.")
	case side >= longerThanRoutesNeed:
		fact := fmt.Sprintf("It fails this board, which has a side of %d, and none that is cut from it.", side)
		q.failCheck(check.Named(check.Large), fact)
	}
}

// fail shows one board that the program fails alone.
func (q *inquiry) fail(
	ctx context.Context, c *check.Check, shown *trial.Trial, failed []grid.Grid, count string,
) (err error) {
	q.failCheck(c, fmt.Sprintf("It fails %s %s%s.", count, c.Subject, sidesOf(c, failed, shown)))
	q.fault = shown
	q.describe(shown)
	g := shown.Boards[0]
	if moment, found := c.Moment(&g); found {
		q.RoutePicture = moment.Sentence + "\n" + picture.Throw(g, moment.Before, moment.Direction).String()
	} else if c.Kind == check.Limit {
		q.RoutePicture = picture.WholeRoute(g, string(new(search.Solver).Solve(&g, search.Request{}).Route))
	}
	if !shown.WasStopped() {
		q.Flaky, err = q.isFlaky(ctx, shown)
	}
	return err
}

func (q *inquiry) failCheck(c *check.Check, fact string) {
	var passed []string
	for _, counts := range q.Checks {
		if counts.Right == counts.Boards && counts.Name != c.Name {
			passed = append(passed, check.Named(counts.Name).Topic)
		}
	}
	if len(passed) > 0 {
		fact = fmt.Sprintf("It passes the small boards that test %s.\n%s", words.List(passed), fact)
	}
	q.failed = c
	q.hasWrongIdea = c.Kind == check.Idea
	q.FailedCheck = &FailedCheck{Name: c.Name, Sentence: fact, Guess: c.Guess, Next: c.Next}
	q.addUsualCauses(q.FailedCheck)
}

// sidesOf says in which directions the throws go that matter on the failed boards, if those are only some.
// A crash may come from any throw, so it tells nothing of the one that matters.
func sidesOf(c *check.Check, failed []grid.Grid, shown *trial.Trial) string {
	if c.Sides == nil || shown.Verdict != trial.WrongAnswer || len(failed) < leastWrong {
		return ""
	}
	var directions []rules.Direction
	for _, g := range failed {
		moment, _ := c.Moment(&g)
		directions = append(directions, moment.Direction)
	}
	directions = slices.Compact(slices.Sorted(slices.Values(directions)))
	if len(directions) > 2 {
		return ""
	}
	return ", all of them " + c.Sides(directions)
}
