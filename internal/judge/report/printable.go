package report

import (
	"slices"
	"strings"
	"unicode"
)

// abridged returns the first and the last lines of a program's words, made printable.
func abridged(text string, first, last int) string {
	lines := slices.Compact(strings.Split(printable(strings.TrimRight(text, "\r\n")), "\n"))
	if len(lines) > first+last+1 {
		lines = slices.Concat(lines[:first], []string{"[...]"}, lines[len(lines)-last:])
	}
	return strings.Join(lines, "\n")
}

// printable keeps a program's output from driving the terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) || r == '\n' || r == '\t' {
			return r
		}
		return unicode.ReplacementChar
	}, strings.ReplaceAll(text, "\r\n", "\n"))
}
