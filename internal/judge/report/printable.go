package report

import (
	"regexp"
	"slices"
	"strings"
	"sync"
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

// runtimeFrames matches the lines of a stack trace that are of Java's, Python's, Node's or Rust's own code.
var runtimeFrames = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?m)^\s*at (?:java\.\w+/|jdk\.|sun\.|.*\bnode:).*\n?|^Node\.js v.*\n?|` +
		`^  File "(?:<frozen |.*[/\\][Ll]ib[/\\]).*\n(?:    .*\n)*|^note: run with .RUST_BACKTRACE.*\n?`)
})

func withoutRuntimeFrames(stderr string) string { return runtimeFrames().ReplaceAllString(stderr, "") }
