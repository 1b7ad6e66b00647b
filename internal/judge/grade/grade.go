package grade

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/words"
)

// The verdicts of a student who has none from the judge.
const (
	NoSource  = "no_source"
	NotJudged = "not_judged" // for a reason that is not the student's
)

// mostCandidates is how many of a student's programs are tried.
const mostCandidates = 8

// A Result is all that is kept of one student's judging.
type Result struct {
	Language, Verdict string
	Passed, Files     int
	Seconds, MiB      float64 // 0 if it never ran
	Mistakes          []string
	File              string // that was graded
	Others            int    // files with an entry point
	Note              string
}

// Run judges the students, options.Jobs at a time. Whatever goes wrong with one is
// kept in their Result. It calls done for one at a time, with the report for them.
func Run(ctx context.Context, class *Class, options judge.Options, done func(s *Student, report string)) error {
	var threads errgroup.Group
	var finishing sync.Mutex
	threads.SetLimit(options.Explain.Jobs)
	options.Run.Headers, options.Explain.Progress, options.Explain.Jobs = new(language.Headers), func(string) {}, 1
	defer options.Run.Headers.Remove()
	for _, s := range class.Students {
		threads.Go(func() error {
			if ctx.Err() != nil {
				return ctx.Err()
			}
			s.Files = len(options.Tests)
			text, err := s.judge(ctx, options)
			if err != nil {
				s.Verdict, s.Note = NotJudged, strings.Join(strings.Fields(words.Printable(language.ValidText(err.Error()))), " ")
			}
			if text == "" {
				text = fmt.Sprintf("not judged: %s\n", s.Note)
			}
			finishing.Lock()
			defer finishing.Unlock()
			if ctx.Err() == nil {
				done(s, s.Name+": "+text)
			}
			return ctx.Err()
		})
	}
	return threads.Wait()
}

// judge fills in the student's Result, and returns the text of their report.
func (s *Student) judge(ctx context.Context, options judge.Options) (text string, err error) {
	defer func() {
		if fault := recover(); fault != nil {
			err = fmt.Errorf("a fault in curling: %v", fault)
		}
	}()
	scratch, err := os.MkdirTemp("", "curling-student-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	candidates, others, err := s.candidates(scratch)
	if err != nil {
		return "", err
	}
	if len(candidates) == 0 {
		s.Verdict, s.Note = NoSource, whatWasThere(others)
		return "", nil
	}
	s.Language, s.Others = candidates[0].Name, len(candidates)-1
	if len(candidates) > mostCandidates {
		s.Note = fmt.Sprintf("only the likeliest %d of %d programs were tried", mostCandidates, len(candidates))
	}
	best, err := judge.Grade(ctx, options, candidates[:min(len(candidates), mostCandidates)]...)
	if err != nil {
		return "", err
	}
	defer best.Close()
	report := best.Explained(ctx)
	s.Language, s.File = report.Language, words.Printable(best.Source.Entry())
	s.Verdict, s.Passed, s.Seconds, s.MiB = string(report.Verdict), best.Passed(), report.PeakSeconds, report.PeakMiB
	for _, m := range report.Mistakes {
		s.Mistakes = append(s.Mistakes, m.Name)
	}
	return fmt.Sprintf("%d of %s passed\nThe program is %s.\n\n%s", s.Passed, words.Count(s.Files, "file"), s.graded(), report.Text(false)), nil
}

// candidates returns the student's programs, and the names of their files that are no source.
func (s *Student) candidates(scratch string) ([]*language.Source, []string, error) {
	if s.err != nil {
		return nil, nil, s.err
	}
	if len(s.items) == 1 && s.system == plain && s.items[0].name == s.entry && s.items[0].path != "" && language.Of(s.entry) != nil {
		// A loose file stays where it is, and may include the teacher's headers beside it.
		home, name := filepath.Split(s.items[0].path)
		return language.Candidates(home, []string{name}), nil, nil
	}
	u := &unpacker{dir: scratch}
	if err := u.unpackStudent(s); err != nil {
		return nil, nil, err
	}
	return language.Candidates(scratch, u.sources), append(u.others, u.sources...), nil
}

func whatWasThere(names []string) string {
	const shown = 4
	if len(names) == 0 {
		return "no source, and no other file"
	}
	list := strings.Join(names[:min(len(names), shown)], ", ")
	if len(names) > shown {
		list += fmt.Sprintf(" and %d more", len(names)-shown)
	}
	return "no source, only " + words.Printable(list)
}

// graded names the file that was graded, and counts the others.
func (r *Result) graded() string {
	if r.Others == 0 || r.File == "" {
		return r.File
	}
	return fmt.Sprintf("%s (and %s)", r.File, words.Count(r.Others, "other"))
}
