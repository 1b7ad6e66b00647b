package judge

import (
	"cmp"
	"fmt"
	"math"

	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/repair"
	"github.com/curling/curling/internal/solve/search"
)

// A Report is the judge's finding. Its JSON form is that of curling judge --json.
type Report struct {
	Verdict Verdict `json:"verdict"`
	Seed    uint64  `json:"seed"`
	Boards  int     `json:"boards"` // answered rightly before the fault
	Files   int     `json:"files"`
	Detail  string  `json:"detail,omitempty"`

	Input     string          `json:"input,omitempty"`
	Minimal   bool            `json:"minimal,omitempty"`
	Expected  []int           `json:"expected,omitempty"`
	Actual    []string        `json:"actual,omitempty"`
	Board     int             `json:"board,omitempty"` // of the input: the first without its right answer
	Route     string          `json:"route,omitempty"` // its shortest, if within the limit
	Stderr    string          `json:"stderr,omitempty"`
	Mistake   *Mistake        `json:"mistake,omitempty"` // if there is just one
	Mistakes  []Mistake       `json:"mistakes,omitempty"`
	Clues     []Clue          `json:"clues,omitempty"`
	Departure *Departure      `json:"departure,omitempty"`
	Repairs   []repair.Repair `json:"repairs,omitempty"`
	Notes     []string        `json:"notes,omitempty"`
	Flaky     bool            `json:"flaky,omitempty"`
	AlsoSlow  bool            `json:"also_slow,omitempty"`

	Findings      []language.Finding `json:"findings,omitempty"` // on the input
	Warnings      []language.Finding `json:"warnings,omitempty"` // on other files, or from the compiler
	BeforeReading bool               `json:"before_reading,omitempty"`
	Language      string             `json:"language,omitempty"`
	TestFile      string             `json:"test_file,omitempty"` // that the input was shrunk from, if it has a name
	PeakSeconds   float64            `json:"peak_seconds"`
	PeakMiB       float64            `json:"peak_mib"`

	shrunk   *trial // of the input
	hasCause bool   // a note says why it fails
	scene    draw.Scene
}

// A Mistake is a known mistake that fits.
type Mistake struct {
	Name     string `json:"name"`
	Sentence string `json:"sentence"`
}

// A Departure is where the program's search first leaves the rules or the right route.
type Departure struct {
	Sentence string `json:"sentence"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`

	code, picture string
}

func (r *Report) note(sentence string) {
	if sentence != "" {
		r.Notes = append(r.Notes, sentence)
	}
}

// A Clue is something that the wrong answers have in common.
type Clue struct {
	Sentence string `json:"sentence"`
}

func (r *Report) addClues(sentences ...string) {
	for _, sentence := range sentences {
		r.Clues = append(r.Clues, Clue{sentence})
	}
}

func (r *Report) setPeak(peak process.Usage) {
	r.PeakSeconds, r.PeakMiB = math.Ceil(peak.Time.Seconds()*1000)/1000, math.Ceil(float64(peak.Memory)/(1<<20)*10)/10
}

// summarise gives the verdict on a hunt.
func (r *Report) summarise(h *hunt) {
	r.Boards, r.Files, r.AlsoSlow = h.boards, h.files, h.fault != nil && h.slow != nil
	switch t := cmp.Or(h.fault, h.slow, h.badExit); {
	case t == nil && h.failedOnlyInParallel:
		r.Detail = "one file failed while another copy of the program was running, and passed when run alone; after that, all ran alone"
	case t == nil:
	case t.onlyExitIsBad && t.Errors == "":
		r.Verdict, r.Detail = Crash, fmt.Sprintf("the answers are right, but %s; return 0, since a judge takes any other code for a crash", t.detail)
	case t.onlyExitIsBad:
		r.Verdict, r.Detail, r.Stderr = Crash, fmt.Sprintf("the answers are right, but then %s; stop at 0 0, and return 0", t.detail), t.Errors
	default:
		r.Verdict, r.Detail, r.TestFile = t.verdict, t.detail, t.Name
	}
}

const shownTokens, shownTokenRunes = 120, 40

// describe shows the trial that a fault was shrunk to.
func (r *Report) describe(t *trial) {
	r.Detail, r.shrunk, r.Input = t.detail, t, string(grid.ContestFile(t.Boards))
	r.Expected, r.Stderr, r.Board = t.expected, t.Errors, max(0, t.firstWrong())+1
	for _, token := range t.actual[:min(len(t.actual), shownTokens)] {
		r.Actual = append(r.Actual, fmt.Sprintf("%.*s", shownTokenRunes, token))
	}

	g := &t.Boards[r.Board-1]
	var solver search.Solver
	within := solver.Solve(g, search.Request{Limit: grid.ContestLimit})
	if within.Status == search.Solved {
		r.Route = string(within.Route)
		r.scene = draw.Played(g, r.Route, 0)
		return
	}
	r.scene = draw.NoRoute(g, grid.ContestLimit)
	if a := solver.Try(g, search.Request{}, 100_000); a.Status == search.Solved {
		r.scene = draw.Played(g, string(a.Route), 0)
		r.scene.Caption += fmt.Sprintf(", which is over the limit of %d", grid.ContestLimit)
	}
}
