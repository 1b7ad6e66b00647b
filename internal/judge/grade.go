package judge

import "context"

// giveUpAfter files in a row that pass a limit on time or memory, the rest are not run.
const giveUpAfter = 3

// A Depth says how much Grade finds out about a fault.
type Depth int

// Each depth does what those before it do.
const (
	FirstVerdict Depth = iota // stop at the first file that fails
	NameMistakes              // run all files, and name known mistakes
	FullReport                // say all that Run would
)

// Grade is Run on all of options.Tests and on nothing else, one at a time. The
// report's Files are those that passed, and its peaks are theirs and the failed ones'.
func Grade(ctx context.Context, options Options, depth Depth) (*Report, error) {
	return judged(ctx, options, func(j *judge, report *Report) error {
		h, heavy, passed := new(hunt), 0, 0
		for _, f := range j.Tests {
			t, err := j.tryFile(ctx, f)
			if err != nil {
				return err
			}
			h.count(t)
			heavy++
			if t.verdict != TimeLimit && t.verdict != MemoryLimit {
				heavy = 0
			}
			if t.verdict == NoFault {
				passed++
			}
			if heavy == giveUpAfter || depth == FirstVerdict && t.verdict != NoFault {
				break
			}
		}
		peak := j.peak
		defer func() { j.peak, report.Files = peak, passed }()
		if depth == FirstVerdict || depth == NameMistakes && (h.fault == nil || h.fault.verdict == MemoryLimit) {
			report.summarise(h)
			return nil
		}
		if err := j.explain(ctx, h, report); err != nil || depth != FullReport || report.Verdict == NoFault {
			return err
		}
		return j.lookInside(ctx, report)
	})
}
