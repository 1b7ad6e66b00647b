package judge

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"unicode"

	"github.com/curling/curling/internal/draw"
	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/search"
	"github.com/curling/curling/internal/words"
)

// A Report is the judge's finding. Its JSON form is that of curling judge --json.
type Report struct {
	Verdict Verdict `json:"verdict"`
	Seed    uint64  `json:"seed"`
	Boards  int     `json:"boards"` // answered rightly before the fault
	Files   int     `json:"files"`
	Detail  string  `json:"detail,omitempty"`

	Input    string   `json:"input,omitempty"`
	Minimal  bool     `json:"minimal,omitempty"`
	Expected []int    `json:"expected,omitempty"`
	Actual   []string `json:"actual,omitempty"`
	Board    int      `json:"board,omitempty"` // of the input: the first without its right answer
	Route    string   `json:"route,omitempty"` // its shortest, if within the limit
	Stderr   string   `json:"stderr,omitempty"`
	Mistake  *Mistake `json:"mistake,omitempty"`
	Flaky    bool     `json:"flaky,omitempty"`
	AlsoSlow bool     `json:"also_slow,omitempty"`

	scene draw.Scene
}

// A Mistake is the known mistake that fits.
type Mistake struct {
	Name     string `json:"name"`
	Sentence string `json:"sentence"`
}

const (
	shownTokens     = 120
	shownTokenRunes = 40
	screenLines     = 30
)

func (r *Report) describe(t *trial) {
	r.Verdict, r.Detail, r.Input = t.verdict, t.detail, string(grid.ContestFile(t.boards))
	r.Expected, r.Stderr, r.Board = t.expected, string(t.errors), max(0, t.firstWrong())+1
	for _, token := range t.actual[:min(len(t.actual), shownTokens)] {
		r.Actual = append(r.Actual, fmt.Sprintf("%.*s", shownTokenRunes, token))
	}

	g := &t.boards[r.Board-1]
	var solver search.Solver
	within := solver.Solve(context.Background(), g, search.Request{Limit: grid.ContestLimit})
	r.Route, r.scene = string(within.Route), draw.Answered(g, within, grid.ContestLimit)
	if within.Status == search.Solved {
		return
	}
	if a := solver.Try(g, search.Request{}, 100_000); a.Status == search.Solved {
		r.scene = draw.Answered(g, a, 0)
		r.scene.Caption += fmt.Sprintf(", which is over the limit of %d", grid.ContestLimit)
	}
}

var headlines = map[Verdict]string{
	WrongAnswer: "Wrong answer", TimeLimit: "Time limit exceeded", Crash: "Crash", Malformed: "Malformed output",
}

// Text returns the report for a person.
func (r *Report) Text(colour bool) string {
	var text strings.Builder
	say := func(format string, args ...any) { fmt.Fprintf(&text, format+"\n", args...) }
	if r.Verdict == NoFault {
		say("No fault found: %s in %d files were answered rightly (seed %d).", words.Count(r.Boards, "board"), r.Files, r.Seed)
		if r.Detail != "" {
			say("But %s.", r.Detail)
		}
		return text.String()
	}
	headline := strings.TrimSuffix(headlines[r.Verdict]+": "+r.Detail, ": ")
	say("%s (seed %d)", headline, r.Seed)
	if r.Flaky {
		say("The program answers differently each time on the same input. Look for a variable\nthat is never set, or an index outside its array.")
	}
	if r.AlsoSlow {
		say("It also ran past the time limit on a heavier file.")
	}
	if r.Verdict == TimeLimit && r.Boards > 0 {
		say("No wrong answer was found: it was right on %s in lighter files.", words.Count(r.Boards, "board"))
	}
	if r.Stderr != "" && r.Verdict != WrongAnswer {
		say("\nThe end of its standard error:\n%s", printable(strings.TrimRight(r.Stderr, "\r\n")))
	}
	if r.Minimal {
		say("\nInput, shrunk until nothing more can go:\n%s", r.Input)
	} else {
		say("\nInput, shrunk in part:\n%s", r.Input)
	}
	say("Expected: %s", strings.Trim(fmt.Sprint(r.Expected), "[]"))
	say("Actual:   %s", cmp.Or(printable(strings.Join(r.Actual, " ")), "(nothing)"))
	say("\nBoard %d: %s\n%s%s", r.Board, r.scene.Caption, r.scene.Text(colour), draw.Legend)
	if r.Mistake != nil {
		say("\nLikely mistake (%s): %s", r.Mistake.Name, r.Mistake.Sentence)
	} else if r.Verdict == WrongAnswer || r.Verdict == Crash {
		say("\nNo known mistake fits the program's answers.")
	}
	if strings.Count(r.Input, "\n") > screenLines {
		say("\nIn short: %s.", headline) // the first line has scrolled away
	}
	return text.String()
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
