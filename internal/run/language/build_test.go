package language

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/run/process"
)

func folderOf(t *testing.T, namesAndTexts ...string) string {
	dir := t.TempDir()
	for i := 0; i < len(namesAndTexts); i += 2 {
		path := filepath.Join(dir, namesAndTexts[i])
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o777), os.WriteFile(path, []byte(namesAndTexts[i+1]), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// Each row is a warning that must be given, and the files of a program that prints 1.
func TestProgramsAsStudentsWriteThem(t *testing.T) {
	const stdio, java = "#include <stdio.h>\n", "class Main { public static void main(String[] a) { System.out.println(f(300000)); }\n static int f(int n) { return n == 0 ? 1 : f(n - 1); } }"
	notepad, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(stdio + "int main() { puts(\"1\"); }\r\n")
	for _, row := range [][]string{
		{"", "src/main.c", stdio + "#include \"board.h\"\n#include \"far.h\"\nint main() { printf(\"%d\", one()); }", "src/board.h", "int one(void);", "include/far.h", "",
			"lib/one.c", "int one(void) { return 1; }", "test_one.c", "#include <unity.h>", "build/CMakeFiles/id.c", "int main() { return 9; }"},
		{"", "main.c", notepad},
		{"", "main.c", stdio + "int main() { volatile char a[16 << 20]; a[0] = 1; printf(\"%d\", a[0]); }"},
		{"next line is a comment", "main.c", stdio + "int main() { // \x95\x5c\nreturn 9;\nputs(\"1\"); }"},
		{"", "main.C", stdio + "int main() { for (auto c : \"1\") if (c) putchar(c); }"},
		{"old compiler", "main.cpp", "#include <iostream>\nusing namespace std;\nint move[1];\nint main() { memset(move, 0, 4); cout << 1; }"},
		{"", "main.cpp", "#include <algorithm>\n#include <cstdio>\n" +
			"int main() { int a[] = {2, 1}; std::ranges::sort(a); std::printf(\"%d\", a[0]); }"},
		{"", "Main.java", "import java.util.Scanner; import java.io.*; public " + java},
		{"", "課題.java", "// \x95\x5cuser\n  public " + java, "MainTest.java", "import org.junit.Test;"},
	} {
		t.Run(row[1], func(t *testing.T) {
			t.Parallel()
			if row[0] == "old compiler" && runtime.GOOS == "darwin" {
				t.Skip("libc++ has std::move in C++98 too")
			}
			source, err := Find(folderOf(t, row[1:]...))
			if err != nil {
				t.Fatal(err)
			}
			boardtest.Need(t, strings.Fields(source.compile)[0])
			p, err := source.Build(t.Context(), Setup{})
			if err != nil {
				t.Fatal(err)
			}
			defer p.Remove()
			o, err := p.Run(t.Context(), process.Job{Time: time.Minute, Memory: 1 << 30})
			if warned := len(p.Warnings) > 0 && strings.Contains(p.Warnings[0].Message, row[0]); err != nil || strings.TrimSpace(string(o.Output)) != "1" || warned != (row[0] != "") {
				t.Errorf("got %+v, %v, %v", o, p.Warnings, err)
			}
		})
	}
}

func TestABrokenInterpreterIsNoticed(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("the stub is a shell script")
	}
	t.Setenv("PATH", folderOf(t, "python3", "#!/bin/sh\necho see the Store >&2; exit 49\n"))
	if err := Of("a.py").CheckTools(t.Context(), Setup{}, 1<<30); err == nil || errors.As(err, new(*CompileError)) || !strings.Contains(err.Error(), "Store") {
		t.Errorf("got %v", err)
	}
}

func TestTheCompilerTakesThePrecompiledHeader(t *testing.T) {
	boardtest.Slow(t)
	boardtest.Need(t, "g++")
	t.Parallel()
	source, err := Find(folderOf(t, "main.cpp", "#include <"+wholeLibrary+">\nint main() {}"))
	if err != nil {
		t.Fatal(err)
	}
	headers := Headers{Submissions: 30}
	defer headers.Remove()
	p, err := source.Build(t.Context(), Setup{Sandbox: true, Headers: &headers})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Remove()
	// With -H the compiler lists the headers, and marks a precompiled one that it uses with "!".
	if words, err := p.compileBy(t.Context(), append(p.Fill(p.compile, 0), "-I", headers.dir, "-H")); !strings.HasPrefix(words, "! ") {
		t.Errorf("got %.200s, %v", words, err)
	}
}
