package suite

import (
	"bytes"
	"context"
	"reflect"
	"slices"
	"sync"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/validate"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/suite/mistake"
)

var made = sync.OnceValue(func() []File {
	files, _ := Make(context.Background(), 1, false, func(int) {})
	return files
})

func named(name string) File {
	return made()[slices.IndexFunc(made(), func(f File) bool { return f.Name[3:] == name })]
}

func TestTheSuiteCoversWhatItSays(t *testing.T) {
	for _, f := range slices.Concat(made(), Files(2, true)) {
		if distinct := slices.Compact(slices.Clone(f.Answers)); len(distinct) < min(2, len(f.Boards)) || distinct[0] == -1 && len(f.Boards) == 1 {
			t.Errorf("%s has only the answer %d", f.Name, distinct[0])
		}
		if violations, _ := validate.File(bytes.NewReader(grid.ContestFile(f.Boards))); len(violations) > 0 {
			t.Errorf("%s: %v", f.Name, violations)
		}
	}
	for _, m := range mistake.All() {
		if !slices.Contains(named(m.Name).Catches, m.Name) {
			t.Errorf("%s is not caught by its own file", m.Name)
		}
	}
	if got := slices.Compact(slices.Sorted(slices.Values(named("every-answer").Answers))); !slices.Equal(got, []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10}) {
		t.Errorf("the answers are %v", got)
	}
	var solver search.Solver
	for name, want := range map[string]int{"eleven": 11, "no-route": 0} {
		for _, g := range named(name).Boards[:len(named(name).Boards)-1] {
			if a := solver.Solve(&g, search.Request{}); a.Throws != want {
				t.Errorf("%s: %s takes %d throws", name, g.Sketch(), a.Throws)
			}
		}
	}
	firstThrows := map[byte]bool{}
	for _, g := range named("slowest").Boards {
		if a := solver.Solve(&g, search.Request{Limit: grid.ContestLimit}); a.Status == search.Solved {
			firstThrows[a.Route[0]] = true
		}
	}
	if len(firstThrows) != 4 {
		t.Errorf("the slow boards that are won begin only with %v", firstThrows)
	}
	if work := mistake.Work(&named("slowest").Boards[0], grid.ContestLimit, 500_000); work < 500_000 {
		t.Errorf("a slowest board takes only %d throws", work)
	}
}

func TestTheLightSuiteIsLightAndCatchesAll(t *testing.T) {
	files := Files(DefaultSeed, true)
	for _, f := range files {
		if parts := split(f.Name, f.Boards); len(parts) != 1 || parts[0].Heavy {
			t.Errorf("%s is not light: it would be split into %d files", f.Name, len(parts))
		}
	}
	for i, m := range mistake.All() {
		if own := files[1+i]; !m.CaughtBy(own.Boards, own.Answers) {
			t.Errorf("%s is not caught by %s", m.Name, own.Name)
		}
	}
}

func TestAUsersHeavyBoardsAreKeptApart(t *testing.T) {
	light := grid.FromSketch("SG")
	files := split("own", []grid.Grid{light, mistake.Slowest()[0], light})
	if len(files) != 2 || len(files[0].Boards) != 2 || files[0].Heavy || !files[1].Heavy {
		t.Errorf("got %d files", len(files))
	}
}

func TestASeedRepeatsAFile(t *testing.T) {
	cases := Cases()
	for _, i := range []int{1, len(cases) - 2} {
		same, other := cases[i].Boards(cases[i].maker(1)), cases[i].Boards(cases[i].maker(2))
		if !reflect.DeepEqual(same, made()[i].Boards) || reflect.DeepEqual(same, other) {
			t.Errorf("%s does not follow its seed", cases[i].Name)
		}
	}
}
