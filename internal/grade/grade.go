package grade

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// The verdicts of a student who has none from the judge.
const (
	NoSource  = "no_source"
	NotJudged = "not_judged" // for a reason that is not the student's
)

// mostPrograms is how many of a student's programs are tried.
const mostPrograms = 50

// A Result is what became of one student's work.
type Result struct {
	Verdict string
	Note    string

	isRight     bool
	share       float64 // of the boards that were answered rightly, as judge.Tally weighs them
	unmarked    bool    // nothing is right, and not all was judged
	filesPassed int
	files       int
	file        string // that was graded
	otherFiles  int    // with an entry point
	fingerprint string // of the source
	graded      *judge.Graded
	report      report.Report
}

// Mark gives each student their verdict and score. Whatever goes wrong with one is kept
// in their Result. It calls done for one at a time.
func (c *Class) Mark(ctx context.Context, options judge.Options, done func(*Student)) error {
	jobs := options.Explain.Jobs
	options.Run.Headers = &c.headers
	options.Explain.Progress = func(string) {}
	options.Explain.Jobs = 1
	return c.each(ctx, jobs, done, func(s *Student) {
		s.files = len(options.Files)
		if err := s.judge(ctx, options); err != nil {
			s.leaveUnmarked(err.Error())
		}
	})
}

// Explain finds out why the programs that were marked fail. It changes no mark.
func (c *Class) Explain(ctx context.Context, jobs int, done func(*Student)) error {
	return c.each(ctx, jobs, done, func(s *Student) {
		if s.graded != nil && !s.isRight && !s.unmarked {
			s.report = *s.graded.Explained(ctx)
		}
	})
}

func (s *Student) leaveUnmarked(reason string) {
	s.Verdict = NotJudged
	s.unmarked = true
	s.Note = strings.Join(strings.Fields(words.Printable(language.ValidText(reason))), " ")
}

func (s *Student) judge(ctx context.Context, options judge.Options) (err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in curling: %v", fault)
		}
	}()
	scratch, err := os.MkdirTemp("", "curling-student-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	work, err := s.submission.Unpack(scratch)
	if err != nil {
		return err
	}
	if len(work.Entries) == 0 {
		s.leaveUnmarked(cmp.Or(firstFew(work.Unread, "; "), whatWasThere(work.Files)))
		s.Verdict = NoSource
		return nil
	}
	s.otherFiles = len(work.Entries) - 1
	var programs []*language.Source
	for _, entry := range work.Entries[:min(len(work.Entries), mostPrograms)] {
		programs = append(programs, work.Program(entry))
	}
	s.report.Language = programs[0].Name
	best, doubts := judge.Grade(ctx, options, programs...)
	if best != nil {
		s.takeResult(best)
	}
	if s.isRight {
		return nil
	}
	// The one rule: less than full marks needs everything to have been judged.
	reasons := work.Unread
	for _, doubt := range doubts {
		reasons = append(reasons, doubt.Sentence)
	}
	if len(work.Entries) > mostPrograms {
		reasons = append(reasons, fmt.Sprintf("only the likeliest %d of %d programs were tried", mostPrograms, len(work.Entries)))
	}
	if reasons != nil {
		s.leaveUnmarked(firstFew(slices.Compact(reasons), "; "))
	}
	return nil
}

func (s *Student) takeResult(g *judge.Graded) {
	s.graded = g
	s.report = *g.Report()
	s.fingerprint = g.Source.Fingerprint()
	s.file = words.Printable(g.Source.Entry())
	s.filesPassed = g.FilesPassed()
	s.isRight = g.IsRight()
	s.share = g.Tally.Share()
	s.Verdict = string(s.report.Verdict)
	if s.isRight {
		s.Verdict = string(trial.NoFault)
	}
	if s.report.Slow {
		s.Note = report.RightButSlow
	}
}

// gradedFile names the file that was graded, and counts the others.
func (r *Result) gradedFile() string {
	if r.otherFiles == 0 || r.file == "" {
		return r.file
	}
	return fmt.Sprintf("%s (and %s)", r.file, words.Count(r.otherFiles, "other"))
}

func (c *Class) each(ctx context.Context, jobs int, done, work func(*Student)) error {
	var threads errgroup.Group
	var finishing sync.Mutex
	threads.SetLimit(jobs)
	for _, s := range c.Students {
		threads.Go(func() error {
			if ctx.Err() == nil {
				work(s)
			}
			finishing.Lock()
			defer finishing.Unlock()
			if ctx.Err() == nil {
				done(s)
			}
			return ctx.Err()
		})
	}
	return threads.Wait()
}

func whatWasThere(names []string) string {
	if len(names) == 0 {
		return "no source, and no other file"
	}
	return "no source, only " + firstFew(names, ", ")
}

func firstFew(names []string, separator string) string {
	const shown = 4
	list := strings.Join(names[:min(len(names), shown)], separator)
	if len(names) > shown {
		list += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	return words.Printable(list)
}
