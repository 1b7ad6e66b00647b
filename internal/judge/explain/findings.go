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

	Input       string          `json:"input,omitempty"`
	Minimal     bool            `json:"minimal,omitempty"`
	Expected    []int           `json:"expected,omitempty"`
	Actual      []string        `json:"actual,omitempty"`
	Board       int             `json:"board,omitempty"` // of the input: the first without its right answer
	Route       string          `json:"route,omitempty"` // its shortest, if within the limit
	Stderr      string          `json:"stderr,omitempty"`
	Mistakes    []Mistake       `json:"mistakes,omitempty"`
	Checks      []Counts        `json:"checks,omitempty"`
	FailedCheck *FailedCheck    `json:"failed_check,omitempty"`
	Departure   *Departure      `json:"departure,omitempty"`
	Repairs     []repair.Repair `json:"repairs,omitempty"`
	Notes       []string        `json:"notes,omitempty"`
	Flaky       bool            `json:"flaky,omitempty"`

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
}

// Counts say how the program did on the boards of one check, given as one file.
type Counts struct {
	Name   string `json:"name"`
	Boards int    `json:"boards"`
	Right  int    `json:"right"`
}

// A FailedCheck is the first that the program fails.
type FailedCheck struct {
	Name       string             `json:"name"`
	Sentence   string             `json:"sentence"` // on what was passed and failed, which is a fact
	Guess      string             `json:"guess"`
	UsualCause string             `json:"usual_cause,omitempty"` // in the program's language
	Suspects   []language.Finding `json:"suspects,omitempty"`    // lines that look like a usual cause
	Next       string             `json:"-"`
}

// A Departure is where the program's search first leaves the rules or the right route.
type Departure struct {
	Sentence string `json:"sentence"`
	File     string `json:"file,omitempty"`
	Line     int    `json:"line,omitempty"`
	Input    string `json:"input,omitempty"` // if it was seen on another board than the failing one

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
	return departs || f.Cause != "" || f.FailedCheck != nil || len(f.Repairs)+len(f.Lines)+len(f.Mistakes) > 0
}

func (f *Findings) names(mistake string) bool {
	return slices.ContainsFunc(f.Mistakes, func(m Mistake) bool { return m.Name == mistake })
}
