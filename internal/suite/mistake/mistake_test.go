package mistake

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

func TestTheHarmlessSwitchesAreHarmless(t *testing.T) {
	rng, programs := rand.New(rand.NewPCG(1, 1)), inEveryOrder(withEveryCutoff(Program{})...)
	var solver search.Solver
	for _, p := range programs {
		boards := []grid.Grid{grid.RandomContest(rng, 20, 0.1, 0.6), grid.RandomContest(rng, 8, 0.2, 0.5)}
		if p.Fails(boards, solver.ContestAnswers(boards)) {
			t.Fatalf("%+v is wrong on\n%s", p, grid.ContestFile(boards))
		}
	}
}

func TestWitnessesExposeEveryProgram(t *testing.T) {
	var solver search.Solver
	for _, m := range All() {
		if boards := slices.Concat(m.Witnesses()...); !m.CaughtBy(boards, solver.ContestAnswers(boards)) {
			t.Errorf("%s: run go generate", m.Name)
		}
	}
}

func TestWitnessesTellTheMistakesApart(t *testing.T) {
	var boards []grid.Grid
	for _, m := range All() {
		boards = append(boards, slices.Concat(m.Witnesses()...)...)
	}
	if name, p, q := LookAlikes(boards, 23); p != nil {
		t.Errorf("%s: %+v answers as %+v does", name, p, q)
	}
}

var update = flag.Bool("update", false, "rewrite docs/mistakes.md")

func TestTheDocsListTheMistakes(t *testing.T) {
	const path, marker = "../../../docs/mistakes.md", "<!-- Below here: go test ./internal/suite/mistake -update -->\n"
	var solver search.Solver
	var table strings.Builder
	table.WriteString("\n| name | the judge's sentence | example | right | wrong |\n|---|---|---|---|---|\n")
	for _, m := range All() {
		p, witnesses := &m.Programs[0], m.Witnesses()
		boards := witnesses[slices.IndexFunc(witnesses, func(f []grid.Grid) bool { return p.Fails(f, solver.ContestAnswers(f)) })]
		run, wrong, sketches := p.Start(), 0, []string{}
		for _, g := range boards {
			wrong, sketches = run.Answer(&g), append(sketches, "`"+g.Sketch()+"`")
		}
		fmt.Fprintf(&table, "| `%s` | %s | %s | %d | %d |\n", m.Name, m.Sentence, strings.Join(sketches, " then "), solver.ContestAnswers(boards)[len(boards)-1], wrong)
	}
	page, err := os.ReadFile(path)
	head, rest, _ := strings.Cut(strings.ReplaceAll(string(page), "\r\n", "\n"), marker)
	if *update {
		err = os.WriteFile(path, []byte(head+marker+table.String()), 0o666)
	} else if rest != table.String() {
		t.Error("the page is out of date: run this test with -update")
	}
	if err != nil {
		t.Fatal(err)
	}
}
