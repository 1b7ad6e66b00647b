package download

import (
	"archive/zip"
	"errors"
	"io"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// An entry is a file or a folder at the top of a download.
type entry struct {
	name     string
	isFolder bool
	items    []item
	err      error // in listing them
}

// An item is a file, on disk or in an archive.
type item struct {
	name string // with slashes
	path string // if it is on disk
	open func() (io.ReadCloser, error)
}

var errPassword = errors.New("it has a password")

// listFolder passes over the given paths unless they hold source.
func listFolder(dir string, notStudents []string) (entries []entry, err error) {
	found, err := os.ReadDir(dir)
	for _, f := range found {
		own := filepath.Join(dir, f.Name())
		info, _ := os.Stat(own) // listing it will tell
		isOurs := slices.ContainsFunc(notStudents, func(other string) bool {
			otherInfo, err := os.Stat(other)
			return err == nil && os.SameFile(info, otherInfo)
		})
		home, names, listErr := language.List(own)
		e := entry{name: NameText(f.Name()), isFolder: info != nil && info.IsDir(), err: listErr}
		for _, name := range names {
			path := filepath.Join(home, name)
			e.items = append(e.items, item{
				name: NameText(filepath.ToSlash(name)),
				path: path,
				open: func() (io.ReadCloser, error) { return os.Open(path) },
			})
		}
		if !e.isClutter() && (!isOurs || e.hasSource()) {
			entries = append(entries, e)
		}
	}
	return entries, err
}

func (e entry) hasSource() bool {
	return slices.ContainsFunc(e.items, func(it item) bool { return isJudged(it.name) })
}

// isClutter reports whether a system or a tool left the entry. A student's name may begin with a dot too.
func (e entry) isClutter() bool {
	tools := []string{".git", ".venv", ".idea", ".vscode", ".history", ".ipynb_checkpoints"}
	if !language.IsHidden(e.name) {
		return false
	}
	if !strings.HasPrefix(e.name, ".") || strings.HasPrefix(e.name, "._") || slices.Contains(tools, e.name) {
		return true
	}
	return !e.hasSource() && !e.isFromASite()
}

// safeName returns an archive's name for a file in a form that cannot lead out of a folder. It is "" for a folder.
func safeName(name string) string {
	name = strings.ReplaceAll(NameText(name), `\`, "/")
	if strings.HasSuffix(name, "/") {
		return ""
	}
	return strings.ReplaceAll(words.Printable(path.Clean("/" + name)[1:]), ":", "_")
}

func isHiddenPath(name string) bool {
	return slices.ContainsFunc(strings.Split(name, "/"), language.IsHidden)
}

// itemsOf returns a zip's plain files.
func itemsOf(archive *zip.Reader) (items []item) {
	for _, f := range archive.File {
		it := item{name: safeName(f.Name), open: f.Open}
		if isEncrypted := f.Flags&1 != 0; isEncrypted {
			it.open = func() (io.ReadCloser, error) { return nil, errPassword }
		}
		if f.Mode().IsRegular() && it.name != "" {
			items = append(items, it)
		}
	}
	return items
}

// entriesOf groups an archive's files by the first part of their names.
func entriesOf(items []item) (entries []entry) {
	slices.SortStableFunc(items, func(a, b item) int { return strings.Compare(a.name, b.name) })
	for _, it := range items {
		top, rest, isFolder := strings.Cut(it.name, "/")
		if last := len(entries) - 1; last < 0 || entries[last].name != top || entries[last].isFolder != isFolder {
			entries = append(entries, entry{name: top, isFolder: isFolder})
		}
		if isFolder {
			it.name = rest
		}
		last := &entries[len(entries)-1]
		last.items = append(last.items, it)
	}
	return slices.DeleteFunc(entries, entry.isClutter)
}

// unwrapped replaces the one folder that zipping a class's folder leaves with what is in it.
// A folder that is one student's project stays.
func unwrapped(entries []entry, archiveName string) []entry {
	isNote := func(e entry) bool { return !e.isFolder && language.Known(e.name) == nil && !isJudged(e.name) }
	notes := slices.DeleteFunc(slices.Clone(entries), func(e entry) bool { return !isNote(e) })
	others := slices.DeleteFunc(slices.Clone(entries), isNote)
	if len(others) != 1 || !others[0].isFolder || others[0].isFromASite() {
		return entries
	}
	inner := entriesOf(slices.Clone(others[0].items))
	isProject, programs := false, 0
	for _, e := range inner {
		if e.name == "src" || strings.EqualFold(stem(e.name), "main") {
			isProject = true
		} else if e.isFromASite() || slices.ContainsFunc(e.items, item.mayBeProgram) {
			programs++
		}
	}
	if others[0].name != archiveName && programs < 2 && (isProject || len(others[0].items) < 2) {
		return entries
	}
	return append(notes, inner...)
}

// mayBeProgram reports whether a file is an archive, or source with an entry point.
func (it item) mayBeProgram() bool {
	l := language.Of(it.name)
	if l == nil {
		return archiveEnding(it.name) != ""
	}
	text, err := it.beginning()
	return err != nil || l.HasEntryPoint(text)
}
