package explain

import (
	"context"
	"fmt"

	"github.com/curling/curling/internal/judge/explain/repair"
)

func (q *inquiry) hasFailingSource() bool { return q.runner.Program != nil && q.hasFailed() }

func (q *inquiry) readSource(ctx context.Context) error {
	code, err := q.runner.Program.CodeThatRuns(ctx)
	if err != nil {
		return err
	}
	q.code = code
	return nil
}

// canBeCopied reports whether there is source, and a failing input on which copies of it are soon done.
func (q *inquiry) canBeCopied() bool {
	if q.Depth != Everything || q.code == nil || q.shrunk == nil {
		return false
	}
	return q.Minimal || q.failed != nil || !q.fault.Verdict.IsOverLimit()
}

// canBeEdited passes over programs that one edit will hardly mend, and those whose mistake
// and line are both known, unless the user asks for the fix.
func (q *inquiry) canBeEdited() bool {
	if !q.canBeCopied() || q.RepairBudget == 0 || q.runner.Program.Copies == nil {
		return false
	}
	isExplained := q.Mistakes != nil && q.Departure != nil && q.Departure.Line > 0
	return q.ShowFix || !q.hasWrongIdea && !isExplained
}

func (q *inquiry) tryEdits(ctx context.Context) error {
	q.BeforeEdits()
	search := repair.Search{
		Runner:   q.runner,
		Code:     q.code,
		Failing:  q.shrunk.Boards,
		Suspect:  q.suspect,
		Seed:     q.Seed,
		Jobs:     q.Jobs,
		Progress: func(tried, all int) { q.Progress(fmt.Sprintf("trying small edits: %d of %d", tried, all)) },
	}
	result, err := search.Find(ctx, q.RepairBudget)
	for _, r := range result.Repairs {
		if !q.ShowFix {
			r.Fixed = ""
		}
		q.Repairs = append(q.Repairs, r)
	}
	if len(q.Repairs) > 0 || err != nil || !q.ShowFix {
		return err
	}
	if result.OutOfTime {
		q.note("No edit that mends the program was found before the --repair-budget of %v ran out.", q.RepairBudget)
	} else {
		q.note("No edit that mends the program was found, and all %d were tried.", result.Edits)
	}
	return nil
}
