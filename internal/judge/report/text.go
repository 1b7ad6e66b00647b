package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// Longer input is left to --save, and longer standard error to --json.
const inputLines, firstErrorLines, lastErrorLines, compilerLines = 30, 10, 6, 30

var headlines = map[trial.Verdict]string{
	trial.WrongAnswer: "Wrong answer", trial.TimeLimit: "Time limit exceeded", trial.MemoryLimit: "Memory limit exceeded",
	trial.Crash: "Crash", trial.Malformed: "Malformed output",
}

type page struct{ strings.Builder }

func (p *page) say(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// Text returns the report for a person.
func (r *Report) Text(colour bool) string { return r.Opening(colour) + r.Closing() }

// Opening returns all that is known before edits are tried.
func (r *Report) Opening(colour bool) string {
	var p page
	switch r.Verdict {
	case trial.CompileError:
		p.say("Compile error\n\n%s", abridged(r.Stderr, compilerLines, 2))
	case trial.NoFault:
		p.say("No fault found: %s in %s were answered rightly (seed %d).", words.Count(r.Boards, "board"), words.Count(r.Files, "file"), r.Seed)
		if r.Detail != "" {
			p.say("But %s.", r.Detail)
		}
	default:
		r.sayFault(&p)
		r.sayInput(&p, colour)
	}
	p.findings("", r.Lines)
	for _, m := range r.Mistakes {
		p.say("\nLikely mistake (%s): %s", m.Name, m.Sentence)
	}
	if d := r.Departure; d != nil && !d.OnRoute {
		p.say("\n%s", d.Sentence)
		if d.Line > 0 {
			p.sayCode(d.File, d.Line, d.Code)
		}
		p.say("%s", d.Picture)
	}
	p.findings("Warning: ", r.Warnings)
	return p.String()
}

// Closing returns the rest.
func (r *Report) Closing() string {
	var p page
	for _, fix := range r.Repairs {
		alone := ""
		if fix.OnlyAlone {
			alone = ", each given alone. A fault between boards remains: look for something that is not reset"
		}
		p.say("\nA small change to line %d makes the program right on all %d boards tried%s.", fix.Line, fix.Boards, alone)
		p.sayCode(fix.File, fix.Line, fix.Code)
		if fix.Fixed != "" {
			p.say("    becomes: %.200s", words.Printable(fix.Fixed))
		}
	}
	if len(r.Repairs) > 0 && r.Repairs[0].Fixed == "" {
		p.say("Try to find it; curling judge --show-fix prints it.")
	}
	for _, clue := range r.Clues {
		p.say("\nClue: %s", clue.Sentence)
	}
	if d := r.Departure; d != nil && d.OnRoute {
		p.say("\n%s", d.Sentence)
	}
	for _, note := range r.Notes {
		p.say("\n%s", note)
	}
	switch {
	case r.Verdict == trial.WrongAnswer && r.Best() == explain.Nothing:
		p.say("\nNo known mistake fits the program's answers.")
	case r.Verdict != trial.WrongAnswer && r.Verdict != trial.CompileError:
		p.say("\nPeak time and memory on one file: %.2f s, %.1f MiB.", r.PeakSeconds, r.PeakMiB)
	}
	return p.String()
}

func (p *page) sayCode(file string, line int, code string) {
	p.say("    %s:%d: %.200s", words.Printable(file), line, words.Printable(code))
}

func (r *Report) sayFault(p *page) {
	headline := strings.TrimSuffix(headlines[r.Verdict]+": "+r.Detail, ": ")
	if r.Verdict == trial.Crash && r.Input == "" && !r.BeforeReading {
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
	if r.Verdict == trial.TimeLimit && r.Boards > 0 {
		p.say("No wrong answer was found: it was right on %s in lighter files.", words.Count(r.Boards, "board"))
	}
	if r.Stderr != "" && r.Verdict != trial.WrongAnswer {
		p.say("\nIts standard error:\n%s", abridged(r.Stderr, firstErrorLines, lastErrorLines))
	}
}

func (r *Report) sayInput(p *page, colour bool) {
	if r.Input == "" {
		return
	}
	how, heavy := "shrunk in part", r.Verdict.IsHeavy()
	if r.Minimal {
		how = "shrunk until nothing more can go"
	}
	if lines := strings.Count(r.Input, "\n"); lines > inputLines || heavy && !r.Minimal && lines > inputLines/2 {
		p.say("\nThe input, %s, is %s in %d lines; judge --save FILE writes it.", how, words.Count(len(r.Expected), "board"), lines)
	} else {
		p.say("\nInput, %s:\n%s", how, r.Input)
	}
	if heavy {
		return
	}
	p.say("Expected: %s", strings.Trim(fmt.Sprint(r.Expected), "[]"))
	p.say("Actual:   %s", cmp.Or(printable(strings.Join(r.Actual, " ")), "(nothing)"))
	if r.Verdict != trial.Malformed {
		p.say("\nBoard %d: %s\n%s%s", r.Board, r.Scene.Caption, r.Scene.Text(colour), r.Scene.Legend())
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
