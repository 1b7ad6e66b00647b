package grade

import (
	"archive/zip"
	"bytes"
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/grade/download"
	"github.com/curling/curling/internal/grade/gradebook"
	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/sandbox"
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

// open returns the class in a zip of the given files. The sheet is "" for no gradebook.
func open(t testing.TB, sheet string, options Options, namesAndTexts ...string) (*Class, error) {
	path := filepath.Join(t.TempDir(), "download.zip")
	if err := os.WriteFile(path, []byte(zipOf(namesAndTexts...)), 0o666); err != nil {
		t.Fatal(err)
	}
	options.Layout = cmp.Or(options.Layout, download.Auto)
	options.Scale = Scale{Points: 100, Partial: 60}
	if sheet != "" {
		book, err := gradebook.Read([]byte(sheet), "")
		if err != nil {
			return nil, err
		}
		options.Book = book
		if options.Points, err = book.Points(0); err != nil {
			return nil, err
		}
	}
	class, err := Open(path, options)
	if err != nil {
		return nil, err
	}
	t.Cleanup(class.Close)
	return class, nil
}

// The answers to these are 1, 2 and 3.
var threeFiles = []suite.File{
	{Boards: []grid.Grid{grid.FromSketch("SG")}},
	{Boards: []grid.Grid{grid.FromSketch("S.#G")}},
	{Boards: []grid.Grid{grid.FromSketch("S.##G.")}},
}

const (
	right    = "#include <stdio.h>\nint main() { int w; scanf(\"%d\", &w); printf(\"%d\\n\", w / 2); }"
	half     = "#include <stdio.h>\nint main() { int w; scanf(\"%d\", &w); printf(\"%d\\n\", w / 2 % 3); }"
	constant = "#include <stdio.h>\nint main() { puts(\"1\"); }"
	starter  = "int main() {}"
)

func graded(t *testing.T, sheet string, namesAndTexts ...string) *Class {
	return gradedWith(t, sheet, Options{}, namesAndTexts...)
}

func gradedWith(t *testing.T, sheet string, with Options, namesAndTexts ...string) *Class {
	boardtest.Need(t, "gcc")
	class, err := open(t, sheet, with, namesAndTexts...)
	if err != nil {
		t.Fatal(err)
	}
	options := judge.Options{
		Run:     run.Options{TimeLimit: time.Minute, MemoryLimit: 1 << 30},
		Explain: explain.Options{Jobs: 2},
	}
	options.Run.Sandbox = sandbox.Check() == nil
	marking := Marking{Options: options, Suite: func() []suite.File { return threeFiles }}
	if err := class.Mark(t.Context(), marking, func(*Student) {}); err != nil {
		t.Fatal(err)
	}
	return class
}

func checkRows(t *testing.T, class *Class, want ...string) {
	var got []string
	for _, s := range class.Students {
		row := fmt.Sprintln(s.fullName(), s.Verdict, class.score(&s.Result), s.gradedFile(), s.Note)
		got = append(got, strings.Join(strings.Fields(row), " "))
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// tooLarge is past the limit on what is unpacked.
func tooLarge() string { return strings.Repeat(" ", 64<<20+1) }

func TestFromMoodleAndBack(t *testing.T) {
	const headings = "\ufeff" + german + "Feedback\r\n"
	const others = "Teilnehmer/in14,Di,,,\"5,00\",Ja,-,-,\r\nTeilnehmer/in99,Zed,,4,\"5,00\",Ja,-,-,kept\r\n"
	class := graded(t, headings+"Teilnehmer/in12,Ann Lee,,,\"5,00\",Ja,-,-,\r\n"+others,
		"Ann Lee_11_assignsubmission_file/main.c", starter,
		"Ann Lee_11_assignsubmission_file/old/v1.c", half,
		"Ann Lee_11_assignsubmission_file/hw.zip", zipOf("../../\x89\xdb\x91\xe8.c", right, "__MACOSX/._a.c", ""),
		"Ann Lee_11_assignsubmission_onlinetext/onlinetext.html", "",
		"Ann Lee_12_assignsubmission_file_/a.c", half,
		"Cy_13_assignsubmission_file_main.cpp.txt", right,
		"Di_14_assignsubmission_file_a.zip", zipOf("b.zip", zipOf("c.zip", zipOf("d.zip", zipOf("a.c", right)))),
		"Ed_15_assignsubmission_file_a.c", tooLarge())
	checkRows(t, class,
		"Ann Lee 11 no_fault 5 hw.zip/課題.c (and 2 others)",
		"Ann Lee 12 wrong_answer 1.5 a.c",
		"Cy 13 no_source main.cpp.txt seems to hold a program, but is no source file",
		"Di 14 not_judged it is past the limit of 3 archives nested within each other",
		"Ed 15 not_judged it is past the limit of 64 MiB unpacked")
	if !strings.HasPrefix(class.PlainCSV(), byteOrderMark) {
		t.Error("Excel would misread the CSV")
	}
	got, notes := class.Sheet(), class.Mismatches()
	const marked = "Teilnehmer/in12,Ann Lee,,\"1,5\",\"5,00\",Ja,-,-,The program is not right: it gives wrong answers.\r\n"
	if got != headings+marked+others {
		t.Errorf("got\n%s", got)
	}
	if !strings.HasSuffix(notes[0], "Ann Lee 11; Cy 13; Ed 15") || !strings.HasSuffix(notes[1], "Zed 99") {
		t.Errorf("got %q", notes)
	}
}

func TestFromCanvasAndBack(t *testing.T) {
	const top = "Student,ID,Section,Curling (2)\nPoints Possible,,,20.00\n"
	class := graded(t, top+"\"Lee, Ann\",7,A,\n\"Lee, Ann\",8,A,1\n",
		"leeann_7_901_main-1.c", "#include \"all.h\"",
		"leeann_7_902_all-2.h", right,
		"leeann_LATE_8_903_a_1_2_b.c", half,
		"ozjo_9_904_a.pdf", "")
	checkRows(t, class,
		"leeann 7 no_fault 20 main.c",
		"leeann 8 wrong_answer 6 a_1_2_b.c",
		"ozjo 9 no_source no source, only a.pdf")
	if got := class.Sheet(); got != top+"\"Lee, Ann\",7,A,20\n\"Lee, Ann\",8,A,1\n" {
		t.Errorf("got\n%s", got)
	}
	if !strings.Contains(class.Table(), "leeann 8: the mark 1 is kept, but the score is 6; late\n") {
		t.Error(class.Table())
	}
	if report := class.Report(class.Students[1]); strings.Contains(report, "of 20") || strings.Contains(report, "%") {
		t.Errorf("the report states another mark than the sheet's:\n%s", report)
	}
}

func TestOnlyTheLastAttemptCounts(t *testing.T) {
	const header, main = "int answer(int w) { return w / 2; }", `#include <stdio.h>
#include "answer.h"
int main() { int w; scanf("%d", &w); printf("%d\n", answer(w)); }`
	checkRows(t, graded(t, "",
		"HW_1_a_lee_attempt_2026-10-01-09-00-00_old.c", half,
		"HW_1_a_lee_attempt_2026-10-02-09-00-00.txt", "",
		"HW_1_a_lee_attempt_2026-10-02-09-00-00_main.c", main,
		"HW_1_a_lee_attempt_2026-10-02-09-00-00_answer.h", header,
		"HW_1_bo_attempt_2026-10-01-09-00-00_a.c", right,
		"HW_1_bo_attempt_2026-10-03-09-00-00_b.c", half,
	), "a_lee no_fault 100 main.c", "bo wrong_answer 30 b.c")
	checkRows(t, graded(t, "",
		"11-70 - Ann Lee - Dec 7, 2024 915 PM - old.c", half,
		"11-70 - Ann Lee - Dec 7, 2024 1015 PM - main.c", main,
		"11-70 - Ann Lee - Dec 7, 2024 1015 PM - answer.h", header,
		"12-70 - Ann Lee - Nov 30, 2024 915 PM - a.c", right,
		"12-70 - Ann Lee - Dec 1, 2024 1205 AM - b - copy.c", half,
		"index.html", "",
	), "Ann Lee 11 no_fault 100 main.c", "Ann Lee 12 wrong_answer 30 b - copy.c")
}

func TestScoresAndWhatToReview(t *testing.T) {
	with := func(old, new string) string { return strings.Replace(right, old, new, 1) }
	renamed := "// mine\n" + strings.ReplaceAll(with(`"%d"`, `" %d"`), "w", "width")
	cases := []struct{ file, text, score, review string }{
		{file: "a.c", text: right, score: "100", review: "^the same source as b$"},
		{file: "b.c", text: renamed, score: "100", review: "^the same source as a$"},
		{file: "c.c", text: "#include \"stdafx.h\"\n" + starter, score: "0", review: "known cause: stdafx.h"},
		{file: "d.c", text: with("; }", `; puts("Done"); }`), score: "100", review: "^right but for extra output"},
		{file: "e.c", text: with("int w;", `int w; printf("Size: ");`), score: "100", review: "^right but for extra"},
		{file: "f.c", text: with("; }", "; return 1; }"), score: "100", review: "^right but for its exit code"},
		{
			file: "g.c", text: with("int w;", `int w; if (!freopen("input.txt", "r", stdin)) return 0;`),
			score: "0", review: `known cause: Line 2 of g.c opens "input.txt"`,
		},
		{file: "h.c", text: half, score: "30", review: "^$"},
		{file: "i.c", text: constant, score: "0", review: "^scores 0: it gives wrong answers"},
		{file: "j.c", text: "int main( {", score: "0", review: `^scores 0: it does not compile \(j.c:1:`},
		{file: "k/k.pdf", review: "^not judged: no source, only k.pdf"},
		{file: "l.c", text: constant, score: "0", review: "^scores 0: it gives wrong answers$"}, // as a starter file is
	}
	var files []string
	for _, c := range cases {
		files = append(files, c.file, c.text)
	}
	class := graded(t, "", files...)
	if err := class.Explain(t.Context(), 2, func(*Student) {}); err != nil {
		t.Fatal(err)
	}
	for i, c := range cases {
		s := class.Students[i]
		score, review := class.score(&s.Result), class.reviews()[s]
		if score != c.score || !regexp.MustCompile(c.review).MatchString(review) {
			t.Errorf("%s: got %s, %q", c.file, score, review)
		}
	}
	want := regexp.MustCompile(`(?s)^h: 30 of 100\n.*3 throws +0 +1 +0.0000` +
		`.*60 × \(2.0000 − 1\) / \(3 − 1\) = 30.*Expected: `)
	if got := class.Report(class.Students[7]); !want.MatchString(got) || strings.Contains(got, "seed") {
		t.Error(got)
	}
}

func TestWhatThisMachineLacksCostsNoMark(t *testing.T) {
	boardtest.Need(t, "python3")
	if err := sandbox.Check(); err != nil {
		t.Skip(err)
	}
	const answer = "\nprint(int(input().split()[0]) // 2)\n"
	checkRows(t, graded(t, "",
		"a.py", "import getpass; getpass.getuser()"+answer,
		"b.py", "import multiprocessing; multiprocessing.Pool(2)"+answer,
		"c.py", "import nowhere"+answer,
		"d.c", strings.Replace(right, "int w;", "int w; fputc(1, tmpfile());", 1),
	),
		"a no_fault 100 a.py",
		"b not_judged b.py The sandbox denies the shared memory that multiprocessing needs.",
		"c not_judged c.py It needs the module nowhere, which is not installed here, or only for one user.",
		"d not_judged d.c The sandbox denies tmpfile, which line 2 uses.")
}
