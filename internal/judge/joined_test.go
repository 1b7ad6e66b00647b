package judge

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/suite"
)

// checkBothWays grades a program with joined files and without, and returns whether it is right.
func checkBothWays(t *testing.T, o Options) bool {
	o.Files = suite.WithoutHeavy(wholeSuite())
	joined := graded(t, o)
	o.Files = slices.Clone(o.Files)
	for i := range o.Files {
		o.Files[i].MayJoin = false
	}
	apart := graded(t, o)
	outcome := func(g *Graded) string {
		return fmt.Sprint(g.IsRight(), g.FilesPassed(), g.Tally, g.worst().Verdict, g.worst().Name)
	}
	if outcome(joined) != outcome(apart) {
		t.Errorf("joined: %s\napart:  %s", outcome(joined), outcome(apart))
	}
	return joined.IsRight()
}

func TestJoiningFilesChangesNoMark(t *testing.T) {
	boardtest.Slow(t)
	for name, isRight := range map[string]bool{
		"right":                            true,
		"has room for 100 boards":          true,
		"wrong on the 100th":               false,
		"wrong if the first has no route":  false,
		"wrong if the first takes 11":      false,
		"wrong if the first is of largest": false,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if checkBothWays(t, faking(name)) != isRight {
				t.Errorf("it should be right: %v", isRight)
			}
		})
	}
}

func TestJoiningFilesChangesNoMarkOfAKnownMistake(t *testing.T) {
	boardtest.Slow(t)
	program := buildAll(t)
	for i := range mistaken {
		t.Run(fmt.Sprint(i), func(t *testing.T) {
			t.Parallel()
			checkBothWays(t, Options{Run: run.Options{TimeLimit: time.Second, Command: []string{program, fmt.Sprint(i)}}})
		})
	}
}

func TestARightProgramIsStartedFiveTimesForTheLightFiles(t *testing.T) {
	t.Parallel()
	g := graded(t, faking("right"))
	alone := 0
	for _, trial := range g.tried {
		if trial.Output != nil {
			alone++
		}
	}
	if alone != 4 || g.FilesPassed() != len(g.options.Files) {
		t.Errorf("%d files ran alone, and %d are passed", alone, g.FilesPassed())
	}
}
