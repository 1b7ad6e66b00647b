package judge

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/words"
)

// Longer input is left to --save, and longer standard error to --json.
const inputLines, firstErrorLines, lastErrorLines, compilerLines = 30, 10, 6, 30

var headlines = map[Verdict]string{
	WrongAnswer: "Wrong answer", TimeLimit: "Time limit exceeded", MemoryLimit: "Memory limit exceeded",
	Crash: "Crash", Malformed: "Malformed output",
}

type page struct{ strings.Builder }

func (p *page) say(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// Text returns the report for a person.
func (r *Report) Text(colour bool) string {
	var p page
	switch r.Verdict {
	case CompileError:
		p.say("Compile error\n\n%s", abridged(r.Stderr, compilerLines, 2))
		return p.String()
	case NoFault:
		p.say("No fault found: %s in %s were answered rightly (seed %d).", words.Count(r.Boards, "board"), words.Count(r.Files, "file"), r.Seed)
		if r.Detail != "" {
			p.say("But %s.", r.Detail)
		}
	default:
		r.sayFault(&p)
		r.sayInput(&p, colour)
	}
	p.findings("", r.Findings)
	r.sayCause(&p)
	p.findings("Warning: ", r.Warnings)
	p.say("\nPeak time and memory on one file: %.2f s, %.1f MiB.", r.PeakSeconds, r.PeakMiB)
	return p.String()
}

func (r *Report) sayFault(p *page) {
	headline := strings.TrimSuffix(headlines[r.Verdict]+": "+r.Detail, ": ")
	if r.Verdict == Crash && r.Input == "" && !r.BeforeReading {
		headline = "Wrong exit code: " + r.Detail
	}
	p.say("%s (seed %d)", headline, r.Seed)
	if r.TestFile != "" && !r.BeforeReading {
		p.say("It fails %s.", words.Printable(r.TestFile))
	}
	if r.Flaky {
		p.say("The program answers differently each time on the same input. Look for a variable\nthat is never set, or an index outside its array.")
	}
	if r.AlsoSlow {
		p.say("It also ran past the time limit on a heavier file.")
	}
	if r.Verdict == TimeLimit && r.Boards > 0 {
		p.say("No wrong answer was found: it was right on %s in lighter files.", words.Count(r.Boards, "board"))
	}
	if r.Stderr != "" && r.Verdict != WrongAnswer {
		p.say("\nIts standard error:\n%s", abridged(r.Stderr, firstErrorLines, lastErrorLines))
	}
}

func (r *Report) sayInput(p *page, colour bool) {
	if r.Input == "" {
		return
	}
	how, heavy := "shrunk in part", r.Verdict == TimeLimit || r.Verdict == MemoryLimit
	if r.Minimal {
		how = "shrunk until nothing more can go"
	}
	if lines := strings.Count(r.Input, "\n"); lines > inputLines || heavy && !r.Minimal && lines > inputLines/2 {
		p.say("\nThe input, %s, is %s in %d lines; judge --save FILE writes it.", how, words.Count(len(r.boards), "board"), lines)
	} else {
		p.say("\nInput, %s:\n%s", how, r.Input)
	}
	if heavy {
		return
	}
	p.say("Expected: %s", strings.Trim(fmt.Sprint(r.Expected), "[]"))
	p.say("Actual:   %s", cmp.Or(printable(strings.Join(r.Actual, " ")), "(nothing)"))
	if r.Verdict != Malformed {
		p.say("\nBoard %d: %s\n%s%s", r.Board, r.scene.Caption, r.scene.Text(colour), draw.Legend)
	}
}

func (r *Report) sayCause(p *page) {
	for _, m := range r.Mistakes {
		p.say("\nLikely mistake (%s): %s", m.Name, m.Sentence)
	}
	if r.Verdict == WrongAnswer && len(r.Mistakes) == 0 {
		p.say("\nNo known mistake fits the program's answers.")
	}
	for _, clue := range r.Clues {
		p.say("\nClue: %s", clue.Sentence)
	}
}

func (p *page) findings(prefix string, all []language.Finding) {
	for _, f := range all {
		p.say("\n%s%s:%d: %s\n    %.200s", prefix, words.Printable(f.File), f.Line, words.Printable(f.Message), words.Printable(f.Code))
	}
}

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
