package search

import (
	"math"
	"testing"
)

// No board small enough for a test has 2⁶⁴ routes, so this feeds the counter directly.
func TestCountsStopAtTheLargestInsteadOfWrapping(t *testing.T) {
	s := Solver{wanted: math.MaxUint64}
	s.begin(1)
	if s.found(1<<63 + 5) {
		t.Fatal("the count stopped early")
	}
	if !s.found(1<<63+5) || s.routes != math.MaxUint64 {
		t.Errorf("the count is %d", s.routes)
	}
}
