package check

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/validate"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
)

func wrongAnswers(p *mistake.Program, boards []grid.Grid) (wrong int) {
	run := p.Start()
	for i, right := range new(search.Solver).ContestAnswers(boards) {
		if run.Answer(&boards[i]) != right {
			wrong++
		}
	}
	return wrong
}

// The boards were found with a sample of each mistake's forms. This takes others too.
func TestEachMistakeLandsOnItsOwnCheck(t *testing.T) {
	for name, mistakes := range map[string]string{
		"size":          "swapped-size",
		"goal":          "stop-on-goal",
		"no-route":      "no-minus-one",
		Edge:            "edge-stops-stone index-minus-one",
		"touching":      "touching-block",
		"vanish":        "blocks-never-vanish",
		"same-way":      "never-same-way always-turn",
		OwnBoard:        "blocks-not-put-back",
		"shortest":      "first-route",
		"comes-back":    "start-not-ice never-straight-back visited-cells",
		"hammering":     "hammering",
		"ten-throws":    "limit-9",
		"eleven-throws": "limit-11 no-limit",
		"large":         "small-arrays",
	} {
		for known := range strings.FieldsSeq(mistakes) {
			forms := mistake.Named(known).Programs
			for i := 0; i < len(forms); i += 1 + len(forms)/25 {
				first := slices.IndexFunc(All, func(c Check) bool { return wrongAnswers(&forms[i], c.Boards()) >= 3 })
				if first < 0 || All[first].Name != name {
					t.Errorf("form %d of %s lands on check %d, and not on %s", i, known, first, name)
				}
			}
		}
	}
}

func TestEachCheckIsAValidFileWithItsMoments(t *testing.T) {
	for _, c := range All {
		boards := c.Boards()
		if violations, _ := validate.File(bytes.NewReader(grid.ContestFile(boards))); len(violations) > 0 || len(boards) < 6 {
			t.Errorf("%s has %d boards: %v", c.Name, len(boards), violations)
		}
		if _, found := c.Moment(&boards[0]); found != c.HasMoments() {
			t.Errorf("%s: no throw matters on %s", c.Name, boards[0].Sketch())
		}
	}
}
