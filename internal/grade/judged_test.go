package grade

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/curling/curling/internal/board/boardtest"
)

// Less than full marks needs everything to have been judged.

const (
	callsHelper = "#include <stdio.h>\nint answer(int);\n" +
		"int main() { int w; scanf(\"%d\", &w); printf(\"%d\\n\", answer(w)); }"
	helper = "int answer(int w) { return w / 2; }"
	// It fails the first file, and earns as much as half does.
	failsFirst = "#include <stdio.h>\nint main() { int w; scanf(\"%d\", &w); printf(\"%d\\n\", w == 2 ? 7 : w / 2); }"
)

func TestWorkThatWasNotJudgedGetsNoMark(t *testing.T) {
	files := []string{
		"a/Main.kt", "", "a/gen.c", constant,
		"b/work.rar", "", "b/main.c", starter,
		"c/main.c", starter, "c/pasted.txt", right,
		"d/main.c", half, "d/report.pdf", "", "d/Makefile", "all: main.o", "d/sample.txt", "2 1",
		"e.c", "#include \"e.h\"", "e.h", right,
		"f/main.c", constant, "f/second.c", failsFirst,
		"g/main.c", right + "\n//" + strings.Repeat("x", 1_200_000),
		"h/main.c", right,
	}
	for i := range 201 {
		files = append(files, fmt.Sprintf("h/a%d.c", i), "int unused;")
	}
	for week := range 9 {
		files = append(files, fmt.Sprintf("i/week%d/main.c", week), starter)
	}
	checkRows(t, graded(t, "", append(files, "i/week9/main.c", right)...),
		"a not_judged gen.c Main.kt is Kotlin, which curling does not build",
		"b not_judged main.c work.rar may hold a program, and curling cannot open such a file",
		"c not_judged main.c pasted.txt seems to hold a program, but is no source file",
		"d wrong_answer 30 main.c",
		"e no_fault 100 e.c",
		"f wrong_answer 30 second.c (and 1 other)",
		"g no_fault 100 main.c",
		"h no_fault 100 main.c",
		"i no_fault 100 week9/main.c (and 9 others)")
}

func TestAddingAFileNeverLowersAMark(t *testing.T) {
	pool := [][2]string{
		{"main.c", half}, {"src/main.c", callsHelper}, {"lib/answer.c", helper}, {"draft.c", constant},
		{"src/answer.c", "int answer(int w) { return 1; }"}, {"src/broken.c", "int ("}, {"old.c", "int main( {"},
		{"late.c", failsFirst}, {"src/uses.c", `#include "../lib/answer.c"`}, {"notes.txt", "hello"}, {"a.7z", ""},
	}
	chains := 3
	if os.Getenv("CURLING_SLOW") != "" {
		chains = 16
	}
	// Each student of a chain has the files of the one before, and one more.
	const length = 5
	var files []string
	for chain := range chains {
		order := rand.New(rand.NewPCG(42, uint64(chain))).Perm(len(pool))
		if chain%2 == 0 { // a program of two files is the easiest to spoil
			order = append([]int{1, 2}, slices.DeleteFunc(order, func(i int) bool { return i == 1 || i == 2 })...)
		}
		for step := range length {
			for _, i := range order[:step+1] {
				files = append(files, fmt.Sprintf("%02d-%d/%s", chain, step, pool[i][0]), pool[i][1])
			}
		}
	}
	class := graded(t, "", files...)
	for students := range slices.Chunk(class.Students, length) {
		highest := 0.0
		for _, s := range students {
			mark, err := strconv.ParseFloat(class.score(&s.Result), 64)
			if err == nil && mark < highest {
				t.Errorf("%v get %v, and fewer of them got %v", s.submission.Files(), mark, highest)
			}
			highest = max(highest, mark)
		}
	}
}

func TestANewKindOfMainIsRightOrNotJudged(t *testing.T) {
	boardtest.Slow(t)
	boardtest.Need(t, "javac")
	const main = "void main() { System.out.println(new java.util.Scanner(System.in).nextInt() / 2); }"
	for _, s := range graded(t, "", "a.java", main, "b.java", "class B { "+main+" }").Students {
		lacksNewJava := s.Unmarked && strings.Contains(s.Note, "Java 25")
		if !s.IsRight && !lacksNewJava {
			t.Errorf("%s: %s, %s", s.Name, s.Verdict, s.Note)
		}
	}
}

func BenchmarkListing(b *testing.B) {
	for _, students := range []int{1000, 10_000} {
		var moodle, canvas strings.Builder
		var fromMoodle, fromCanvas []string
		for id := 1; id <= students; id++ {
			fmt.Fprintf(&moodle, "Participant %d,Ann %[1]d,%s", id, moodleEnd)
			fmt.Fprintf(&canvas, "Ann%d,%[1]d,A,\n", id)
			fromMoodle = append(fromMoodle, fmt.Sprintf("Ann %d_%[1]d%s", id, inMoodle), "")
			fromCanvas = append(fromCanvas, fmt.Sprintf("ann%d_%[1]d_900000%[1]d_1_a.c", id), "")
		}
		b.Run(fmt.Sprint(students), func(b *testing.B) {
			for b.Loop() {
				_, moodleErr := open(b, moodleTop+moodle.String(), Options{}, fromMoodle...)
				_, canvasErr := open(b, canvasTop+canvas.String(), Options{}, fromCanvas...)
				if err := errors.Join(moodleErr, canvasErr); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
