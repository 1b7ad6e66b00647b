// Package language builds programs from their source, in scratch folders.
package language

import (
	"path/filepath"
	"slices"
	"strings"
)

// A Language says how to build and run a program. Its commands are split at spaces,
// and then these words are filled in:
//
//	SOURCES  all its source files      MAIN   the one that is run
//	HOME     where they came from      OUT    the file to build
//	WORK     the scratch folder        CLASS  the Java class that has a main method
type Language struct {
	Name    string
	endings []string
	compile string
	run     string
	checked string // builds OUT with sanitizers
}

// These warnings are of faults, and seldom wrong.
const (
	cFlags   = " -DONLINE_JUDGE -iquote HOME -o OUT "
	warnings = " -O2 -Wreturn-type -Wuninitialized -Wno-maybe-uninitialized -Warray-bounds -Wno-unused-result -fdiagnostics-color=never"
	checks   = " -w -O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS"
)

var all = []Language{
	{"C++", []string{".cpp", ".cc", ".cxx", ".c++"}, "g++" + warnings + cFlags + "-x c++ SOURCES", "OUT", "g++" + checks + cFlags + "-x c++ SOURCES"},
	{"C", []string{".c"}, "gcc" + warnings + cFlags + "-x c SOURCES -lm", "OUT", "gcc" + checks + cFlags + "-x c SOURCES -lm"},
	{"Java", []string{".java"}, "javac -J-XX:-UsePerfData -encoding UTF-8 -d classes SOURCES", "java -DONLINE_JUDGE=true -XX:+UseSerialGC -XX:-UsePerfData -cp WORK/classes CLASS", ""},
	{"Python", []string{".py"}, "python3 -m py_compile SOURCES", "python3 MAIN", ""},
	{"JavaScript", []string{".js", ".mjs", ".cjs"}, "node --check MAIN", "node MAIN", ""},
	{"Go", []string{".go"}, "go build -tags ONLINE_JUDGE -o OUT SOURCES", "OUT", ""},
}

// environment is set for every command.
var environment = []string{"ONLINE_JUDGE=1", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never", "UBSAN_OPTIONS=color=never"}

// Of returns the language of a source file, or nil.
func Of(name string) *Language {
	ending := strings.ToLower(filepath.Ext(name))
	for i := range all {
		if slices.Contains(all[i].endings, ending) {
			return &all[i]
		}
	}
	return nil
}

// Names lists the languages.
func Names() string {
	var names []string
	for _, l := range all {
		names = append(names, l.Name)
	}
	return strings.Join(names, ", ")
}
