// Package download reads what a class handed in, and tells whose each file is.
package download

import (
	"archive/zip"
	"cmp"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// Options say how to read a download.
type Options struct {
	Layout      Layout
	NotStudents []string // paths to pass over, unless they hold source

	CanvasNames map[string]string // by id, if there is a gradebook from Canvas
}

// A Download is a folder or a zip file of submissions. Call Close afterwards.
type Download struct {
	Submissions []*Submission
	Skipped     []string // loose files that look like no student's
	Inputs      []string // paths that no output may replace

	archive *zip.ReadCloser
}

// A Submission is all that one person or group sent. Of several attempts it is the last.
type Submission struct {
	Layout   Layout
	Name, ID string // as the download has them; either may be ""
	Entry    string // the name of its first entry
	Late     bool
	IsGroup  bool // Canvas has named it after a group, and given it the id of one member

	feedbackPrefix string
	attempt        string
	items          []item
	err            error           // in listing them
	looseHeaders   map[string]item // that lie beside a loose file, which may include them
}

// Open lists a folder or a zip file. Where its names can be read in two ways, the error asks which is meant.
func Open(path string, options Options) (*Download, error) {
	d := &Download{Inputs: []string{path}}
	if err := d.read(path, options); err != nil {
		d.Close()
		return nil, err
	}
	return d, nil
}

// Close releases the archive.
func (d *Download) Close() {
	if d.archive != nil {
		_ = d.archive.Close() // it was only read
	}
}

func (d *Download) read(path string, options Options) error {
	entries, err := d.list(path, options.NotStudents)
	if err != nil {
		return err
	}
	labels, err := labelsFor(entries, options)
	if err != nil {
		return err
	}
	senders := map[string]*Submission{}
	headers := map[string]item{}
	for i, e := range entries {
		l := labels[i]
		if l.layout == Plain && !e.isFolder && language.IsHeader(e.name) && len(e.items) > 0 {
			headers[e.name] = e.items[0]
			continue
		}
		if l.layout == Plain && e.isNoProgram() {
			d.Skipped = append(d.Skipped, e.name)
			continue
		}
		s := senders[l.sender(e)]
		if s == nil {
			s = &Submission{Layout: l.layout, Name: l.name, ID: l.id, Entry: e.name, IsGroup: l.isGroup, attempt: l.attempt}
			if l.layout == Plain && !e.isFolder {
				s.looseHeaders = headers
			}
			senders[l.sender(e)] = s
			d.Submissions = append(d.Submissions, s)
		}
		if err := s.add(e, l); err != nil {
			return err
		}
		for _, it := range e.items {
			if it.path != "" {
				d.Inputs = append(d.Inputs, it.path)
			}
		}
	}
	return nil
}

func (d *Download) list(path string, notStudents []string) ([]entry, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if info.IsDir() {
		return listFolder(path, notStudents)
	}
	d.archive, err = zip.OpenReader(path)
	if err != nil {
		return nil, fmt.Errorf("%s is neither a folder nor a whole zip file: %w", path, err)
	}
	return unwrapped(entriesOf(itemsOf(&d.archive.Reader)), stem(filepath.Base(path))), nil
}

// sender is the same for two entries only if the site says that they have one.
func (l label) sender(e entry) string {
	switch l.layout {
	case Plain:
		return "entry/" + e.name
	case Canvas, Brightspace:
		return "id/" + l.id
	}
	// In Moodle a person and a group may have the same id. In Blackboard the name is the username.
	return "name/" + l.name + "/" + l.id
}

// add gives the submission an entry, unless that is of an earlier attempt.
func (s *Submission) add(e entry, l label) error {
	order, err := compareAttempts(l, s.attempt)
	if err != nil || order < 0 {
		return err
	}
	if order > 0 {
		s.attempt, s.items, s.err = l.attempt, nil, nil
	}
	if s.feedbackPrefix == "" {
		s.feedbackPrefix = l.prefix
	}
	if s.err == nil {
		s.err = e.err
	}
	s.Late = s.Late || l.late
	for _, it := range e.items {
		if !e.isFolder {
			it.name = cmp.Or(l.file, e.name)
			s.items = append(s.items, it)
			continue
		}
		it.name = path.Join(l.file, it.name)
		if !isHiddenPath(it.name) {
			s.items = append(s.items, it)
		}
	}
	return nil
}

// compareAttempts is positive if the label's attempt came after the other.
func compareAttempts(l label, other string) (int, error) {
	if l.layout != Brightspace || l.attempt == other {
		return strings.Compare(l.attempt, other), nil // Blackboard writes the year first
	}
	var times []time.Time
	for _, text := range []string{l.attempt, other} {
		withColon := regexp.MustCompile(`(\d\d)\s*([AP]M)$`).ReplaceAllString(text, ":$1 $2")
		at, err := time.Parse("Jan 2, 2006 3:04 PM", withColon)
		if err != nil {
			const sentence = "%s has several attempts, and the time %q is not of the form Dec 7, 2024 915 PM; " +
				"remove all but the last"
			return 0, fmt.Errorf(sentence, words.Printable(l.name), text)
		}
		times = append(times, at)
	}
	return times[0].Compare(times[1]), nil
}

// Files returns the names that the student gave.
func (s *Submission) Files() (names []string) {
	for _, it := range s.items {
		names = append(names, it.name)
	}
	return names
}

// FeedbackName returns the name under which the site takes a file back for the
// submission, or "" if it takes none, as for text that was typed into Canvas.
func (s *Submission) FeedbackName(file string) string {
	switch {
	case s.feedbackPrefix == "":
		return ""
	case s.Layout == Moodle:
		return s.feedbackPrefix + "file_/" + file
	}
	return s.feedbackPrefix + file
}

// IsAnonymous reports whether Canvas has hidden the sender. The id is then no user's.
func (s *Submission) IsAnonymous() bool { return s.Layout == Canvas && s.Name == anonymous }

// String names the sender for a message.
func (s *Submission) String() string { return words.Printable(strings.TrimSpace(s.Name + " " + s.ID)) }
