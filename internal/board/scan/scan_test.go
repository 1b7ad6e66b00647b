package scan

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"github.com/curling/curling/internal/board/grid"
)

const (
	sample   = "2 1\n3 2\n4 3\n2 0 0 1\n0 1 0 0\n1 0 3 0\n12 1\n2 0 1 1 1 0 1 1 1 0 0 3\n0 0\n"
	pictures = "GS\n\nS..#\n.#..\n#.G.\n\nS.###.###..G\n"
)

func readAll(s *Scanner) (boards []grid.Grid, err error) {
	for g := new(grid.Grid); ; boards = append(boards, *g) {
		if err := s.Next(g); errors.Is(err, io.EOF) {
			return boards, nil
		} else if err != nil {
			return boards, err
		}
	}
}

func readText(text string) ([]grid.Grid, error) { return readAll(New(strings.NewReader(text), 1<<16)) }

func utf16(order unicode.Endianness, text string) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func sameTexts() map[string]string {
	swap := func(text string, pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	return map[string]string{
		"pictures":              pictures,
		"lower case":            strings.ToLower(pictures),
		"spaced picture":        swap(pictures, ".", ". ", "#", "# ", "S", "S ", "G", "G "),
		"titled pictures":       "# Level 1\n" + swap(pictures, "\n\n", "\n\n\nStage #2\n"),
		"fenced picture":        "```text\n" + pictures + "```\n",
		"both formats":          "GS\n\n" + sample[8:],
		"Windows":               swap(sample, "\n", "\r\n"),
		"old Mac":               swap(sample, "\n", "\r"),
		"trailing spaces":       swap(sample, "\n", " \r\n"),
		"indented":              swap(sample, "\n", "  \n\t"),
		"blank lines":           swap(sample, "\n", "\n\n"),
		"commas":                swap(sample, " ", ",", "\n", ",,,\n"),
		"quoted":                `"` + swap(sample, " ", `";"`, "\n", "\"\n\""),
		"no-break spaces":       swap(sample, " ", "\u00a0"),
		"full width":            swap(sample, " ", "　", "0", "０", "1", "１"),
		"byte-order mark":       "\ufeff" + sample,
		"UTF-16LE":              utf16(unicode.LittleEndian, swap(sample, "\n", "\r\n")),
		"UTF-16BE":              utf16(unicode.BigEndian, pictures),
		"no terminator":         strings.TrimSuffix(sample, "\n0 0\n"),
		"one line":              swap(sample, "\n", " "),
		"one number a line":     swap(sample, " ", "\n"),
		"cells on one line":     swap(sample, "1\n0 1 0 0\n", "1 0 1 0 0 "),
		"wrapped row":           swap(sample, "1 1 1 0 0 3", "1 1 1 0\n0 3"),
		"wrapped ending in ice": swap(sample, "2 0 0 1\n0 1 0 0\n1 0 3 0", "2 0 0 1 0 1 0\n0 1 0 3 0"),
		"titles":                "Sample Input 1\n" + swap(sample, "4 3\n", "Case 2:\n4 3\n", "12 1\n", "3. 入力例\n-----\n12 1\n"),
		"rows without spaces":   "2 1\n32\n4 3\n2001\n0100\n1030\n12 1\n201110111003\n0 0\n",
		"sizes above pictures":  "2 1\nGS\n4 3\nS..#\n.#..\n#.G.\n\n12 1\nS.###.###..G\n0 0\n",
		"closing comment":       strings.TrimSuffix(sample, "0 0\n") + "# that is all\n",
		"titles with no gap":    swap(pictures, "\n\n", "\nThe next one\n") + "// the end",
		"short titles":          "Easy\n====\n" + swap(pictures, "\n\nS..#", "\n\n1-2\n\nTest\nS..#", "\n\nS.#", "\n\n(b)\n\n2026-12-25\n★★☆\n#3\nS.#"),
		"text after the end":    sample + "Sample Output\n1\n\x00\xff",
		"text beside the end":   strings.TrimSuffix(sample, "\n") + " the end",
	}
}

func TestTypedFormsGiveTheSameBoards(t *testing.T) {
	want, _ := readText(sample)
	if got := string(grid.ContestFile(want)); got != sample {
		t.Fatalf("the sample was read as\n%s", got)
	}
	for name, text := range sameTexts() {
		if got, err := readText(text); err != nil || !slices.Equal(got, want) {
			t.Errorf("%s: %v after\n%s", name, err, grid.ContestFile(got))
		}
	}
}

var refusals = map[string]string{
	"":                                "line 1, board 1: the input is empty",
	" \n\n":                           "line 1, board 1: the input is empty",
	"4":                               "line 1, board 1: the input is cut off",
	"3 2\n2 0 0\n":                    "line 2, board 1: the input is cut off",
	"3 2\n2 0 3\n0 0\n":               "line 3, board 1: short row or missing row",
	"2 1\n2 3\n3 1\n2 o 3\n":          `line 4, board 2: unknown cell "o": that is the letter O`,
	"3 1\r\n2 7 3\r\n":                `line 2, board 1: unknown cell "7"`,
	"3 1\n2 01 3\n":                   `line 2, board 1: unknown cell "01"`,
	"4 1\n20 03\n":                    "line 2, board 1: unknown cell \"20\": put a space",
	"4 1\n203\n":                      "line 2, board 1: short row",
	"4 2\n2003\n0 0\n":                "line 2, board 1: the input is cut off",
	"4 1\n2003\n0000\n0 0\n":          "line 3, board 1: extra row",
	"2 1\n23\n00\n0 0\n":              "line 3, board 1: extra row",
	"3 2\nS.G\n":                      "line 2, board 1: the input is cut off",
	"4 1\nS.G\n":                      "line 2, board 1: short row",
	"2\n2 1\n2 3\n2 1\n3 2\n":         "line 1, board 1: 2 stands alone on top, like a count of boards",
	"1\n4 1\n2 0 3 0\n0 0\n":          "line 1, board 1: 1 stands alone",
	"1\nSG\n":                         "line 1, board 1: 1 stands alone",
	"3 1\n2 0 3\n0 0 1 0\n2 1\n3 2\n": "line 3, board 1: extra row",
	"2 1\n2 3\n0 0 0\n2 0 3\n":        "line 3, board 2: expected a size line",
	"2 1\n2 3\n2 0 3\n":               "line 3, board 2: expected a size line",
	"2 1\n2 3\n[2,1]\n[0,3]\n":        `line 3, board 2: "[2,1]" begins a board in other characters`,
	"SG\n\nSoox\nooGo\n\nSG\n":        `line 3, board 2: "Soox" begins a board in other characters`,
	"SG\n\n----\nS-X-\n----\n--G-\n":  `line 3, board 2: "----" begins a board`,
	"…#…\n#.G..#.\n#..S..#\n":         "line 1, board 1: unknown cell '…' in column 1: an editor",
	"……\n#.G..#\n#..S..\n":            "line 1, board 1: unknown cell '…'",
	"S..G\nooxo\n":                    "line 2, board 1: unknown cell 'o'",
	"3 -1\n2 0 3\n":                   "line 1, board 1: negative size",
	"65 1\n":                          "line 1, board 1: the size 65 1 is too large",
	"18446744073709551619 1\n2 0 3\n": "line 1, board 1: the size 184467440737 1 is too large",
	"0 3\n":                           "line 1, board 1: zero width",
	"3 0\n":                           "line 1, board 1: zero height",
	"3 1\n1 0 3\n":                    "line 1, board 1: no start",
	"3 1\n2 0 0\n":                    "line 1, board 1: no goal",
	"2 2\n2 3\n0 2\n":                 "line 3, board 1: two starts",
	"3 1\n3 2 3\n":                    "line 2, board 1: two goals",
	"3 2\n2 0\n0 0\n1 3\n":            "line 1, board 1: width and height are swapped",
	"2 3\n2 0 0\n0 1 3\n0 0\n":        "line 1, board 1: width and height are swapped",
	"3 3\n2 0 3\n0 0\n0 0 0 0\n":      "line 3, board 1: short row",
	"3 3\n2 3\n0 0 0 0\n0 0 0\n":      "line 2, board 1: short row: row 1",
	"3 2\n2 0 3\n0 0 1 0\n":           "line 3, board 1: long row: row 2",
	"3 1\n2 0 3 0 0\n":                "line 2, board 1: long row: row 1",
	"4 2\n2 0 3\n0 1 0\n0 0\n":        "line 2, board 1: short row: row 1",
	"2 6\n2 0 3\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n0 0 0\n": "line 2, board 1: long row: row 1",
	"3 1\n2 0 3\n0 0 0\n2 1\n2 3\n":                   "line 3, board 1: extra row",
	"3 1\n2 0 3\n1 0 1\n":                             "line 3, board 1: extra row",
	"0 0 1\n2 0 3\n":                                  "line 1, board 1: expected a size line",
	"The end\n":                                       "line 1, board 1: no board follows",
	"S.G\n..\n":                                       "line 2, board 1: short row",
	"S  #G\n":                                         "line 1, board 1: row 1 has spaces",
	"SG\nSG\n":                                        "line 2, board 1: two starts",
	"SG\n\n..G\n":                                     "line 3, board 2: no start",
	"SG" + strings.Repeat(".", 63):                    "line 1, board 1: the picture is too large",
	"SG" + strings.Repeat("\n..", 64):                 "line 65, board 1: the picture is too large",
	"\x89PNG\r\n\x1a\n\x00":                           "line 3, board 1: this is a binary file",
}

func TestFaultsAreNamed(t *testing.T) {
	for text, want := range refusals {
		if _, err := readText(text); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func TestSkippedTextIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"Level 1\nSG\n\nTitle: oxoX\n```\nGS\n```\n": "",
		"oxoX\nS.#G\n":                           `line 1 ("oxoX")`,
		"2 1\n2 3\n2.0 1.0\n0.0 3.0\n2 1\n3 2\n": `lines 3, 4 ("2.0 1.0")`,
		"SG\n\n['S', '.', 'G']\n":                `line 3 ("['S', '.', 'G']")`,
		"SG\n\n2-0-1-3\n":                        `line 3 ("2-0-1-3")`,
		"SG\n\n-S--\n\n--G-\n":                   `lines 3, 5 ("-S--")`,
		"SG\n\nAooox\nooBoo\n":                   `lines 3, 4 ("Aooox")`,
		"⬜🥌\n⬜⬜\n🎯⬜\n\nSG\n":                     `lines 1, 2, 3 ("⬜🥌")`,
		"Ｓ．＃\n．Ｇ．\n\nSG\n":                       `lines 1, 2 ("Ｓ．＃")`,
		"O 3\n0 0\n":                             `line 1 ("O 3")`,
		"Case 1: 2 1 2 3\n2 1\n2 3\n":            `line 1 ("Case 1: 2 1 2 3")`,
		"..x.\nS..G\n.x.\n":                      `lines 1, 3 ("..x.")`,
		"2 1\n2 3\n0 0\nS-X-G\n":                 `line 4 ("S-X-G")`,
		strings.Repeat("One\nSG\n", 7):           `lines 1, 3, 5, 7, 9 and 2 more ("One")`,
	} {
		s := New(strings.NewReader(text), 4096)
		_, err := readAll(s)
		if skipped := s.TakeSkipped(); err != nil || strings.TrimPrefix(skipped.Note(), "read as text: ") != want {
			t.Errorf("%q: got %q, %v", text, skipped.Note(), err)
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat(string(e), 100)), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"", "7", "token is too long"}, {"", "word ", "line of text is too long"}, {"", "yes and no\n", "no board in"},
		{"2 1\n", "0 ", "long row"}, {"", "..\n", "too large"},
	} {
		_, err := readAll(New(io.MultiReader(strings.NewReader(c[0]), endless(c[1])), 4096))
		if err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%q: got %v", c[1], err)
		}
	}
}

type stalled struct{ t *testing.T }

func (s stalled) Read([]byte) (int, error) {
	s.t.Error("it waited for more text")
	return 0, io.EOF
}

func TestACompleteBoardNeedsNoMoreText(t *testing.T) {
	for _, text := range []string{"2 1\n2 3\n", "2 1\r2 3\r", "2 1 2 3 ", "SG\n\n", "\ufeffTitle\n2 2\n2,3\n0,0\n"} {
		if err := New(io.MultiReader(strings.NewReader(text), stalled{t}), 4096).Next(new(grid.Grid)); err != nil {
			t.Errorf("%q: %v", text, err)
		}
	}
}

// checkPaths holds the clean path to the token path, which is all that reading a
// byte at a time can use. Reading in pieces is tested in package batch.
func checkPaths(t *testing.T, text []byte) {
	want, wantErr := readAll(New(iotest.OneByteReader(bytes.NewReader(text)), 16))
	for _, size := range []int{100, 5000} {
		if got, err := readAll(New(bytes.NewReader(text), size)); !slices.Equal(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Fatalf("by %d bytes: %d boards and %v, want %d and %v, from\n%q", size, len(got), err, len(want), wantErr, text)
		}
	}
	if again, err := readText(string(grid.ContestFile(want))); err != nil || !slices.Equal(again, want) {
		t.Fatalf("the boards of %q do not survive writing: %v", text, err)
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		"SG": "", "Hello, \"you\"\r\nSG": `Hello, "you"`, "## Level 1\n\nSG": "Level 1", "Old\nNew one\n-------\n```\nSG": "New one",
		"Case 1,,,\n2,1\n2,3": "Case 1", "Title: S.#G\nSG": "S.#G",
		"Eggs.\nS...G": "Eggs.", "anna\nS.#G": "anna", "Q 1\nSG": "Q 1", "SG-1\n# ----\nEasy\nSG": "Easy",
		"a\u009b2J \xff\nSG": "a 2J \ufffd",
	} {
		s := New(iotest.OneByteReader(strings.NewReader(text)), 16)
		if err := s.Next(new(grid.Grid)); err != nil || s.Title() != want {
			t.Errorf("%q: got %q, %v", text, s.Title(), err)
		}
	}
}

func TestBoardsAfterTheTerminatorAreNotedWithoutWaiting(t *testing.T) {
	for after, want := range map[string]int{
		"": 0, "0 0\n": 0, "Output\n1\n-1\n10\n": 0, "\x00": 0, "2 1\n3 2\n": 4, "0 0\n\nMore\n2 1": 7, "\nS.G\n": 5,
	} {
		s := New(io.MultiReader(strings.NewReader("2 1\n2 3\n0 0\n"+after), stalled{t}), 4096)
		if boards, err := readAll(s); len(boards) != 1 || err != nil || s.Unread() != want {
			t.Errorf("%q: got line %d, %v", after, s.Unread(), err)
		}
	}
	s := New(strings.NewReader("2 1\n2 3\n0 0\n"+strings.Repeat("\n", 100)+"2 1\n"), 16)
	if _, err := readAll(s); err != nil || s.Unread() != 104 {
		t.Errorf("beyond one read of text at hand: got line %d, %v", s.Unread(), err)
	}
}

func TestFastPathsEqualTheTokenPath(t *testing.T) {
	rng := rand.New(rand.NewPCG(3, 4))
	for range 1500 {
		boards := make([]grid.Grid, 1+rng.IntN(8))
		for i := range boards {
			boards[i] = grid.RandomContest(rng, []int{5, 5, 10, 34, 64}[rng.IntN(5)], 0, 0.8)
		}
		text := bytes.ReplaceAll(grid.ContestFile(boards), []byte("\n"), []byte([]string{"\n", "\r\n", " \n", " \r\n"}[rng.IntN(4)]))
		for range rng.IntN(3) {
			at, with := rng.IntN(len(text)), []string{"", "0", "1", "2", "3", "4", " ", "\n", "\r", "x", "\xb0", "\n0 0\n"}
			text = slices.Replace(text, at, at+rng.IntN(2), []byte(with[rng.IntN(len(with))])...)
		}
		checkPaths(t, text)
	}
}

func TestTidyRowsTakeTheCleanPath(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 6))
	for width := 2; width <= grid.MaxSize; width++ {
		for _, ending := range []string{"\n", "\r\n", " \n", " \r\n"} {
			want, got := grid.Random(rng, width, 1+rng.IntN(64), 0.4), grid.Grid{}
			s := New(strings.NewReader(strings.ReplaceAll(string(want.AppendContest(nil)), "\n", ending)), 1<<14)
			s.fill()
			if read, _ := s.clean(&got); !read || got != want {
				t.Fatalf("width %d, ending %q: read is %v", width, ending, read)
			}
		}
	}
}

func FuzzScanner(f *testing.F) {
	f.Add([]byte("4 4\n2 0 0 3\n0 0 0 0\n1 1 1 1\n0 0 0 0\n4 4\n2 0 0 3\n0 0 0 0\n1 1 1 1\n0 0 0 0\n5 4\n"))
	for _, text := range sameTexts() {
		f.Add([]byte(text))
	}
	for text := range refusals {
		f.Add([]byte(text))
	}
	f.Fuzz(checkPaths)
}
