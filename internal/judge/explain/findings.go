package explain

import (
	"fmt"

	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/judge/explain/repair"
	"github.com/curling/curling/internal/run/language"
)

// Findings are all that was found out. Their JSON is part of curling judge --json.
type Findings struct {
	Detail string `json:"detail,omitempty"`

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

	Lines         []language.Finding `json:"findings,omitempty"` // that sanitizers fault on the input
	Warnings      []language.Finding `json:"warnings,omitempty"` // on other files, or from the compiler
	BeforeReading bool               `json:"before_reading,omitempty"`

	Cause string     `json:"-"` // the note that says why it fails, if one does
	Scene draw.Scene `json:"-"` // of the Board
}

// A Mistake is a known mistake that fits.
type Mistake struct {
	Name     string `json:"name"`
	Sentence string `json:"sentence"`
}

// A Clue is something that accounts for the wrong answers.
type Clue struct {
	Sentence string `json:"sentence"`
}

// A Departure is where the program's search first leaves the rules or the right route.
type Departure struct {
	Sentence string `json:"sentence"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`

	Code, Picture string `json:"-"`
	OnRoute       bool   `json:"-"` // it says only that the search never left the route
}

func (f *Findings) note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

// A Strength says how much a finding was checked.
type Strength int

// The strengths, from the least checked to the most.
const (
	Nothing     Strength = iota
	onRoute              // no departure was seen
	departed             // a call was seen to be wrong, or missing
	fitsAnswers          // a mistake or a clue gives every answer
	namesCause           // the compiler, a sanitizer or a known cause points to the fault
	repaired             // an edit passed every file
)

// Best returns the strength of the best finding.
func (f *Findings) Best() Strength {
	switch {
	case len(f.Repairs) > 0:
		return repaired
	case len(f.Lines) > 0 || f.Cause != "":
		return namesCause
	case len(f.Mistakes) > 0 || len(f.Clues) > 0:
		return fitsAnswers
	case f.Departure != nil && !f.Departure.OnRoute:
		return departed
	case f.Departure != nil:
		return onRoute
	}
	return Nothing
}

// rank drops what could draw the reader away from a better finding. What the program
// was seen to do wrong stays, since that is so whatever else was found.
func (f *Findings) rank() {
	best := f.Best()
	if best > onRoute && f.Departure != nil && f.Departure.OnRoute {
		f.Departure = nil
	}
	if best == repaired { // a clue only says where such a fault may be
		f.Clues = nil
	}
}
