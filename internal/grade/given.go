package grade

import (
	"cmp"
	"fmt"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/grade/record"
)

// What grade itself entered into the gradebook's cells, which a later run may update.

// A gift is what grade last entered into one cell. Any other text there is the teacher's, even an earlier
// mark of grade's: they may have put it back. But a sheet that has not been touched is read as it was before.
type gift struct {
	Text     string
	Replaced string // grade's own earlier text, which Sheet had
	Sheet    string
}

func giftKey(cell string) record.Key { return record.KeyOf("cell", cell) }

// ownTexts returns the texts that grade may take for its own in a cell.
func (c *Class) ownTexts(cell string) []string {
	var g gift
	if c.KeepMarks || !c.Record.Get(giftKey(cell), &g) {
		return nil
	}
	if g.Sheet == c.BookVersion {
		return []string{g.Text, g.Replaced}
	}
	return []string{g.Text}
}

// Remember is for when the Sheet has been written. It keeps what was entered, and whose work got which mark.
func (c *Class) Remember() error {
	var threads errgroup.Group
	threads.SetLimit(8) // each waits for the disk
	for _, s := range c.Students {
		for _, entry := range s.entered.Entries {
			g := gift{Text: entry.Text, Replaced: entry.Replaced, Sheet: c.BookVersion}
			threads.Go(func() error { return putIfNew(c.Record, giftKey(entry.Cell), g) })
		}
		now := handedIn{Work: s.work, Score: c.score(&s.Result)}
		threads.Go(func() error { return putIfNew(c.Record, s.key(), now) })
	}
	return threads.Wait()
}

func putIfNew[T comparable](r *record.Record, key record.Key, value T) error {
	if old := new(T); r.Get(key, old) && *old == value {
		return nil
	}
	return r.Put(key, value)
}

// handedIn is a student's work at some run, as a checksum, and its score.
type handedIn struct{ Work, Score string }

func (s *Student) key() record.Key {
	return record.KeyOf("student", string(s.submission.Layout), s.Name, s.submission.ID)
}

// changes lists the students whose work differs from the last run's. On a first run there are none.
func (c *Class) changes() string {
	if !slices.ContainsFunc(c.Students, func(s *Student) bool { return s.before != nil }) {
		return ""
	}
	list := ""
	for _, s := range c.Students {
		now := cmp.Or(c.score(&s.Result), "no mark")
		switch {
		case s.before == nil:
			list += fmt.Sprintf("  %s: new, %s\n", s.fullName(), now)
		case s.before.Work != s.work:
			list += fmt.Sprintf("  %s: was %s, now %s\n", s.fullName(), cmp.Or(s.before.Score, "no mark"), now)
		}
	}
	if list == "" {
		return ""
	}
	return "\nWork that has changed since the last run:\n" + list
}
