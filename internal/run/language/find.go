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
	candidates := Candidates(home, names)
	if len(candidates) == 0 {
		return nil, fmt.Errorf("%s: %w", path, ErrNoSource)
	}
	return candidates[0], nil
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

// Candidates returns a program for each of the files that has an entry point, the
// likeliest first. If none has, each source file is one, so that its compiler can say why.
func Candidates(home string, names []string) (candidates []*Source) {
	var sources, entries, helpers, headers []string
	var includeLines strings.Builder
	for _, name := range names {
		l := Of(name)
		if IsHeader(name) {
			headers = append(headers, name)
		}
		if l == nil || len(sources) > maxSources {
			continue
		}
		sources = append(sources, name)
		f, _ := l.read(home, name) // building it will tell
		if l.HasEntryPoint(f.Text) {
			entries = append(entries, name)
		} else if !isSideFile().MatchString(name) {
			helpers = append(helpers, name)
		}
		for line := range strings.Lines(f.Text) {
			if strings.Contains(line, "include") {
				includeLines.WriteString(line)
			}
		}
	}
	if len(entries) == 0 {
		entries = slices.Clone(sources)
	}
	// A file that another one includes would be defined twice if it were compiled as well.
	isIncluded := func(name string) bool { return strings.Contains(includeLines.String(), filepath.Base(name)+`"`) }
	helpers = slices.DeleteFunc(helpers, isIncluded)
	slices.SortStableFunc(entries, func(a, b string) int { return cmp.Compare(unlikeliness(a), unlikeliness(b)) })
	for _, entry := range entries {
		candidates = append(candidates, sourceOf(home, entry, sources, helpers, headers))
	}
	return candidates
}

// HasEntryPoint reports whether a source file can be a program's first.
func (l *Language) HasEntryPoint(text string) bool {
	tokens := l.Tokens(text)
	for i := range tokens {
		if tokens.Is(i, "main") && tokens.Is(i+1, "(") && !tokens.Is(i-1, ".") {
			return true
		}
	}
	return l.isScript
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

// sourceOf plans to build an entry point with the helpers beside it; failing that with
// all helpers; and failing that alone.
func sourceOf(home, entry string, sources, helpers, headers []string) *Source {
	s := &Source{Language: Of(entry), home: home, files: []string{entry}}
	beside, everywhere := []string{entry}, []string{entry}
	for _, name := range sources {
		if name == entry || Of(name) != s.Language {
			continue
		}
		s.files = append(s.files, name)
		if slices.Contains(helpers, name) {
			everywhere = append(everywhere, name)
			if filepath.Dir(name) == filepath.Dir(entry) {
				beside = append(beside, name)
			}
		}
	}
	if s.IsC() {
		s.files = append(s.files, headers...)
	}
	for _, set := range [][]string{beside, everywhere, {entry}} {
		if !slices.ContainsFunc(s.builds, func(other []string) bool { return slices.Equal(set, other) }) {
			s.builds = append(s.builds, set)
		}
	}
	return s
}
