package judge

import "context"

// giveUpAfter files in a row that pass a limit on time or memory, the rest are not run.
const giveUpAfter = 3

// Grade is Run on all of options.Tests and on nothing else, one at a time. The
// report's Files are those that passed, and its peaks are theirs and the failed ones'.
// Unless thorough is set, it leaves out the slow work that names no mistake.
func Grade(ctx context.Context, options Options, thorough bool) (*Report, error) {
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
			if heavy == giveUpAfter {
				break
			}
		}
		peak := j.peak
		defer func() { j.peak, report.Files = peak, passed }()
		if !thorough && (h.fault == nil || h.fault.verdict == MemoryLimit) {
			report.summarise(h)
			return nil
		}
		if err := j.explain(ctx, h, report); err != nil || !thorough || report.Verdict == NoFault {
			return err
		}
		return j.sanitize(ctx, report)
	})
}

// Glance returns the verdict on the first of options.Tests that fails, and explains nothing.
func Glance(ctx context.Context, options Options) (Verdict, error) {
	report, err := judged(ctx, options, func(j *judge, report *Report) error {
		for _, f := range j.Tests {
			t, err := j.tryFile(ctx, f)
			if err != nil {
				return err
			}
			if t.verdict != NoFault {
				report.Verdict = t.verdict
				break
			}
		}
		return nil
	})
	if err != nil {
		return "", err
	}
	return report.Verdict, nil
}
