// Package grade judges a class on the same files, from its download to its gradebook.
package grade

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/grade/gradebook"
	"github.com/curling/curling/internal/grade/record"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// Options say who is who, and how marks are reached.
type Options struct {
	Layout      download.Layout
	NotStudents []string        // paths to pass over, unless they hold source
	Book        *gradebook.Book // may be nil
	Match       string          // the heading of the only column to match names with, or ""
	Scale

	Record      *record.Record // may be nil
	BookVersion string         // changes whenever the gradebook's file is saved
	KeepMarks   bool           // even those that grade gave
}

// A Class is the students of a download. Call Close afterwards.
type Class struct {
	*download.Download
	Options
	Students []*Student

	headers language.Headers
}

// A Student is one person or group, and what became of their work.
type Student struct {
	Name       string // is fit to print
	ReportName string // is fit for a file, and is no other student's
	Result

	submission *download.Submission
	place      gradebook.Place
	entered    gradebook.Outcome // by Sheet
	work       string            // a checksum of what was handed in
	before     *handedIn         // at the last run, if they were in it
	resultKey  *record.Key       // set if the Result is new, and fit to be kept
	graded     *judge.Graded     // nil if the Result comes from the record
}

// Open lists a folder or a zip file, and finds each student in the gradebook. Where that
// is in doubt, the error names both readings and the flag that settles it.
func Open(path string, options Options) (*Class, error) {
	reading := download.Options{Layout: options.Layout, NotStudents: options.NotStudents}
	if options.Book != nil {
		reading.CanvasNames = options.Book.CanvasNames()
	}
	d, err := download.Open(path, reading)
	if err != nil {
		return nil, err
	}
	places := make([]gradebook.Place, len(d.Submissions))
	if options.Book != nil {
		places, err = options.Book.Place(d.Submissions, options.Match)
		if err != nil {
			d.Close()
			return nil, err
		}
	}
	c := &Class{Download: d, Options: options}
	for i, s := range d.Submissions {
		c.Students = append(c.Students, &Student{Name: cmp.Or(s.Name, s.ID), submission: s, place: places[i]})
	}
	c.nameApart()
	return c, nil
}

// Close releases the download, and deletes all that was built.
func (c *Class) Close() {
	c.Download.Close()
	c.headers.Remove()
	for _, s := range c.Students {
		if s.graded != nil {
			s.graded.Close()
		}
	}
}

func (s *Student) fullName() string { return strings.TrimSpace(s.Name + " " + s.submission.ID) }

// nameApart tells apart entries such as ann.c and ann.py, and names the reports.
func (c *Class) nameApart() {
	uses := map[string]int{}
	for _, s := range c.Students {
		uses[strings.ToLower(s.Name)]++
	}
	taken := map[string]bool{}
	for _, s := range c.Students {
		if s.submission.Layout == download.Plain && uses[strings.ToLower(s.Name)] > 1 {
			s.Name = s.submission.Entry
		}
		s.Name = words.Printable(s.Name)
		name := s.fileName()
		s.ReportName = name
		for n := 2; taken[strings.ToLower(s.ReportName)]; n++ {
			s.ReportName = fmt.Sprint(name, "_", n)
		}
		taken[strings.ToLower(s.ReportName)] = true
	}
}

func (s *Student) fileName() string {
	const longest = 50 // characters, which fit a file name in any script
	name := strings.TrimSuffix(fmt.Sprintf("%.*s_%.20s", longest, s.Name, s.submission.ID), "_")
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`, r) {
			return '_'
		}
		return r
	}, name)
}

// Sheet returns the gradebook with the marks or, with no gradebook, the plain CSV. Call it
// before anything that tells of the marks, since the gradebook may keep others.
func (c *Class) Sheet() string {
	if c.Book == nil {
		return c.PlainCSV()
	}
	var marks []gradebook.Mark
	for _, s := range c.Students {
		marks = append(marks, gradebook.Mark{Place: s.place, Score: c.score(&s.Result), Feedback: s.comment()})
	}
	text, outcomes := c.Book.Fill(marks, c.ownTexts)
	for i, s := range c.Students {
		s.entered = outcomes[i]
	}
	return text
}

// Mismatches says who is in only one of the download and the gradebook.
func (c *Class) Mismatches() (notes []string) {
	if c.Book == nil {
		return nil
	}
	var strangers []string
	var places []gradebook.Place
	for _, s := range c.Students {
		places = append(places, s.place)
		if s.place.Rows == nil {
			strangers = append(strangers, s.fullName())
		}
	}
	if strangers != nil {
		const heading = "in the download but not in the gradebook, so with no mark there: "
		notes = append(notes, heading+strings.Join(strangers, "; "))
	}
	const mostNamed = 5
	if absent := c.Book.Absent(places); absent != nil {
		who := strings.Join(absent, "; ")
		if len(absent) > mostNamed {
			who = words.Count(len(absent), "student")
		}
		notes = append(notes, "in the gradebook but not in the download, so left as they were: "+who)
	}
	return notes
}
