package language

import (
	"path"
	"path/filepath"
	"regexp"
	"sync"
)

var quotedInclude = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*["<]([^">\n]+)[">]`)
})

// Included returns the files that a file of C or C++ includes, itself or through others.
// All names have slashes. The function read reports false for a file that is not there.
func Included(name string, read func(name string) (text string, found bool)) (names []string) {
	first, _ := read(name)
	seen := map[string]bool{name: true}
	for queue := []File{{Name: name, Text: first}}; len(queue) > 0; queue = queue[1:] {
		for _, match := range quotedInclude().FindAllStringSubmatch(queue[0].Text, -1) {
			next := path.Join(path.Dir(queue[0].Name), match[1])
			if seen[next] || !filepath.IsLocal(next) {
				continue
			}
			seen[next] = true
			if text, found := read(next); found {
				names = append(names, next)
				queue = append(queue, File{Name: next, Text: text})
			}
		}
	}
	return names
}

// includedIn is Included for the sources and headers in a folder.
func (l *Language) includedIn(home, name string) (names []string) {
	if !l.IsC() {
		return nil
	}
	read := func(name string) (string, bool) {
		if !IsHeader(name) && Of(name) == nil {
			return "", false
		}
		f, err := l.read(home, filepath.FromSlash(name))
		return f.Text, err == nil
	}
	for _, included := range Included(filepath.ToSlash(name), read) {
		names = append(names, filepath.FromSlash(included))
	}
	return names
}
