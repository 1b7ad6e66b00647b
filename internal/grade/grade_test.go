package grade

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/ulikunitz/xz"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/suite"
)

func zipOf(namesAndTexts ...string) string {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for i := 0; i < len(namesAndTexts); i += 2 {
		header := &zip.FileHeader{Name: namesAndTexts[i], Method: zip.Deflate}
		if strings.HasPrefix(header.Name, "locked") {
			header.Flags = 1
		}
		f, _ := w.CreateHeader(header)
		fmt.Fprint(f, namesAndTexts[i+1])
	}
	w.Close()
	return packed.String()
}

func tarOf(ending, name, text string) string {
	var plain, packed bytes.Buffer
	w := tar.NewWriter(&plain)
	_ = w.WriteHeader(&tar.Header{Name: "link.c", Typeflag: tar.TypeSymlink, Linkname: "../elsewhere"})
	_ = w.WriteHeader(&tar.Header{Name: name, Size: int64(len(text))})
	fmt.Fprint(w, text)
	w.Close()
	var compressor io.WriteCloser = gzip.NewWriter(&packed)
	switch ending {
	case "":
		return plain.String()
	case "xz":
		compressor, _ = xz.NewWriter(&packed)
	}
	_, _ = plain.WriteTo(compressor)
	compressor.Close()
	return packed.String()
}

// open returns the class in a zip of the given files, and the gradebook unless the sheet is "".
func open(t *testing.T, sheet string, namesAndTexts ...string) (class *Class, book *Gradebook, err error) {
	path := filepath.Join(t.TempDir(), "download.zip")
	err = os.WriteFile(path, []byte(zipOf(namesAndTexts...)), 0o666)
	if err == nil && sheet != "" {
		book, err = ReadGradebook([]byte(sheet), "")
	}
	if err == nil {
		class, err = Open(path, Auto, book)
	}
	if err == nil {
		t.Cleanup(class.Close)
	}
	return class, book, err
}

// The answers to these are 1 and 2.
var twoFiles = []suite.File{{Name: "a", Number: "0", Boards: []grid.Grid{grid.FromSketch("SG")}}, {Name: "b", Number: "1", Boards: []grid.Grid{grid.FromSketch("S.#G")}}}

func graded(t *testing.T, sheet string, namesAndTexts ...string) (*Class, *Gradebook) {
	boardtest.Need(t, "gcc")
	class, book, err := open(t, sheet, namesAndTexts...)
	options := judge.Options{Tests: twoFiles, Run: run.Options{TimeLimit: time.Minute, MemoryLimit: 1 << 30}, Explain: explain.Options{Jobs: 2}}
	if err == nil {
		err = class.Mark(t.Context(), options, func(*Student) {})
	}
	if err != nil {
		t.Fatal(err)
	}
	return class, book
}

func checkRows(t *testing.T, class *Class, want ...string) {
	var got []string
	for _, s := range class.Students {
		got = append(got, strings.Join(strings.Fields(fmt.Sprintln(s.Name, s.ID, s.Verdict, s.score(100), s.graded(), s.Note)), " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

const (
	right   = "#include <stdio.h>\nint main() { int w; scanf(\"%d\", &w); printf(\"%d\\n\", w / 2); }"
	half    = "#include <stdio.h>\nint main() { puts(\"1\"); }"
	starter = "int main() {}"
)

func TestFromMoodleAndBack(t *testing.T) {
	const headings = "\ufeffID-Nr.,Name,Bewertung,Bestwertung,Geändert (Bewertung),Feedback\r\n"
	class, book := graded(t, headings+"Teilnehmer/in12,Ann Lee,,\"5,00\",-,\r\nTeilnehmer/in14,Di,,\"5,00\",-,\r\nTeilnehmer/in99,Zed,4,\"5,00\",-,kept\r\n",
		"Ann Lee_11_assignsubmission_file/main.c", starter, "Ann Lee_11_assignsubmission_file/old/v1.c", half,
		"Ann Lee_11_assignsubmission_file/hw.zip", zipOf("../../\x89\xdb\x91\xe8.c", right, "__MACOSX/._a.c", ""),
		"Ann Lee_11_assignsubmission_onlinetext/onlinetext.html", "",
		"Ann Lee_12_assignsubmission_file_/a.c", half,
		"Cy_13_assignsubmission_file_main.cpp.txt", right,
		"Di_14_assignsubmission_file_a.zip", zipOf("b.zip", zipOf("c.zip", zipOf("d.zip", zipOf("a.c", right)))),
		"Ed_15_assignsubmission_file_a.c", strings.Repeat(" ", mostBytes+1))
	checkRows(t, class, "Ann Lee 11 no_fault 100 hw.zip/課題.c (and 2 others)", "Ann Lee 12 wrong_answer 50 a.c", "Cy 13 no_source no source, only main.cpp.txt",
		"Di 14 not_judged it is past the limit of 3 archives nested within each other", "Ed 15 not_judged it is past the limit of 64 MiB unpacked")
	if !strings.HasPrefix(class.CSV(100), byteOrderMark) {
		t.Error("Excel would misread the CSV")
	}
	got, notes := book.Fill(class, 5, false)
	want := headings + "Teilnehmer/in12,Ann Lee,\"2,5\",\"5,00\",-,Passed 1 of 2 test files: it gave a wrong answer.\r\n" +
		"Teilnehmer/in14,Di,,\"5,00\",-,\r\nTeilnehmer/in99,Zed,4,\"5,00\",-,kept\r\n"
	if got != want || !strings.HasSuffix(notes[0], "Ann Lee 11; Cy 13; Ed 15") || !strings.HasSuffix(notes[1], "Zed 99") {
		t.Errorf("got\n%s%q", got, notes)
	}
	if got := class.Students[0].FeedbackName(); got != "Ann Lee_11_assignsubmission_file_/report.txt" {
		t.Errorf("got %s", got)
	}
}

func TestFromCanvasAndBack(t *testing.T) {
	const top = "Student,ID,Section,Curling (2)\nPoints Possible,,,20.00\n"
	class, book := graded(t, top+"\"Lee, Ann\",7,A,\n\"Lee, Ann\",8,A,1\n", "leeann_7_901_main-1.c", "#include \"all.h\"", "leeann_7_902_all-2.h", right,
		"leeann_LATE_8_903_a_1_2_b.c", half, "anon_x9Z_904_a.pdf", "")
	checkRows(t, class, "anon x9Z no_source no source, only a.pdf", "leeann 7 no_fault 100 main.c", "leeann 8 wrong_answer 50 a_1_2_b.c")
	if got, notes := book.Fill(class, 20, false); got != top+"\"Lee, Ann\",7,A,20\n\"Lee, Ann\",8,A,10\n" || notes[0] != "Lee, Ann 8: the mark 1 is replaced by 10" {
		t.Errorf("got\n%s%q", got, notes)
	}
	if got := class.Students[2].FeedbackName(); got != "leeann_LATE_8_903_report.txt" || !strings.HasSuffix(class.Table(20), "leeann 8: late\n") {
		t.Errorf("got %s\n%s", got, class.Table(20))
	}
}

func TestArchives(t *testing.T) {
	class, _ := graded(t, "", "a.tar", tarOf("", "../a.c", right), "b.tar.gz", tarOf("gz", "src/b.c", half), "c.tar.xz", tarOf("xz", "c.c", right),
		"d/x.zip", zipOf("locked.c", right), "d/d.c", half, "e.zip", zipOf("locked.c", right), "f.tgz", "rubbish", "g.rs", "fn main() {}",
		"h.tar.gz", tarOf("gz", "h.c", strings.Repeat(" ", mostBytes+1)))
	checkRows(t, class, "a no_fault 100 a.tar/a.c", "b wrong_answer 50 b.tar.gz/src/b.c", "c no_fault 100 c.tar.xz/c.c",
		"d wrong_answer 50 d.c x.zip has a password", "e no_source e.zip has a password", "f no_source f.tgz is damaged",
		"g no_source no source, only g.rs", "h not_judged it is past the limit of 64 MiB unpacked")
}

func TestWhatToReview(t *testing.T) {
	class, _ := graded(t, "", "a.c", right, "b.c", "// mine\n"+strings.ReplaceAll(right, "; ", ";\n"), "c.c", "#include <conio.h>\n"+starter,
		"d.c", strings.Replace(right, "; }", `; puts("Done"); }`, 1), "e.c", strings.Replace(right, "int w;", `int w; printf("Size: ");`, 1),
		"f.c", strings.Replace(right, "int w;", `int w; if (!freopen("input.txt", "r", stdin)) return 0;`, 1), "g.c", half, "h.pdf", "")
	if err := class.Explain(t.Context(), 2, func(*Student) {}); err != nil {
		t.Fatal(err)
	}
	for i, want := range []string{"^the same source as b$", "^the same source as a$", "known cause: conio.h", "^right but for extra output$",
		"^right but for extra output$", `known cause: Line 2 of f.c opens "input.txt"`, "^$", "^not judged: no source, only h.pdf"} {
		if got := class.reviews()[class.Students[i]]; !regexp.MustCompile(want).MatchString(got) {
			t.Errorf("got %q, want %s", got, want)
		}
	}
	if got := class.Students[6].Report(twoFiles); !strings.Contains(got, "passed: 0\nFailed, as it gave a wrong answer: 1\n") || !strings.Contains(got, "It fails test file 1.") {
		t.Error(got)
	}
}
