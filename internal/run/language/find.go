package language

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// ErrNoSource says that a file or a folder has nothing to build.
var ErrNoSource = errors.New("no source file in " + Names())

// IsHidden reports whether a name is one that systems, editors and tools leave about.
func IsHidden(name string) bool {
	return strings.HasPrefix(name, ".") || slices.Contains([]string{"__MACOSX", "__pycache__", "node_modules", "site-packages"}, name)
}

// Find returns the program in a source file or in a folder. Of several in a folder it
// takes the one called main, and otherwise the likeliest.
func Find(path string) (*Source, error) {
	home, names, err := List(path)
	if err != nil {
		return nil, err
	}
	folder := NewFolder(home, names)
	if len(folder.Entries) == 0 {
		return nil, fmt.Errorf("%s: %w", path, ErrNoSource)
	}
	return folder.Program(folder.Entries[0]), nil
}

// List returns a folder and the plain files anywhere in it, or a file's folder and that file.
func List(path string) (home string, names []string, err error) {
	info, err := os.Stat(path)
	if err != nil {
		return "", nil, err
	}
	if home, err = filepath.Abs(path); err != nil || !info.IsDir() {
		if info.Mode().IsRegular() {
			names = []string{filepath.Base(home)}
		}
		return filepath.Dir(home), names, err
	}
	home += string(filepath.Separator) // so that a link to a folder is followed
	err = filepath.WalkDir(home, func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil || name == home:
			return err
		case IsHidden(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !IsHidden(entry.Name()) && entry.Type().IsRegular():
			names = append(names, strings.TrimPrefix(name, home))
		}
		return nil
	})
	return home, names, err
}

// isSideFile matches the paths of tests, and of what build tools write.
var isSideFile = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i:(^|[/\\_.-])tests?[/\\_.-]|CMakeFiles|__init__)|Tests?\.java$`)
})

// A Folder is someone's files, among which there may be several programs.
type Folder struct {
	// Entries are the files with an entry point, the likeliest first. In a language in which
	// none has one, each source file counts, so that its compiler can say why.
	Entries []string

	home    string
	sources []string
	helpers []string // the sources that have no entry point, and are no tests
	headers []string
}

// NewFolder sorts the files with the given names.
func NewFolder(home string, names []string) *Folder {
	f := &Folder{home: home}
	hasEntry := map[*Language]bool{}
	for _, name := range names {
		if IsHeader(name) {
			f.headers = append(f.headers, name)
		}
		l := Of(name)
		if l == nil {
			continue
		}
		f.sources = append(f.sources, name)
		if l.isEntry(home, name) {
			f.Entries = append(f.Entries, name)
			hasEntry[l] = true
		} else if !isSideFile().MatchString(name) {
			f.helpers = append(f.helpers, name)
		}
	}
	slices.SortStableFunc(f.Entries, func(a, b string) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) })
	for _, name := range f.sources {
		if !hasEntry[Of(name)] {
			f.Entries = append(f.Entries, name)
		}
	}
	return f
}

// isEntry reports whether a file, or one that it includes, has an entry point.
func (l *Language) isEntry(home, name string) bool {
	return slices.ContainsFunc(append(l.includedIn(home, name), name), func(name string) bool {
		f, _ := l.read(home, name) // building it will tell
		return l.HasEntryPoint(f.Text)
	})
}

// HasEntryPoint reports whether a source file can be a program's first.
func (l *Language) HasEntryPoint(text string) bool {
	if l.isScript || !strings.Contains(text, "main") {
		return l.isScript
	}
	tokens := l.Tokens(text)
	for i := range tokens {
		if tokens.Is(i, "main") && tokens.Is(i+1, "(") && !tokens.Is(i-1, ".") {
			return true
		}
	}
	return false
}

// unlikeliness orders entry points: side files last, and otherwise main and the shallowest first.
func unlikeliness(name string) (n int) {
	n = strings.Count(name, string(filepath.Separator))
	if !isCalledMain(name) {
		n += 100
	}
	if isSideFile().MatchString(name) {
		n += 1000
	}
	return n
}

func isCalledMain(name string) bool {
	return strings.EqualFold(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), "main")
}

// Program plans to build an entry point alone, so that no stray file can spoil it; failing
// that with the helpers beside it; and failing that with all helpers.
func (f *Folder) Program(entry string) *Source {
	s := &Source{Language: Of(entry), home: f.home}
	included := s.includedIn(f.home, entry)
	others := slices.DeleteFunc(slices.Clone(f.sources), func(name string) bool { return Of(name) != s.Language })
	if s.IsC() {
		others = slices.Concat(others, f.headers, included)
	}
	others = slices.Compact(slices.Sorted(slices.Values(others)))
	others = slices.DeleteFunc(others, func(name string) bool { return name == entry })
	s.files = append([]string{entry}, others...)

	beside := []string{entry}
	everywhere := []string{entry}
	for _, name := range f.helpers {
		// A file that is included would be defined twice if it were compiled as well.
		if name == entry || Of(name) != s.Language || s.findsModules || slices.Contains(included, name) {
			continue
		}
		everywhere = append(everywhere, name)
		if filepath.Dir(name) == filepath.Dir(entry) {
			beside = append(beside, name)
		}
	}
	s.builds = slices.CompactFunc([][]string{{entry}, beside, everywhere}, slices.Equal)
	return s
}
