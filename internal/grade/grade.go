package grade

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// The verdicts of a student who has none from the judge.
const (
	NoSource  = "no_source"
	NotJudged = "not_judged" // for a reason that is not the student's
)

// mostCandidates is how many of a student's programs are tried.
const mostCandidates = 8

// A Result is what became of one student's work.
type Result struct {
	Verdict       string
	Passed, Files int
	File          string // that was graded
	Others        int    // files with an entry point
	Note          string

	unmarked    bool     // work was handed in, and none of it was judged
	unread      []string // what was handed in that may be a program, and could not be judged
	fingerprint string   // of the source
	judged      *judge.Judged
	report      report.Report
}

// Mark gives each student their verdict and score. Whatever goes wrong with one is kept
// in their Result. It calls done for one at a time.
func (c *Class) Mark(ctx context.Context, options judge.Options, done func(*Student)) error {
	jobs := options.Explain.Jobs
	options.Run.Headers, options.Explain.Progress, options.Explain.Jobs = &c.headers, func(string) {}, 1
	return c.each(ctx, jobs, done, func(s *Student) {
		s.Files = len(options.Tests)
		if err := s.judge(ctx, options); err != nil {
			s.Verdict, s.unmarked = NotJudged, true
			s.Note = strings.Join(strings.Fields(words.Printable(language.ValidText(err.Error()))), " ")
		}
	})
}

// Explain finds out why the programs that were marked fail. It changes no mark.
func (c *Class) Explain(ctx context.Context, jobs int, done func(*Student)) error {
	return c.each(ctx, jobs, done, func(s *Student) {
		if s.judged != nil {
			s.report.Findings = s.judged.Explained(ctx).Findings
		}
	})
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
	candidates, others, err := s.candidates(scratch)
	if err != nil {
		return err
	}
	s.Note = words.Printable(strings.Join(s.unread, "; "))
	if len(candidates) == 0 {
		s.Verdict, s.unmarked = NoSource, len(others)+len(s.unread) > 0
		s.Note = cmp.Or(s.Note, whatWasThere(others))
		return nil
	}
	if i := slices.IndexFunc(others, isOtherLanguage); i >= 0 {
		s.unread = append(s.unread, others[i]+" is in another language")
	}
	s.report.Language, s.Others = candidates[0].Name, len(candidates)-1
	if len(candidates) > mostCandidates {
		s.Note = strings.TrimPrefix(fmt.Sprintf("%s; only the likeliest %d of %d programs were tried", s.Note, mostCandidates, len(candidates)), "; ")
	}
	if s.judged, err = judge.Grade(ctx, options, candidates[:min(len(candidates), mostCandidates)]...); err != nil {
		return err
	}
	s.report, s.fingerprint = *s.judged.Report(), s.judged.Source.Fingerprint()
	s.Verdict, s.Passed, s.File = string(s.report.Verdict), s.judged.Passed(), words.Printable(s.judged.Source.Entry())
	return nil
}

func isOtherLanguage(name string) bool {
	return slices.Contains(strings.Fields(".rs .cs .kt .rb .ts .hs .scala .swift .pas .php .ipynb .7z .rar"), strings.ToLower(filepath.Ext(name)))
}

// candidates returns the student's programs, and the names of their files.
func (s *Student) candidates(scratch string) ([]*language.Source, []string, error) {
	if s.err != nil {
		return nil, nil, s.err
	}
	if len(s.items) == 1 && s.items[0].name == s.entry && s.items[0].path != "" && language.Of(s.entry) != nil {
		// A loose file stays where it is, and may include the teacher's headers beside it.
		home, name := filepath.Split(s.items[0].path)
		return language.Candidates(home, []string{name}), nil, nil
	}
	root, err := os.OpenRoot(scratch)
	if err != nil {
		return nil, nil, err
	}
	defer root.Close()
	u := &unpacker{root: root}
	if err := u.unpackStudent(s); err != nil {
		return nil, nil, err
	}
	s.unread = u.unread
	return language.Candidates(scratch, u.sources), append(u.others, u.sources...), nil
}

func whatWasThere(names []string) string {
	if len(names) == 0 {
		return "no source, and no other file"
	}
	return "no source, only " + firstFew(names)
}

func firstFew(names []string) string {
	const shown = 4
	list := strings.Join(names[:min(len(names), shown)], ", ")
	if len(names) > shown {
		list += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	return words.Printable(list)
}

// graded names the file that was graded, and counts the others.
func (r *Result) graded() string {
	if r.Others == 0 || r.File == "" {
		return r.File
	}
	return fmt.Sprintf("%s (and %s)", r.File, words.Count(r.Others, "other"))
}
