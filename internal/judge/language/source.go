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
)

const maxSources, maxSourceBytes = 200, 1 << 20

// A Source is the files of one program.
type Source struct {
	*Language
	home  string   // a folder
	files []string // within it
}

// ErrNoSource says that a file or a folder has nothing to build.
var ErrNoSource = errors.New("no source file in " + Names())

// IsHidden reports whether a name is one that systems and editors leave about.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// Find returns the program in a source file or in a folder. Of several languages
// in a folder, it takes the one with the most files.
func Find(path string) (*Source, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	home, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	found := map[*Language][]string{}
	if info.IsDir() {
		err = fs.WalkDir(os.DirFS(home), ".", func(name string, entry fs.DirEntry, err error) error {
			switch {
			case err != nil || name == ".":
				return err
			case IsHidden(entry.Name()) && entry.IsDir():
				return fs.SkipDir
			case !IsHidden(entry.Name()) && entry.Type().IsRegular():
				found[Of(name)] = append(found[Of(name)], filepath.FromSlash(name))
			}
			return nil
		})
	} else if info.Mode().IsRegular() {
		home, found[Of(path)] = filepath.Dir(home), []string{filepath.Base(path)}
	}
	s := &Source{home: home}
	for i := range all {
		if files := found[&all[i]]; len(files) > len(s.files) {
			s.Language, s.files = &all[i], files
		}
	}
	if s.Language == nil {
		return nil, fmt.Errorf("%s: %w", path, cmp.Or(err, ErrNoSource))
	}
	return s, err
}

// Paths returns where the files are.
func (s *Source) Paths() (paths []string) {
	for _, name := range s.files {
		paths = append(paths, filepath.Join(s.home, name))
	}
	return paths
}

// copyTo copies the files, and returns what they are called there. A Java file
// takes the name of its public class, whatever it was handed in as.
func (s *Source) copyTo(dir string) (names []string, err error) {
	if len(s.files) > maxSources {
		return nil, &CompileError{fmt.Sprintf("there are over %d source files", maxSources)}
	}
	for _, name := range s.files {
		path := filepath.Join(s.home, name)
		if info, err := os.Stat(path); err == nil && info.Size() > maxSourceBytes {
			return nil, &CompileError{name + " is over 1 MiB"}
		}
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if s.Name == "Java" {
			text = []byte(strings.TrimPrefix(string(text), "\ufeff")) // which javac refuses
			if class := regexp.MustCompile(`(?m)^public\s+(?:final\s+)?class\s+(\w+)`).FindSubmatch(text); class != nil {
				name = filepath.Join(filepath.Dir(name), string(class[1])+".java")
			}
		}
		path = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, text, 0o666)); err != nil {
			return nil, err
		}
		names = append(names, name)
	}
	return names, nil
}

// mainOf returns the only one of some files or classes, or else the one called main.
func mainOf(names []string) (string, error) {
	i := slices.IndexFunc(names, func(name string) bool {
		return len(names) == 1 || strings.EqualFold(strings.TrimSuffix(filepath.Base(name), filepath.Ext(name)), "main")
	})
	if i < 0 {
		return "", &CompileError{fmt.Sprintf("there must be one program to run, or one called main, but there are %d: %s", len(names), strings.Join(names, " "))}
	}
	return names[i], nil
}

// mainClass returns the compiled class that has a main method.
func mainClass(dir string) (string, error) {
	var classes []string
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, _ error) error {
		code, _ := os.ReadFile(filepath.Join(dir, name)) // a folder has none
		if strings.Contains(string(code), "\x00\x04main") && strings.Contains(string(code), "([Ljava/lang/String;)V") {
			classes = append(classes, name)
		}
		return nil
	})
	name, mainErr := mainOf(classes)
	return strings.ReplaceAll(strings.TrimSuffix(name, ".class"), "/", "."), cmp.Or(err, mainErr)
}
