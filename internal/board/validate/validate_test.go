package validate

import (
	"fmt"
	"strings"
	"testing"
)

func TestViolationsHaveALineAndAColumn(t *testing.T) {
	board := "2 1\n2 3\n"
	for text, want := range map[string][]string{
		board + "0 0\n":                      nil,
		strings.Repeat(board, 100) + "0 0\n": nil,
		strings.Repeat(board, 101) + "0 0\n": {"201:1 board 101"},
		"":                                   {"1:1 the file ends"},
		"0 0\n":                              {"1:1 the file has no board"},
		board:                                {"3:1 the file ends"},
		board + "0 0":                        {"3:4 the last line has no line end"},
		board + "0 0\n\n":                    {"4:1 the file goes on"},
		board + "\n0 0\n":                    {"3:1 a blank line"},
		"\ufeff" + board + "0 0\r\n":         {"1:1 a byte-order mark", "3:4 a carriage return"},
		" 2  1\n2\t3 \n0 0\n":                {"1:1 space at the start", "1:4 extra space", "2:2 a tab", "2:4 trailing space"},
		"1 2\n2\n3\n0 0\n":                   {"1:1 the width"},
		"2 21\n":                             {"1:3 the height", "2:1 the file ends"},
		"02 1\n2 3\n0 0\n":                   {"1:1 the width \"02\" must be written 2"},
		"3 2\n2 4 2\n0 00 0\n0 0\n":          {"1:1 board 1 has no goal", "2:3 the cell \"4\"", "2:5 a second start", "3:3 the cell \"00\""},
		"3 2\n2 3\n0 0 0 1\n0 0\n":           {"2:4 short row", "3:7 long row"},
		"2 1 2 3\n0 0\n":                     {"1:1 expected a size line"},
		"2\x00":                              {"1:2 a zero byte"},
		strings.Repeat("7", 10_000):          {"1:4096 the line is far too long"},
	} {
		got, err := File(strings.NewReader(text))
		ok := err == nil && len(got) == len(want)
		for i := 0; ok && i < len(got); i++ {
			ok = strings.HasPrefix(fmt.Sprintf("%d:%d %s", got[i].Line, got[i].Column, got[i].Cause), want[i])
		}
		if !ok {
			t.Errorf("%.40q: got %v, %v; want %q", text, got, err, want)
		}
	}
}
