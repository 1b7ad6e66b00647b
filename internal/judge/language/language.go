// Package language finds programs in folders and builds them, in scratch folders.
package language

import (
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/curling/curling/internal/judge/process"
)

// The names of the languages.
const (
	CPP        = "C++"
	C          = "C"
	Java       = "Java"
	Python     = "Python"
	JavaScript = "JavaScript"
	Go         = "Go"
)

// A Language says how to build and run a program. Its commands are split at spaces,
// and then these words are filled in:
//
//	SOURCES  the files to compile      MAIN    the one with the entry point
//	FLAGS    see Program.Flags         OUT     the file to build
//	WORK     the scratch folder        CLASS   the Java class that has a main method
//	MEMORY   the limit, in bytes
type Language struct {
	Name         string
	endings      []string
	compile, run string
	checked      string // builds OUT with sanitizers
	// The standard to compile by, and the flags that stand in for the contest's old compiler.
	standard, oldStandard string
	isScript              bool   // any file can be run, and finds the others by itself
	knownGood             string // a program that prints 1
}

// These warnings are of faults, and seldom wrong.
const (
	warnings = " -O2 -Wreturn-type -Wuninitialized -Wno-maybe-uninitialized -Warray-bounds -Wcomment -Wno-unused-result -fdiagnostics-color=never"
	checks   = " -w -O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS"
)

var all = []Language{{
	Name: CPP, endings: []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
	compile: "g++" + warnings + " FLAGS -o OUT -x c++ SOURCES", run: "OUT", checked: "g++" + checks + " FLAGS -o OUT -x c++ SOURCES",
	standard: "-std=gnu++17", oldStandard: "-std=gnu++98 -include cstdio -include cstdlib -include cstring -include climits",
	knownGood: "#include <cstdio>\nint main() { std::puts(\"1\"); }",
}, {
	Name: C, endings: []string{".c"},
	compile: "gcc" + warnings + " FLAGS -o OUT -x c SOURCES -lm", run: "OUT", checked: "gcc" + checks + " FLAGS -o OUT -x c SOURCES -lm",
	standard: "-std=gnu17", oldStandard: "-std=gnu89 -fcommon",
	knownGood: "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
}, {
	Name: Java, endings: []string{".java"},
	compile:   "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -encoding UTF-8 -proc:none -d classes SOURCES",
	run:       "java -DONLINE_JUDGE=true -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -XmxMEMORY -cp WORK/classes CLASS",
	knownGood: "class Main { public static void main(String[] args) { System.out.println(1); } }",
}, {
	Name: Python, endings: []string{".py"}, compile: "python3 -m py_compile MAIN", run: "python3 MAIN", isScript: true, knownGood: "print(1)",
}, {
	Name: JavaScript, endings: []string{".js", ".mjs", ".cjs"}, compile: "node --check MAIN", run: "node MAIN", isScript: true, knownGood: "console.log('1')",
}, {
	Name: Go, endings: []string{".go"}, compile: "go build -tags ONLINE_JUDGE -o OUT SOURCES", run: "OUT",
	knownGood: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
}}

// IsC reports whether the language is C or C++.
func (l *Language) IsC() bool { return l.Name == C || l.Name == CPP }

// IsHeader reports whether a file is one that C or C++ may include.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx", ".inc"}, strings.ToLower(filepath.Ext(name)))
}

// environment is set for every command. The locale lets Java open files with any name.
var environment = []string{
	"ONLINE_JUDGE=1", "LC_ALL=C.UTF-8", "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:color=never", "UBSAN_OPTIONS=color=never",
}

// stackFlags are needed where the stack's size is fixed by the linker.
func stackFlags() []string {
	if runtime.GOOS == "windows" {
		return []string{fmt.Sprint("-Wl,--stack,", process.StackBytes)}
	}
	return nil
}

// Of returns the language of a source file, or nil. Only .C differs from its lower case.
func Of(name string) *Language {
	for _, ending := range []string{filepath.Ext(name), strings.ToLower(filepath.Ext(name))} {
		for i := range all {
			if slices.Contains(all[i].endings, ending) {
				return &all[i]
			}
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

// Endings lists the endings of their files.
func Endings() string {
	var endings []string
	for _, l := range all {
		endings = append(endings, l.endings...)
	}
	return strings.Join(endings, " ")
}
