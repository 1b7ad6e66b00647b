// Package words phrases what several parts of the project say.
package words

import (
	"fmt"
	"strings"
	"unicode"
)

// Count puts a number before a noun whose plural ends in s: "1 throw", "2 throws".
func Count[N int | uint64](n N, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// Printable returns one line of someone's text as it is safe to show: whatever
// could drive a terminal, end the line or turn its direction becomes a space.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || unicode.In(r, unicode.Bidi_Control, unicode.Zl, unicode.Zp, unicode.Noncharacter_Code_Point) || r == '\ufeff' {
			return ' '
		}
		return r
	}, text)
}

// List joins words as a sentence does: "a", "a and b", "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}
