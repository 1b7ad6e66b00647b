package report

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// How many lines are shown. Longer input is left to --save, and longer standard error to --json.
const (
	inputLines      = 30
	firstErrorLines = 10
	lastErrorLines  = 6
	compilerLines   = 30
)

var headlines = map[trial.Verdict]string{
	trial.WrongAnswer:  "Wrong answer",
	trial.TimeLimit:    "Time limit exceeded",
	trial.MemoryLimit:  "Memory limit exceeded",
	trial.Crash:        "Crash",
	trial.Malformed:    "Malformed output",
	trial.CompileError: "Compile error",
}

// A page is a report being written.
type page struct {
	strings.Builder
	*Report
	hasTool bool // its reader can run curling, so the seed, files and flags mean something
}

func (p *page) say(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

// Text returns the report for someone who ran the judge.
func (r *Report) Text() string { return r.Opening() + r.Closing() }

// Opening returns the part of Text that is known before edits are tried.
func (r *Report) Opening() string {
	p := page{Report: r, hasTool: true}
	p.sayOpening()
	return p.String()
}

// Closing returns the rest of Text.
func (r *Report) Closing() string {
	p := page{Report: r, hasTool: true}
	p.sayClosing()
	return p.String()
}

// Feedback returns the report for a student who has neither the tool nor the test files.
func (r *Report) Feedback() string {
	p := page{Report: r}
	p.sayOpening()
	p.sayClosing()
	return p.String()
}

func (p *page) sayOpening() {
	switch {
	case p.Verdict == trial.CompileError:
		p.say("%s\n\n%s", cmp.Or(p.Cause, headlines[p.Verdict]), abridged(p.Stderr, compilerLines, 2))
	case p.Cause != "": // all else would be its effects
		p.say("%s", p.Cause)
	case p.Verdict == trial.NoFault:
		p.sayNoFault()
	default:
		p.sayFault()
		p.sayInput()
		p.sayLeads()
	}
	if p.Slow {
		p.saySlow()
	}
}

func (p *page) seed() string {
	if !p.hasTool {
		return ""
	}
	return fmt.Sprintf(" (seed %d)", p.Seed)
}

func (p *page) sayNoFault() {
	if !p.hasTool {
		return
	}
	p.say("No fault found: %s in %s were answered rightly%s.",
		words.Count(p.Boards, "board"), words.Count(p.Files, "file"), p.seed())
	if p.FailedOnlyInParallel {
		p.say("But one file failed while another copy of the program was running, and passed when run alone.")
	}
}

func (p *page) saySlow() {
	p.say("\nIt is %s. That costs no marks.", RightButSlow)
	if p.HeavyRight < p.HeavyBoards {
		p.say("It had printed the answers to %d of those %d boards when it was stopped.", p.HeavyRight, p.HeavyBoards)
	}
	p.say("It usually helps to search depth-first, to stop each branch at the best answer so far,\n" +
		"and to undo a throw instead of copying the board.")
	if p.Language == language.Python {
		p.say("Even then Python seldom finishes the last 24, which have about a million throws to try.")
	}
}

func (p *page) sayFault() {
	headline := headlines[p.Verdict]
	if p.Verdict == trial.Crash && p.AnswersRight {
		headline = "Wrong exit code"
	}
	if p.Detail != "" {
		headline += ": " + p.Detail
	}
	p.say("%s%s", headline, p.seed())
	if p.AnswersRight {
		p.say("Every answer is right, which is all that a mark asks for, but a contest would refuse the program.")
	}
	if p.hasTool && p.TestFile != "" && !p.BeforeReading {
		p.say("It fails %s.", words.Printable(p.TestFile))
	}
	if p.Flaky {
		p.say("The program answers differently each time on the same input. Look for a variable\n" +
			"that is never set, or an index outside its array.")
	}
	if p.Verdict.IsOverLimit() {
		p.say("Even a search with no pruning is soon done with this input, so look for a loop or a\n" +
			"recursion that does not end.")
	}
	if p.Stderr != "" && p.Verdict != trial.WrongAnswer {
		p.say("\nIts standard error:\n%s", abridged(withoutRuntimeFrames(p.Stderr), firstErrorLines, lastErrorLines))
	}
}

func (p *page) sayInput() {
	if p.Input == "" {
		return
	}
	boards := words.Count(len(p.Expected), "board")
	isLong := strings.Count(p.Input, "\n") > inputLines
	switch {
	case isLong && p.hasTool:
		p.say("\nThe input has %s; add --save FILE to keep it.", boards)
	case isLong:
		p.say("\nThe input has %s, too many to show.", boards)
	case p.Minimal:
		p.say("\nInput, shrunk until nothing more can go:\n%s", strings.TrimSpace(p.Input))
	default:
		p.say("\nInput:\n%s", strings.TrimSpace(p.Input))
	}
	if p.Verdict.IsOverLimit() {
		return
	}
	p.say("\nExpected: %s", strings.Trim(fmt.Sprint(p.Expected), "[]"))
	p.say("Actual:   %s", cmp.Or(printable(strings.Join(p.Actual, " ")), "(nothing)"))
	if p.Verdict == trial.Malformed {
		return
	}
	p.say("\n%s", p.RouteSentence)
	if d := p.Departure; d == nil || !d.ShowsRoute || d.Input != "" || p.FailedCheck != nil {
		p.say("%s", p.RoutePicture)
	}
}

// sayLeads gives what is known before edits are tried.
func (p *page) sayLeads() {
	if p.Verdict == trial.Crash {
		p.sayFindings("", p.Lines)
	}
	p.sayCheck()
	d := p.Departure
	if d == nil || d.OnRoute {
		return
	}
	if d.Input != "" {
		p.say("\nThe search goes wrong most plainly on another input:\n%s", strings.TrimSpace(d.Input))
	}
	p.say("\n%s", d.Sentence)
	if d.Line > 0 {
		p.sayCode(d.File, d.Line, d.Code)
	}
	p.say("%s", d.Picture)
}

// sayCheck gives the facts, and then the most precise guess. A line to change outranks the check's own.
func (p *page) sayCheck() {
	c := p.FailedCheck
	if c != nil {
		p.say("\n%s", c.Sentence)
	}
	for _, m := range p.Mistakes {
		p.say("\nLikely mistake (%s): %s", m.Name, m.Sentence)
	}
	if c == nil || len(p.Repairs) > 0 {
		return
	}
	if len(p.Mistakes) == 0 {
		p.say("\nA guess: %s", strings.TrimSpace(c.Guess+"\n"+c.UsualCause))
	}
	p.sayFindings("", c.Suspects)
}

func (p *page) sayClosing() {
	if p.Cause != "" {
		return
	}
	p.sayRepairs()
	// Beside a wrong answer, a line that a sanitizer faults is often harmless.
	if p.Verdict != trial.Crash {
		p.sayFindings("", p.Lines)
	}
	p.sayFindings("Warning: ", p.Warnings)
	if d := p.Departure; d != nil && d.OnRoute {
		p.say("\n%s", d.Sentence)
	}
	if p.hasTool {
		for _, note := range p.Notes {
			p.say("\n%s", note)
		}
	}
	if p.Verdict != trial.NoFault {
		p.say("\nNext: %s.", p.nextStep())
	}
}

func (p *page) nextStep() string {
	const again = ". Another fault, if there is one, shows once this one is mended"
	switch {
	case p.Verdict == trial.CompileError:
		return "mend the compiler's first complaint; the others often follow from it"
	case p.AnswersRight:
		return "print one plain number for each board and nothing else, stop at 0 0, and end with exit code 0"
	case len(p.Repairs) > 0:
		return fmt.Sprintf("look at line %d", p.Repairs[0].Line)
	case p.Verdict == trial.Crash && len(p.Lines) > 0:
		return fmt.Sprintf("look at line %d, with this input", p.Lines[0].Line) + again
	case p.FailedCheck != nil:
		return p.FailedCheck.Next + again
	case p.BeforeReading:
		return "run the program yourself, and see that it waits for a board on standard input"
	case p.Route != "":
		return "run the program on this input, print the stone's cell after each throw, " +
			"and find the first throw of the route above that it does not make"
	}
	return "run the program on this input, and print the stone's cell after each throw, " +
		"to see which throw breaks a rule or where the program stops"
}

func (p *page) sayRepairs() {
	for _, fix := range p.Repairs {
		alone := ""
		if fix.OnlyAlone {
			alone = ", each given alone. A fault between boards remains: look for something that is not reset"
		}
		p.say("\nA small change to line %d makes the program right on all %d boards tried%s.",
			fix.Line, fix.Boards, alone)
		p.sayCode(fix.File, fix.Line, fix.Code)
		if fix.Fixed != "" {
			p.say("    becomes: %.200s", words.Printable(fix.Fixed))
		}
	}
	if p.hasTool && len(p.Repairs) > 0 && p.Repairs[0].Fixed == "" {
		p.say("Try to find it; curling judge --show-fix prints it.")
	}
}

func (p *page) sayCode(file string, line int, code string) {
	p.say("    %s:%d: %.200s", words.Printable(file), line, words.Printable(code))
}

func (p *page) sayFindings(prefix string, all []language.Finding) {
	for _, f := range all {
		p.say("\n%s%s:%d: %s", prefix, words.Printable(f.File), f.Line, words.Printable(f.Message))
		p.say("    %.200s", words.Printable(f.Code))
	}
}
