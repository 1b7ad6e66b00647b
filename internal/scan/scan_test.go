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

	"github.com/curling/curling/internal/grid"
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
	"4 1\n2003\n":                     "line 2, board 1: unknown cell \"2003\": put a space",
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
	"O 3\n0 0\n":                                      "line 1, board 1: expected a size line",
	"Case 1: 2 1 2 3\n2 1\n2 3\n":                     "line 1, board 1: expected a size line",
	"2 1\n2 3\nThe end\n":                             "line 3, board 2: no board follows",
	"S.G\n..\n":                                       "line 2, board 1: short row",
	"..x.\nS..G\n":                                    "line 1, board 1: unknown cell 'x'",
	"xxxx\nS..G\n":                                    "line 1, board 1: unknown cell 'x'",
	"S--G\n\nSG\n":                                    "line 1, board 1: unknown cell '-'",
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

type endless string

func (e endless) Read(p []byte) (int, error) { return copy(p, strings.Repeat(string(e), 100)), nil }

func TestEndlessInputIsRefused(t *testing.T) {
	for _, c := range [][3]string{
		{"", "7", "token is too long"}, {"", "word ", "line of text is too long"}, {"", "y\n", "no board in"},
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

// readInPieces reads as the threads of package batch do.
func readInPieces(s *Scanner) (boards []grid.Grid, err error) {
	var g grid.Grid
	var piece Scanner
	var lines, skipped int
	for err == nil {
		if err = s.Next(&g); err != nil {
			break
		}
		if boards = append(boards, g); !s.Split(&piece) {
			for s.NextBuffered(&g) {
				boards = append(boards, g)
			}
			continue
		}
		some, pieceErr := readAll(&piece)
		l, b, more := piece.Covered()
		if boards, err = append(boards, some...), pieceErr; err == nil && !more {
			err = io.EOF
		} else if err == nil {
			lines, skipped = lines+l, skipped+b
		}
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		return boards, &Error{fault.Line + lines, fault.Board + skipped, fault.Cause}
	}
	return boards, nil
}

// checkPaths holds the clean path and the reading in pieces to the token path,
// which is all that reading a byte at a time can use.
func checkPaths(t *testing.T, text []byte) {
	want, wantErr := readAll(New(iotest.OneByteReader(bytes.NewReader(text)), 16))
	for _, size := range []int{100, 5000} {
		for name, read := range map[string]func(*Scanner) ([]grid.Grid, error){"whole": readAll, "in pieces": readInPieces} {
			if got, err := read(New(bytes.NewReader(text), size)); !slices.Equal(got, want) || fmt.Sprint(err) != fmt.Sprint(wantErr) {
				t.Fatalf("%s, by %d bytes: %d boards and %v, want %d and %v, from\n%q", name, size, len(got), err, len(want), wantErr, text)
			}
		}
	}
	if again, err := readText(string(grid.ContestFile(want))); err != nil || !slices.Equal(again, want) {
		t.Fatalf("the boards of %q do not survive writing: %v", text, err)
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
