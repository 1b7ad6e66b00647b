package curling_test

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/grid"
)

func readLevels(t fataler, text []byte) (levels []curling.Level) {
	for l, err := range curling.NewReader(bytes.NewReader(text)).Levels() {
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		levels = append(levels, l)
	}
	return levels
}

func TestAnyTitleReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text bytes.Buffer
		var want []curling.Level
		w := curling.NewWriter(&text, curling.Picture)
		for _, title := range rapid.SliceOfN(rapid.StringMatching("(Title:|```|[SG#.023ab,…\\[<é -]){0,6}"), 1, 4).Draw(t, "titles") {
			want = append(want, curling.Level{Title: strings.TrimSpace(title), Board: parse("S#\n.G")})
			if err := w.WriteLevel(want[len(want)-1]); err != nil {
				t.Fatal(err)
			}
		}
		if got := readLevels(t, text.Bytes()); w.Close() != nil || !slices.Equal(got, want) {
			t.Fatalf("got %q from\n%s", got, &text)
		}
	})
}

func TestAWriterEndsItsFileOnce(t *testing.T) {
	var text strings.Builder
	w, b := curling.NewWriter(&text, curling.Contest), parse("SG")
	if err := errors.Join(w.Write(b), w.WriteLevel(curling.Level{Title: "x", Board: b}), w.Close(), w.Close()); err != nil || w.Write(b) == nil {
		t.Errorf("got %v", err)
	}
	if text.String() != "2 1\n2 3\n2 1\n2 3\n0 0\n" {
		t.Errorf("got %q", &text)
	}
	if curling.NewWriter(&text, curling.Picture).WriteLevel(curling.Level{Title: "two\nlines", Board: b}) == nil {
		t.Error("a title of two lines was written")
	}
}

func TestSolveAllEqualsSolve(t *testing.T) {
	rng, text := rand.New(rand.NewPCG(1, 2)), []byte("The first\n")
	for range 3000 {
		text = new(grid.RandomContest(rng, 20, 0.1, 0.6)).AppendContest(text)
	}
	options := curling.BatchOptions{Options: curling.Options{Limit: 14, CountRoutes: 3}, Jobs: 3}
	levels, n := readLevels(t, text), 0
	for answer, err := range curling.SolveAll(t.Context(), bytes.NewReader(append(text, "2 1\n2 2\n"...)), options) {
		if n == len(levels) {
			if fault, ok := errors.AsType[*curling.ParseError](err); !ok || fault.Board != n+1 {
				t.Errorf("it ended with %v", err)
			}
		} else if want := (curling.Answer{Title: levels[n].Title, Result: solved(t, levels[n].Board, options.Options)}); err != nil || answer != want {
			t.Fatalf("board %d: got %+v, %v, want %+v", n+1, answer, err, want)
		}
		n++
	}
	if n != len(levels)+1 {
		t.Errorf("%d answers to %d boards", n, len(levels))
	}
	for answer, err := range curling.SolveAll(t.Context(), bytes.NewReader(text), options) {
		if err != nil || answer.Title != "The first" {
			t.Errorf("got %+v, %v", answer, err)
		}
		break // must neither hang nor panic
	}
}

// People keep these files, so they must open in every later release.
func TestBoardFilesOfRelease7fd5ab2(t *testing.T) {
	for _, name := range []string{"contest", "picture", "typed"} {
		text, err := os.ReadFile("testdata/7fd5ab2-" + name + ".txt")
		if err != nil {
			t.Fatal(err)
		}
		boards, err := curling.ReadAll(bytes.NewReader(text))
		var got strings.Builder
		want, _ := os.ReadFile("testdata/7fd5ab2-picture.txt")
		if err := errors.Join(err, curling.Write(&got, curling.Picture, boards...)); err != nil || got.String() != string(want) {
			t.Errorf("%s: got %v and\n%s", name, err, &got)
		}
	}
}

func TestATitleUnderABoard(t *testing.T) {
	for _, c := range []struct {
		name, text, titles string
		noted              bool
	}{
		{name: "under each", text: "SG\nTitle: One\n\nGS\nTitle: Two\n", titles: "One,Two"},
		{name: "and a number above", text: "Level 1\nSG\nTitle: One\n\nGS\n", titles: "One,"},
		{name: "above the next", text: "SG\nTitle: Two\nGS\n", titles: ",Two"},
		{name: "with an author", text: "SG\nTitle: One\nBy: A\n\nGS\nTitle: Two\nBy: B\n", titles: "One,Two", noted: true},
		{name: "above and under", text: "Title: One\nSG\nTitle: Which?\n\nGS\n", titles: "One,", noted: true},
		{name: "under numbers", text: "2 1\n2 3\nTitle: One\n\n2 1\n3 2\n", titles: ",", noted: true},
	} {
		reader := curling.NewReader(strings.NewReader(c.text))
		var titles []string
		for l, err := range reader.Levels() {
			if err != nil {
				t.Fatalf("%s: %v", c.name, err)
			}
			titles = append(titles, l.Title)
		}
		if got := strings.Join(titles, ","); got != c.titles || (reader.Skipped() != "") != c.noted {
			t.Errorf("%s: got %q, with the note %q", c.name, got, reader.Skipped())
		}
	}
}
