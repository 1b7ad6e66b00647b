package grade

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/grade/record"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/words"
)

// The verdicts of a student who has none from the judge.
const (
	NoSource  = "no_source"
	NotJudged = "not_judged" // for a reason that is not the student's
)

// mostPrograms is how many of a student's programs are tried.
const mostPrograms = 50

// A Result is what became of one student's work. It is kept in the record, and has nothing of the scale.
type Result struct {
	Verdict  string
	Note     string
	IsRight  bool
	Unmarked bool // nothing is right, and not all was judged

	Tally       judge.Tally
	Share       float64 // of the boards that were answered rightly, as the Tally weighs them
	FilesPassed int
	Files       int

	File        string // that was graded
	OtherFiles  int    // with an entry point
	Fingerprint string // of the source; "" if it is not to be compared

	FailsOnlyHeavyBoards bool
	Errors               string // what the compiler or the program said at the fault
	Report               report.Report
	ExplainedTo          string // how deep the Report goes
}

// A Marking says how to judge a class.
type Marking struct {
	judge.Options // but for the files

	Suite   func() []suite.File // is called only if someone has to be judged
	SuiteID string              // differs between any two suites
}

func (m *Marking) depth() string { return fmt.Sprint(m.Explain.Depth, m.Explain.RepairBudget) }

// ownVersion is the checksum of this very program, since a build from source has no version of its own.
var ownVersion = sync.OnceValues(func() (string, error) {
	path, err := os.Executable()
	if err != nil {
		return "", err
	}
	code, err := os.ReadFile(path)
	return fmt.Sprintf("%x", sha256.Sum256(code)), err
})

// keyFor returns the key of all that a result depends on, or nil if that is not known.
func (m *Marking) keyFor(ctx context.Context, work download.Work) *record.Key {
	version, err := ownVersion()
	if err != nil {
		return nil
	}
	limits := fmt.Sprint(m.Run.TimeLimit, m.Run.MemoryLimit, m.Run.Sandbox, m.Explain.Seed)
	others := strings.Join(work.Files, "/")
	return new(record.KeyOf("result", version, m.SuiteID, limits, work.Toolchains(ctx), work.Checksum, others))
}

// Mark gives each student their verdict and score, from the record if it has them. Whatever
// goes wrong with one is kept in their Result. It calls done for one at a time.
func (c *Class) Mark(ctx context.Context, m Marking, done func(*Student)) error {
	jobs := m.Explain.Jobs
	c.headers.Submissions = len(c.Students)
	m.Run.Headers = &c.headers
	m.Explain.Progress = func(string) {}
	m.Explain.Jobs = 1
	return c.each(ctx, jobs, done, func(s *Student) {
		c.headers.Begun.Add(1)
		if before := new(handedIn); c.Record.Get(s.key(), before) {
			s.before = before
		}
		if err := c.mark(ctx, s, m); err != nil {
			s.Files = len(m.Suite())
			s.leaveUnmarked(err.Error())
		}
		if !s.needsExplaining() {
			c.keep(ctx, s)
		}
	})
}

// Explain finds out why the programs that were marked fail. It changes no mark.
func (c *Class) Explain(ctx context.Context, jobs int, done func(*Student)) error {
	return c.each(ctx, jobs, done, func(s *Student) {
		if s.needsExplaining() {
			s.Report = *s.graded.Explained(ctx)
			c.keep(ctx, s)
		}
	})
}

func (s *Student) needsExplaining() bool { return s.graded != nil && !s.IsRight && !s.Unmarked }

func (c *Class) keep(ctx context.Context, s *Student) {
	if s.resultKey != nil && ctx.Err() == nil {
		_ = c.Record.Put(*s.resultKey, s.Result) // that costs only time, and Remember tells of a record that is full
	}
}

func (s *Student) leaveUnmarked(reason string) {
	s.Verdict = NotJudged
	s.Unmarked = true
	s.Note = strings.Join(strings.Fields(words.Printable(language.ValidText(reason))), " ")
}

func (c *Class) mark(ctx context.Context, s *Student, m Marking) (err error) {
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
	s.work = work.Checksum

	key := m.keyFor(ctx, work)
	var kept Result
	if key != nil && c.Record.Get(*key, &kept) && (kept.IsRight || kept.Unmarked || kept.ExplainedTo == m.depth()) {
		s.Result = kept
		return nil
	}
	m.Files = m.Suite()
	s.Files = len(m.Files)
	s.ExplainedTo = m.depth()
	doubts := s.judge(ctx, m.Options, work)
	if !slices.ContainsFunc(doubts, func(d judge.Doubt) bool { return d.IsOfMachine }) {
		s.resultKey = key
	}
	return nil
}

func (s *Student) judge(ctx context.Context, options judge.Options, work download.Work) []judge.Doubt {
	if len(work.Entries) == 0 {
		s.leaveUnmarked(cmp.Or(firstFew(work.Unread, "; "), whatWasThere(work.Files)))
		s.Verdict = NoSource
		return nil
	}
	s.OtherFiles = len(work.Entries) - 1
	var programs []*language.Source
	for _, entry := range work.Entries[:min(len(work.Entries), mostPrograms)] {
		programs = append(programs, work.Program(entry))
	}
	s.Report.Language = programs[0].Name
	best, doubts := judge.Grade(ctx, options, programs...)
	if best != nil {
		s.takeResult(best)
	}
	if s.IsRight {
		return nil
	}

	// The one rule: less than full marks needs everything to have been judged.
	reasons := work.Unread
	for _, doubt := range doubts {
		reasons = append(reasons, doubt.Sentence)
	}
	if len(work.Entries) > mostPrograms {
		const sentence = "only the likeliest %d of %d programs were tried"
		reasons = append(reasons, fmt.Sprintf(sentence, mostPrograms, len(work.Entries)))
	}
	if reasons != nil {
		s.leaveUnmarked(firstFew(slices.Compact(reasons), "; "))
	}
	return doubts
}

func (s *Student) takeResult(g *judge.Graded) {
	s.graded = g
	s.Report = *g.Report()
	s.File = words.Printable(g.Source.Entry())
	s.FilesPassed = g.FilesPassed()
	s.IsRight = g.IsRight()
	s.Tally = g.Tally
	s.Share = g.Tally.Share()
	s.FailsOnlyHeavyBoards = g.FailsOnlyHeavyBoards()
	s.Errors = g.Errors()
	// A starter file, whoever wrote it, builds and earns nothing.
	if s.IsRight || s.Share > 0 || g.CompileError != nil {
		s.Fingerprint = g.Source.Fingerprint()
	}
	s.Verdict = string(s.Report.Verdict)
	if s.IsRight {
		s.Verdict = string(trial.NoFault)
	}
	if s.Report.Slow {
		s.Note = report.RightButSlow
	}
}

// gradedFile names the file that was graded, and counts the others.
func (r *Result) gradedFile() string {
	if r.OtherFiles == 0 || r.File == "" {
		return r.File
	}
	return fmt.Sprintf("%s (and %s)", r.File, words.Count(r.OtherFiles, "other"))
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

const namesShown = 4

func firstFew(names []string, separator string) string {
	list := strings.Join(names[:min(len(names), namesShown)], separator)
	if len(names) > namesShown {
		list += fmt.Sprintf(" and %d more", len(names)-namesShown)
	}
	return words.Printable(list)
}
