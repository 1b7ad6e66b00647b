package grade

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/run"
	"github.com/curling/curling/internal/judge/suite"
)

func zipOf(namesAndTexts ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(namesAndTexts); i += 2 {
		f, _ := w.Create(namesAndTexts[i])
		fmt.Fprint(f, namesAndTexts[i+1])
	}
	w.Close()
	return packed.String()
}

// graded returns the class in a zip, graded on two files whose answers are 1 and 2.
func graded(t *testing.T, namesAndTexts ...string) *Class {
	boardtest.Need(t, "gcc")
	path := filepath.Join(t.TempDir(), "class.zip")
	if err := os.WriteFile(path, []byte(zipOf(namesAndTexts...)), 0o666); err != nil {
		t.Fatal(err)
	}
	class, err := Open(path)
	if err != nil {
		t.Fatal(err)
	}
	defer class.Close()
	tests := []suite.File{{Boards: []grid.Grid{grid.FromSketch("SG")}}, {Boards: []grid.Grid{grid.FromSketch("S.#G")}}}
	if err := Run(t.Context(), class, judge.Options{Tests: tests, Run: run.Options{TimeLimit: time.Minute, MemoryLimit: 1 << 30}, Explain: explain.Options{Jobs: 2}}, func(*Student, string) {}); err != nil {
		t.Fatal(err)
	}
	return class
}

func checkRows(t *testing.T, class *Class, want ...string) {
	var got []string
	for _, s := range class.Students {
		got = append(got, strings.TrimSpace(fmt.Sprintln(s.Name, s.ID, s.Verdict, s.score(100), s.graded()+s.Note)))
	}
	if strings.Join(got, "\n") != strings.Join(want, "\n") {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

const (
	right   = "#include <stdio.h>\nint main() { int w; scanf(\"%d\", &w); printf(\"%d\\n\", w / 2); }"
	half    = "#include <stdio.h>\nint main() { puts(\"1\"); }"
	starter = "int main() {}"
)

func filled(t *testing.T, class *Class, sheet, column string) string {
	book, err := ReadGradebook([]byte(sheet), column)
	if err != nil {
		t.Fatal(err)
	}
	text, notes := book.Fill(class, book.Maximum)
	return text + strings.Join(notes, "\n")
}

func TestFromMoodleAndBack(t *testing.T) {
	class := graded(t,
		"Ann Lee_11_assignsubmission_file/main.c", starter, "Ann Lee_11_assignsubmission_file/old/v1.c", half,
		"Ann Lee_11_assignsubmission_file/hw.zip", zipOf("../../\x89\xdb\x91\xe8.c", right, "__MACOSX/._a.c", ""),
		"Ann Lee_11_assignsubmission_onlinetext/onlinetext.html", "",
		"Ann Lee_12_assignsubmission_file_/a.c", half,
		"Cy_13_assignsubmission_file_main.cpp.txt", right,
		"Di_14_assignsubmission_file_a.zip", zipOf("b.zip", zipOf("c.zip", zipOf("d.zip", zipOf("a.c", right)))),
		"Ed_15_assignsubmission_file_a.c", strings.Repeat(" ", mostBytes+1))
	checkRows(t, class, "Ann Lee 11 no_fault 100 hw.zip/課題.c (and 2 others)", "Ann Lee 12 wrong_answer 50 a.c", "Cy 13 no_source 0 no source, only main.cpp.txt",
		"Di 14 not_judged  it is past the limit of 3 zips nested within each other", "Ed 15 not_judged  it is past the limit of 64 MiB unpacked")
	if !strings.HasPrefix(class.CSV(100), byteOrderMark) {
		t.Error("Excel would misread the CSV")
	}
	const headings = "\ufeffID-Nr.,Name,Bewertung,Bestwertung,Geändert (Bewertung),Feedback\r\n"
	got := filled(t, class, headings+"Teilnehmer/in12,Ann Lee,,\"5,00\",-,\r\nTeilnehmer/in14,Di,,\"5,00\",-,\r\nTeilnehmer/in99,Zed,4,\"5,00\",-,kept\r\n", "")
	if want := headings + "Teilnehmer/in12,Ann Lee,\"2,5\",\"5,00\",-,Passed 1 of 2 test files: it gave a wrong answer.\r\nTeilnehmer/in14,Di,,\"5,00\",-,\r\nTeilnehmer/in99,Zed,4,\"5,00\",-,kept\r\n"; !strings.HasPrefix(got, want) || !strings.Contains(got, "Ann Lee 11; Cy 13; Ed 15") || !strings.HasSuffix(got, "Zed 99") {
		t.Errorf("got\n%s", got)
	}
}

func TestFromCanvasAndBack(t *testing.T) {
	class := graded(t, "leeann_7_901_main-1.c", "#include \"all.h\"", "leeann_7_902_all-2.h", right, "leeann_LATE_8_903_a_1_2_b.c", half, "anon_x9Z_904_a.pdf", "")
	checkRows(t, class, "anon x9Z no_source 0 no source, only a.pdf", "leeann 7 no_fault 100 main.c", "leeann 8 wrong_answer 50 a_1_2_b.c")
	const top = "Student,ID,Section,Quiz (1),Curling (2)\nPoints Possible,,,5.00,20.00\n"
	if got := filled(t, class, top+"\"Lee, Ann\",7,A,3,\n\"Lee, Ann\",8,A,,1\n", "curling"); !strings.HasPrefix(got, top+"\"Lee, Ann\",7,A,3,20\n\"Lee, Ann\",8,A,,10\n") {
		t.Errorf("got\n%s", got)
	}
	if _, err := ReadGradebook([]byte(top), ""); err == nil || !strings.Contains(err.Error(), "--column") {
		t.Errorf("got %v", err)
	}
}
