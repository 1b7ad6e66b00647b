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

	AlsoSlow    bool    `json:"also_slow,omitempty"`
	Language    string  `json:"language,omitempty"`
	TestFile    string  `json:"test_file,omitempty"` // that the input was shrunk from, if it has a name
	PeakSeconds float64 `json:"peak_seconds"`
	PeakMiB     float64 `json:"peak_mib"`
}

// SetPeak rounds the figures up.
func (r *Report) SetPeak(peak process.Usage) {
	r.PeakSeconds, r.PeakMiB = math.Ceil(peak.Time.Seconds()*1000)/1000, math.Ceil(float64(peak.Memory)/(1<<20)*10)/10
}
