// Package grade judges a class on the same files, from its download to its gradebook.
package grade

import (
	"archive/zip"
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// A Class is the students of a download. Call Close afterwards.
type Class struct {
	Students []*Student
	Skipped  []string // loose files that look like no student's
	Inputs   []string // paths that no output may replace

	archive *zip.ReadCloser
	headers language.Headers
}

// A Student is all that one person or group sent, and what became of it.
type Student struct {
	Name, ID   string
	ReportName string // is fit for a file, and is no other student's
	Result

	label label  // of the first entry, but late if any is
	entry string // its name
	items []item
	err   error // in listing them
	rows  []int // of the gradebook
}

// Open lists a folder or a zip file, and finds each student in the book, which may be nil.
// It passes over the given paths unless they hold source.
func Open(download string, layout Layout, book *Gradebook, notStudents ...string) (c *Class, err error) {
	info, err := os.Stat(download)
	if err != nil {
		return nil, err
	}
	c = &Class{Inputs: []string{download}}
	var entries []entry
	if info.IsDir() {
		entries, err = listFolder(download, notStudents)
	} else if c.archive, err = zip.OpenReader(download); err == nil {
		entries = unwrapped(entriesOf(itemsOf(&c.archive.Reader)), stem(filepath.Base(download)))
	} else {
		err = fmt.Errorf("%s is neither a folder nor a whole zip file: %w", download, err)
	}
	labels, doubt := labelsFor(entries, layout, book)
	known := map[[2]string]*Student{}
	for i, e := range entries {
		c.add(known, e, labels[i])
	}
	c.nameApart()
	if err = cmp.Or(err, doubt); err == nil && book != nil {
		err = book.findRows(c.Students)
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	return c, nil
}

// Close releases the archive, and deletes all that was built.
func (c *Class) Close() {
	if c.archive != nil {
		_ = c.archive.Close() // it was only read
	}
	c.headers.Remove()
	for _, s := range c.Students {
		if s.judged != nil {
			s.judged.Close()
		}
	}
}

// add gives an entry to its student.
func (c *Class) add(known map[[2]string]*Student, e entry, l label) {
	if l.layout == Plain && e.isTeachers() {
		c.Skipped = append(c.Skipped, e.name)
		return
	}
	key := [2]string{l.id, l.name}
	if l.layout == Plain {
		key[1] = e.name
	}
	s := known[key]
	if s == nil {
		s = &Student{Name: cmp.Or(l.name, l.id), ID: l.id, entry: e.name, label: l}
		known[key], c.Students = s, append(c.Students, s)
	}
	if s.label.attachment == "" && l.attachment != "" { // typed text has none, but Canvas wants one for feedback
		s.label.attachment, s.label.prefix = l.attachment, l.prefix
	}
	s.label.late, s.err = s.label.late || l.late, cmp.Or(s.err, e.err)
	for _, it := range e.items {
		if !e.isFolder {
			it.name = cmp.Or(l.file, e.name)
		} else if it.name = path.Join(l.file, it.name); isHiddenPath(it.name) {
			continue
		}
		s.items = append(s.items, it)
		if it.path != "" {
			c.Inputs = append(c.Inputs, it.path)
		}
	}
}

// FeedbackName returns the name for a student's report in the zip that their site takes.
func (s *Student) FeedbackName() string {
	if s.label.layout == Plain {
		return s.ReportName + ".txt"
	}
	return s.label.prefix + "report.txt"
}

// nameApart tells apart entries such as ann.c and ann.py, and names the reports.
func (c *Class) nameApart() {
	uses, reports := map[string]int{}, map[string]bool{}
	for _, s := range c.Students {
		uses[strings.ToLower(s.Name)]++
	}
	for _, s := range c.Students {
		if s.label.layout == Plain && uses[strings.ToLower(s.Name)] > 1 {
			s.Name = s.entry
		}
		s.Name = words.Printable(s.Name)
		const longest = 50 // characters, which fit a file name in any script
		name := strings.Map(func(r rune) rune {
			if strings.ContainsRune(`/\:*?"<>|`, r) {
				return '_'
			}
			return r
		}, strings.TrimSuffix(fmt.Sprintf("%.*s_%.20s", longest, s.Name, s.ID), "_"))
		s.ReportName = name
		for n := 2; reports[strings.ToLower(s.ReportName)]; n++ {
			s.ReportName = fmt.Sprint(name, "_", n)
		}
		reports[strings.ToLower(s.ReportName)] = true
	}
}
