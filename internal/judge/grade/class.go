// Package grade judges a class on the same files, from its download to its gradebook.
package grade

import (
	"archive/zip"
	"cmp"
	"fmt"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/words"
)

// A Class is the students of a download. Call Close afterwards.
type Class struct {
	Students []*Student
	Skipped  []string // loose files that look like no student's
	Inputs   []string // paths that no output may replace
	archive  *zip.ReadCloser
}

// A Student is all that one person sent, and what became of it.
type Student struct {
	Name, ID   string
	ReportName string // is fit for a file, and is no other student's
	Result

	entry  string // the first at the top of the download
	system system
	items  []item
	err    error // in listing them
}

// An item is a file, on disk or in an archive.
type item struct {
	name   string // with slashes
	path   string
	packed *zip.File
}

func (it item) open() (io.ReadCloser, error) {
	if it.packed != nil {
		return it.packed.Open()
	}
	return os.Open(it.path)
}

// Open lists a folder or a zip file. It passes over the given paths unless they hold source.
func Open(download string, notStudents ...string) (*Class, error) {
	info, err := os.Stat(download)
	if err != nil {
		return nil, err
	}
	c, known := &Class{Inputs: []string{download}}, map[label]*Student{}
	if info.IsDir() {
		err = c.listFolder(download, notStudents, known)
	} else {
		err = c.listArchive(download, known)
	}
	if err != nil {
		return nil, err
	}
	c.nameApart()
	return c, nil
}

// Close releases the archive, if there is one.
func (c *Class) Close() {
	if c.archive != nil {
		_ = c.archive.Close() // it was only read
	}
}

func (c *Class) listFolder(dir string, notStudents []string, known map[label]*Student) error {
	entries, err := os.ReadDir(dir)
	for _, entry := range entries {
		own, top := filepath.Join(dir, entry.Name()), language.ValidText(entry.Name())
		info, _ := os.Stat(own) // listing it will tell
		isOurs := slices.ContainsFunc(notStudents, func(other string) bool {
			otherInfo, err := os.Stat(other)
			return err == nil && os.SameFile(info, otherInfo)
		})
		home, names, listErr := language.List(own)
		if language.IsHidden(top) || isOurs && !slices.ContainsFunc(names, func(name string) bool { return language.Of(name) != nil }) {
			continue
		}
		var items []item
		for _, name := range names {
			it := item{name: language.ValidText(filepath.ToSlash(name)), path: filepath.Join(home, name)}
			items, c.Inputs = append(items, it), append(c.Inputs, it.path)
		}
		if s := c.add(known, top, info != nil && info.IsDir(), items); s != nil {
			s.err = cmp.Or(s.err, listErr)
		}
	}
	c.Inputs = slices.DeleteFunc(c.Inputs, func(input string) bool {
		return filepath.Dir(input) == absolute(dir) && slices.Contains(c.Skipped, filepath.Base(input))
	})
	return err
}

func absolute(path string) string {
	whole, _ := filepath.Abs(path) // it was read, so the present folder is known
	return whole
}

func (c *Class) listArchive(name string, known map[label]*Student) (err error) {
	if c.archive, err = zip.OpenReader(name); err != nil {
		return fmt.Errorf("%s is neither a folder nor a whole zip file: %w", name, err)
	}
	items := unwrapped(itemsOf(&c.archive.Reader), stem(filepath.Base(name)))
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	for _, it := range items {
		top, rest, isFolder := strings.Cut(it.name, "/")
		if isFolder {
			it.name = rest
		}
		c.add(known, top, isFolder, []item{it})
	}
	return nil
}

// itemsOf returns an archive's plain files, under names that cannot lead out of a folder.
func itemsOf(archive *zip.Reader) (items []item) {
	for _, f := range archive.File {
		name := strings.ReplaceAll(language.ValidText(f.Name), `\`, "/")
		isFolder := strings.HasSuffix(name, "/")
		name = strings.ReplaceAll(words.Printable(path.Clean("/" + name)[1:]), ":", "_")
		if f.Mode().IsRegular() && !isFolder && name != "" && !slices.ContainsFunc(strings.Split(name, "/"), language.IsHidden) {
			items = append(items, item{name: name, packed: f})
		}
	}
	return items
}

// unwrapped removes the one folder around everything that zipping a class's folder leaves.
func unwrapped(items []item, archiveName string) []item {
	var wrapper string
	inner := slices.Clone(items)
	for i, it := range items {
		top, rest, isFolder := strings.Cut(it.name, "/")
		if !isFolder || i > 0 && top != wrapper || labelOf(top, true).system != plain {
			return items
		}
		wrapper, inner[i].name = top, rest
	}
	isProject := slices.ContainsFunc(inner, func(it item) bool {
		return strings.HasPrefix(it.name, "src/") || strings.EqualFold(stem(it.name), "main")
	})
	if wrapper != archiveName && (isProject || len(items) < 2) {
		return items // of a single student
	}
	return inner
}

// add gives an entry at the top of the download to its student, and returns them.
func (c *Class) add(known map[label]*Student, top string, isFolder bool, items []item) *Student {
	l := labelOf(top, isFolder)
	if l.system == plain && !isFolder && isTeachers(top) {
		c.Skipped = append(c.Skipped, top)
		return nil
	}
	key := label{id: l.id, system: l.system}
	if l.system == plain {
		key.name = top
	}
	s := known[key]
	if s == nil {
		s = &Student{Name: cmp.Or(l.name, l.id), ID: l.id, entry: top, system: l.system}
		known[key], c.Students = s, append(c.Students, s)
	}
	for _, it := range items {
		if isFolder {
			it.name = path.Join(l.file, it.name)
		} else {
			it.name = cmp.Or(l.file, top)
		}
		s.items = append(s.items, it)
	}
	return s
}

// nameApart tells apart entries such as ann.c and ann.py, and names the reports.
func (c *Class) nameApart() {
	uses, reports := map[string]int{}, map[string]bool{}
	for _, s := range c.Students {
		uses[strings.ToLower(s.Name)]++
	}
	for _, s := range c.Students {
		if s.system == plain && uses[strings.ToLower(s.Name)] > 1 {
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
