// Package grade judges a folder of submissions on the same files.
package grade

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/language"
)

// A Submission is one student's work, and what became of it.
type Submission struct {
	Name   string
	Source *language.Source
	Report *judge.Report // or else
	Err    error         // why it was not judged
}

// Find returns a submission for each source file and each folder in dir, and the
// names of the other files. It passes over the paths that are not students', unless they
// hold source.
func Find(dir string, notStudents ...string) (class []*Submission, skipped []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return nil, nil, err
	}
	var fullNames []string
	uses := map[string]int{}
	for _, entry := range entries {
		name, path := entry.Name(), filepath.Join(dir, entry.Name())
		info, err := os.Stat(path)
		isFolder := err == nil && info.IsDir()
		isOurs := slices.ContainsFunc(notStudents, func(other string) bool {
			otherInfo, otherErr := os.Stat(other)
			return err == nil && otherErr == nil && os.SameFile(info, otherInfo)
		})
		source, findErr := language.Find(path)
		switch {
		case language.IsHidden(name) || isOurs && findErr != nil:
			continue
		case !isFolder && language.Of(name) == nil:
			skipped = append(skipped, name)
			continue
		case !isFolder:
			name = strings.TrimSuffix(name, filepath.Ext(name))
		}
		s := &Submission{Name: name, Source: source, Err: findErr}
		class, fullNames = append(class, s), append(fullNames, entry.Name())
		uses[strings.ToLower(name)]++
	}
	for i, s := range class {
		if uses[strings.ToLower(s.Name)] > 1 { // as with ann.c and ann.py
			s.Name = fullNames[i]
		}
	}
	return class, skipped, nil
}

// Run judges the submissions, options.Jobs at a time, and tells progress how many
// are done. Whatever goes wrong with one is kept in it.
func Run(ctx context.Context, class []*Submission, options judge.Options, depth judge.Depth, progress func(done int)) error {
	var threads errgroup.Group
	var done atomic.Int64
	threads.SetLimit(options.Jobs)
	for _, s := range class {
		threads.Go(func() error {
			if s.Err == nil && ctx.Err() == nil {
				own := options
				own.Source, own.Progress = s.Source, func(string) {}
				s.Report, s.Err = judge.Grade(ctx, own, depth)
			}
			progress(int(done.Add(1)))
			return ctx.Err()
		})
	}
	return threads.Wait()
}

// IsOurFault reports whether the submission was not judged for a reason that is not
// the student's, such as a missing compiler.
func (s *Submission) IsOurFault() bool {
	return s.Err != nil && !errors.Is(s.Err, language.ErrNoSource)
}
