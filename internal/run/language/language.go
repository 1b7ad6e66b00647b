// Package language finds programs in folders and builds them, in scratch folders.
package language

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"

	"github.com/curling/curling/internal/run/syntax"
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
//	FLAGS    those of the program      OUT     the file to build
//	WORK     the scratch folder        CLASS   the Java class that has a main method
//	MEMORY   the limit, in bytes
type Language struct {
	Name    string
	endings []string

	compile, run string
	checked      string // builds WORK/checked.exe, with sanitizers
	preprocess   string // from standard input to standard output
	// Package repair writes edited copies and a driver into a folder. These build and run them there.
	BuildCopies, RunCopies string

	standards []string // the flags to compile by, and then those that stand in for older compilers
	isScript  bool     // any file can be run, and finds the others by itself
	knownGood string   // a program that prints 1
}

// Both gcc and clang know all of these flags. The warnings are of faults, and seldom wrong.
const (
	warnings = " -O2 -Wreturn-type -Wuninitialized -Warray-bounds -Wcomment -Wno-unused-result -fdiagnostics-color=never"
	checks   = " -w -O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS FLAGS -o WORK/checked.exe"
	lenientC = " -fcommon -fpermissive -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion" +
		" -Wno-incompatible-pointer-types -Wno-return-type"
	copies = "g++ -O0 -w -fpermissive -pipe -o copies.exe copies.cpp driver.cpp FLAGS" // C too, for the namespaces
	javac  = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none -d classes"
	java   = "java -DONLINE_JUDGE=true -XX:+UseSerialGC -XX:-UsePerfData -Xss64m -XmxMEMORY"
)

var all = []Language{{
	Name: CPP, endings: []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
	compile: "g++" + warnings + " FLAGS -o OUT -x c++ SOURCES", run: "OUT",
	checked: "g++" + checks + " -x c++ SOURCES", preprocess: "g++ -w -E FLAGS -x c++ -",
	BuildCopies: copies, RunCopies: "./copies.exe",
	standards: []string{"-std=gnu++17", "-std=gnu++98 -include cstdio -include cstdlib -include cstring -include climits"},
	knownGood: "#include <cstdio>\nint main() { std::puts(\"1\"); }",
}, {
	Name: C, endings: []string{".c"},
	compile: "gcc" + warnings + " FLAGS -o OUT -x c SOURCES -lm", run: "OUT",
	checked: "gcc" + checks + " -x c SOURCES -lm", preprocess: "gcc -w -E FLAGS -x c -",
	BuildCopies: copies, RunCopies: "./copies.exe",
	standards: []string{"-std=gnu17", "-std=gnu99" + lenientC, "-std=gnu89 -fcommon"},
	knownGood: "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
}, {
	Name: Java, endings: []string{".java"},
	compile: javac + " SOURCES", run: java + " -cp WORK/classes CLASS",
	BuildCopies: javac + " -g:none -nowarn -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -XDstringConcat=inline Driver.java @copies",
	RunCopies:   java + " -XX:TieredStopAtLevel=1 -cp classes curling.Driver CLASS",
	knownGood:   "class Main { public static void main(String[] args) { System.out.println(1); } }",
}, {
	Name: Python, endings: []string{".py"}, isScript: true,
	compile: "python3 -m py_compile MAIN", run: "python3 MAIN", RunCopies: "python3 driver.py MAIN", knownGood: "print(1)",
}, {
	Name: JavaScript, endings: []string{".js", ".mjs", ".cjs"}, isScript: true,
	compile: "node --check MAIN", run: "node MAIN", knownGood: "console.log('1')",
}, {
	Name: Go, endings: []string{".go"}, compile: "go build -tags ONLINE_JUDGE -o OUT SOURCES", run: "OUT",
	knownGood: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
}}

// standard returns the flags to compile by first, if the language has any.
func (l *Language) standard() string { return cmp.Or(l.standards...) }

// Tokens cuts up a source file.
func (l *Language) Tokens(text string) syntax.Tokens { return syntax.Cut(text, l.Name == Python) }

// IsC reports whether the language is C or C++.
func (l *Language) IsC() bool { return l.Name == C || l.Name == CPP }

// IsHeader reports whether a file is one that C or C++ may include.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx", ".inc"}, strings.ToLower(filepath.Ext(name)))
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
