// Package report gives a verdict and its explanation as text and as JSON.
package report

import (
	"math"

	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/process"
)

// A Report is what the judge says. Its JSON form is that of curling judge --json.
type Report struct {
	Verdict trial.Verdict `json:"verdict"`
	Seed    uint64        `json:"seed"`
	Boards  int           `json:"boards"` // answered rightly before the fault
	Files   int           `json:"files"`

	explain.Findings

	AnswersRight bool    `json:"answers_right,omitempty"` // whatever the verdict on their form or the exit code
	Slow         bool    `json:"slow,omitempty"`          // it is right, but passed a limit on heavy boards
	AlsoSlow     bool    `json:"also_slow,omitempty"`     // it is wrong, and passed such a limit too
	HeavyBoards  int     `json:"-"`
	HeavyRight   int     `json:"-"` // as far as the program had printed them when it was stopped
	Language     string  `json:"language,omitempty"`
	TestFile     string  `json:"test_file,omitempty"` // the user's own, that the input was shrunk from
	PeakSeconds  float64 `json:"peak_seconds"`
	PeakMiB      float64 `json:"peak_mib"`

	FailedOnlyInParallel bool `json:"failed_only_in_parallel,omitempty"`
}

// RightButSlow is how every output words a program that is Slow.
const RightButSlow = "right, but slow on the hardest boards"

// SetPeak rounds the figures up.
func (r *Report) SetPeak(peak process.Usage) {
	r.PeakSeconds = math.Ceil(peak.Time.Seconds()*1000) / 1000
	r.PeakMiB = math.Ceil(float64(peak.Memory)/(1<<20)*10) / 10
}
