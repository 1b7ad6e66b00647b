package explain

import (
	"fmt"
	"slices"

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
	Mistakes  []Mistake       `json:"mistakes,omitempty"`
	Clues     []Clue          `json:"clues,omitempty"`
	Departure *Departure      `json:"departure,omitempty"`
	Repairs   []repair.Repair `json:"repairs,omitempty"`
	Notes     []string        `json:"notes,omitempty"`
	Flaky     bool            `json:"flaky,omitempty"`

	Lines         []language.Finding `json:"findings,omitempty"` // that sanitizers fault on the input
	Warnings      []language.Finding `json:"warnings,omitempty"` // on other files, or from the compiler
	BeforeReading bool               `json:"before_reading,omitempty"`

	Cause         string `json:"-"` // the note that says why it fails, if one does
	RouteSentence string `json:"-"` // on the Board
	RoutePicture  string `json:"-"`
}

// A Mistake is a known mistake that fits.
type Mistake struct {
	Name     string `json:"name"`
	Sentence string `json:"sentence"`
	isIdea   bool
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
	Input    string `json:"input,omitempty"` // if it was seen only on a board that is answered rightly

	Code, Picture string `json:"-"`
	ShowsRoute    bool   `json:"-"` // the picture is of the route that the program believed in
	OnRoute       bool   `json:"-"` // it says only that the search never left the route
}

func (f *Findings) note(format string, args ...any) {
	f.Notes = append(f.Notes, fmt.Sprintf(format, args...))
}

// HasLead reports whether anything was found that points toward the fault.
func (f *Findings) HasLead() bool {
	departs := f.Departure != nil && !f.Departure.OnRoute
	return departs || f.Cause != "" || len(f.Repairs)+len(f.Lines)+len(f.Mistakes)+len(f.Clues) > 0
}

func (f *Findings) names(mistake string) bool {
	return slices.ContainsFunc(f.Mistakes, func(m Mistake) bool { return m.Name == mistake })
}
