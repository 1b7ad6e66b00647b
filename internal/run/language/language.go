// Package language finds programs in folders and builds them, in scratch folders.
package language

import (
	"path/filepath"
	"slices"
	"strings"
	"time"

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
//	SOURCES    the files to compile
//	MAIN       the file with the entry point
//	CLASS      the Java class that has a main method
//	OUT        the file to build
//	WORK       the scratch folder
//	STANDARD   the flags for the version of the language
//	FLAGS      the program's other flags
//	ALLERRORS  the flag that keeps clang from stopping after 20 errors; nothing for gcc
//	MEMORY     the limit, in bytes
//	FIRSTHEAP  the heap that Java begins with, in bytes
type Language struct {
	Name    string
	endings []string

	// byHand says what to do with FILE, whose name without its ending is NAME. It is
	// for a language that we know and do not build, whose row has nothing else.
	byHand string

	compile    string
	run        string
	sanitize   string // builds WORK/checked.exe, with sanitizers
	preprocess string // from standard input to standard output

	// Standards are the flags to compile by. Each is tried if those before it fail.
	standards    []standard
	isScript     bool   // any file can be run
	findsModules bool   // only the entry point is named, and the tools find the files beside it
	knownGood    string // a program that prints 1

	// Copies is nil for a language whose programs are not edited.
	Copies *Copies
}

// A standard is a version of a language.
type standard struct {
	flags string
	isOld bool // it stands in for the contest's compiler, and draws a warning
}

// Copies says how to run hundreds of edited copies of a program at once. The copies
// and a driver are written into one folder, in which the commands are run.
type Copies struct {
	Driver     string // the name of its source file
	Build, Run string
	Batch      int           // copies that are built together
	BoardTime  time.Duration // that a copy gets for one light board
}

// Both gcc and clang know all of these flags. The warnings are of faults, and seldom wrong.
const (
	warnings = " -O2 -Wreturn-type -Wuninitialized -Warray-bounds -Wcomment -Wno-unused-result" +
		" -fdiagnostics-color=never"
	sanitizers = " -w -O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS STANDARD FLAGS -o WORK/checked.exe"
	lenientC   = " -fcommon -fpermissive -Wno-implicit-int -Wno-implicit-function-declaration -Wno-int-conversion" +
		" -Wno-incompatible-pointer-types -Wno-return-type"
	// Copies of C are compiled as C++ too, for the namespaces.
	buildCopies = "g++ -O0 -w -fpermissive -pipe -o copies.exe copies.cpp driver.cpp ALLERRORS FLAGS"

	javac = "javac -J-XX:-UsePerfData -J-XX:TieredStopAtLevel=1 -J-XX:+UseSerialGC -encoding UTF-8 -proc:none" +
		" -d classes"
	// Java's first heap is otherwise 1/64 of the machine's memory, which on Windows counts toward the limit.
	java = "java -DONLINE_JUDGE=true -Djava.io.tmpdir=. -XX:+UseSerialGC -XX:-UsePerfData -Xss64m" +
		" -XmsFIRSTHEAP -XmxMEMORY"
)

// newestCPP stands for the flag of the newest standard that the compiler has.
const newestCPP = "NEWEST"

var all = []Language{
	{
		Name:       CPP,
		endings:    []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
		compile:    "g++" + warnings + " STANDARD FLAGS -o OUT -x c++ SOURCES",
		run:        "OUT",
		sanitize:   "g++" + sanitizers + " -x c++ SOURCES",
		preprocess: "g++ -w -E STANDARD FLAGS -x c++ -",
		standards: []standard{
			{flags: "-std=gnu++17"}, // first, since newer ones take longer and claim names such as span
			{flags: newestCPP},
			{flags: "-std=gnu++98 -include cstdio -include cstdlib -include cstring -include climits", isOld: true},
		},
		knownGood: "#include <cstdio>\nint main() { std::puts(\"1\"); }",
		Copies: &Copies{
			Driver:    "driver.cpp",
			Build:     buildCopies + " STANDARD",
			Run:       "./copies.exe",
			Batch:     250,
			BoardTime: 8 * time.Millisecond,
		},
	},
	{
		Name:       C,
		endings:    []string{".c"},
		compile:    "gcc" + warnings + " STANDARD FLAGS -o OUT -x c SOURCES -lm",
		run:        "OUT",
		sanitize:   "gcc" + sanitizers + " -x c SOURCES -lm",
		preprocess: "gcc -w -E STANDARD FLAGS -x c -",
		standards: []standard{
			{flags: "-std=gnu17"},
			{flags: "-std=gnu2x"},
			{flags: "-std=gnu99" + lenientC, isOld: true},
			{flags: "-std=gnu89 -fcommon", isOld: true},
		},
		knownGood: "#include <stdio.h>\nint main(void) { puts(\"1\"); }",
		Copies: &Copies{
			Driver:    "driver.cpp",
			Build:     buildCopies,
			Run:       "./copies.exe",
			Batch:     250,
			BoardTime: 8 * time.Millisecond,
		},
	},
	{
		Name:      Java,
		endings:   []string{".java"},
		compile:   javac + " SOURCES",
		run:       java + " -cp WORK/classes CLASS",
		knownGood: "class Main { public static void main(String[] args) { System.out.println(1); } }",
		Copies: &Copies{
			Driver: "Driver.java",
			Build: javac + " -g:none -nowarn -Xmaxerrs 9999 -XDshould-stop.ifError=FLOW -XDstringConcat=inline" +
				" Driver.java @copies",
			Run:       java + " -XX:TieredStopAtLevel=1 -cp classes curling.Driver CLASS",
			Batch:     120,
			BoardTime: 80 * time.Millisecond,
		},
	},
	{
		Name:         Python,
		endings:      []string{".py"},
		compile:      "python3 -m py_compile MAIN",
		run:          "python3 MAIN",
		isScript:     true,
		findsModules: true,
		knownGood:    "print(1)",
		Copies: &Copies{
			Driver:    "driver.py",
			Run:       "python3 driver.py MAIN",
			Batch:     150,
			BoardTime: 25 * time.Millisecond,
		},
	},
	{
		Name:         JavaScript,
		endings:      []string{".js", ".mjs", ".cjs"},
		compile:      "node --check MAIN",
		run:          "node MAIN",
		isScript:     true,
		findsModules: true,
		knownGood:    "console.log('1')",
	},
	{
		Name:      Go,
		endings:   []string{".go"},
		compile:   "go build -tags ONLINE_JUDGE -o OUT SOURCES",
		run:       "OUT",
		knownGood: "package main\nimport \"fmt\"\nfunc main() { fmt.Println(1) }",
	},
	{
		Name:         "Rust",
		endings:      []string{".rs"},
		compile:      "rustc -O -A warnings --color never --crate-name main --cfg ONLINE_JUDGE STANDARD -o OUT SOURCES",
		run:          "OUT",
		standards:    []standard{{flags: "--edition 2021"}, {flags: "--edition 2015"}},
		findsModules: true,
		knownGood:    `fn main() { println!("1"); }`,
	},
	{Name: "C#", endings: []string{".cs"}, byHand: "mcs FILE, then curling judge -- mono NAME.exe"},
	{
		Name:    "Kotlin",
		endings: []string{".kt", ".kts"},
		byHand:  "kotlinc FILE -include-runtime -d NAME.jar, then curling judge -- java -jar NAME.jar",
	},
	{Name: "Haskell", endings: []string{".hs"}, byHand: "ghc -O FILE, then curling judge -- ./NAME"},
	{Name: "Pascal", endings: []string{".pas"}, byHand: "fpc FILE, then curling judge -- ./NAME"},
	{Name: "Swift", endings: []string{".swift"}, byHand: "swiftc -O FILE, then curling judge -- ./NAME"},
	{Name: "Scala", endings: []string{".scala"}, byHand: "curling judge -- scala FILE"},
	{Name: "TypeScript", endings: []string{".ts"}, byHand: "tsc FILE, then curling judge NAME.js"},
	{Name: "Ruby", endings: []string{".rb"}, byHand: "curling judge -- ruby FILE"},
	{Name: "PHP", endings: []string{".php"}, byHand: "curling judge -- php FILE"},
	{
		Name:    "a Jupyter notebook",
		endings: []string{".ipynb"},
		byHand:  "jupyter nbconvert --to script FILE, then curling judge NAME.py",
	},
	{Name: "a Java archive", endings: []string{".jar"}, byHand: "curling judge -- java -jar FILE"},
}

// usualStandard returns the flags to compile by first, or "" if the language has none.
func (l *Language) usualStandard() string {
	if l.standards == nil {
		return ""
	}
	return l.standards[0].flags
}

// Tokens cuts up a source file.
func (l *Language) Tokens(text string) syntax.Tokens { return syntax.Cut(text, l.Name == Python) }

// IsC reports whether the language is C or C++.
func (l *Language) IsC() bool { return l.Name == C || l.Name == CPP }

// IsHeader reports whether a file is one that C or C++ may include.
func IsHeader(name string) bool {
	return slices.Contains([]string{".h", ".hpp", ".hh", ".hxx", ".inc"}, strings.ToLower(filepath.Ext(name)))
}

// Known returns the language of a file, whether or not we build it, or nil. Only .C differs from its lower case.
func Known(name string) *Language {
	for _, ending := range []string{filepath.Ext(name), strings.ToLower(filepath.Ext(name))} {
		for i := range all {
			if slices.Contains(all[i].endings, ending) {
				return &all[i]
			}
		}
	}
	return nil
}

// Of returns the language of a source file that we build, or nil.
func Of(name string) *Language {
	if l := Known(name); l != nil && l.isBuilt() {
		return l
	}
	return nil
}

func (l *Language) isBuilt() bool { return l.byHand == "" }

// ByHand returns the commands that judge a file in a language that we do not build.
func (l *Language) ByHand(file string) string {
	name := strings.TrimSuffix(filepath.Base(file), filepath.Ext(file))
	return strings.NewReplacer("FILE", file, "NAME", name).Replace(l.byHand)
}

// Names lists the languages that we build.
func Names() string {
	var names []string
	for _, l := range all {
		if l.isBuilt() {
			names = append(names, l.Name)
		}
	}
	return strings.Join(names, ", ")
}

// Endings lists the endings of their files.
func Endings() string {
	var endings []string
	for _, l := range all {
		if l.isBuilt() {
			endings = append(endings, l.endings...)
		}
	}
	return strings.Join(endings, " ")
}
