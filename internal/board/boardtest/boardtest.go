// Package boardtest gives tests their boards, and the plain search that every
// fast one is held to.
package boardtest

import (
	"flag"
	"math/rand/v2"
	"os"
	"os/exec"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// A Truth is what the plain search found. Throws is -1 if there is no route.
type Truth struct {
	Throws int
	Route  string
	Routes uint64
}

// Search is a breadth-first search over whole positions, with no pruning. It
// gives up, with ok false, once it has seen more than most positions.
func Search(g *grid.Grid, limit, most int) (truth Truth, ok bool) {
	type visit struct {
		board  grid.Grid
		route  string // the alphabetically first that leads here
		routes uint64
	}
	level := []visit{{*g, "", 1}}
	for throws := 1; len(level) > 0 && (limit == 0 || throws <= limit); throws++ {
		if most -= len(level); most < 0 {
			return Truth{}, false
		}
		var next []visit
		seen := map[grid.Grid]int{} // every throw breaks a block, so levels share no position
		for _, v := range level {
			for _, d := range rules.Directions {
				throw, err := rules.Slide(&v.board, d)
				if err != nil {
					continue
				}
				after := v.board
				throw.Make(&after)
				if throw.Won {
					if truth.Routes == 0 {
						truth.Throws, truth.Route = throws, v.route+string(d)
					}
					truth.Routes += v.routes
				} else if i, known := seen[after]; known {
					next[i].routes += v.routes
				} else {
					seen[after], next = len(next), append(next, visit{after, v.route + string(d), v.routes})
				}
			}
		}
		if level = next; truth.Routes > 0 {
			return truth, true
		}
	}
	return Truth{Throws: -1}, true
}

// Draw returns a random board of up to size×size. Sizes and densities are spread
// evenly, where rapid alone would favour boards too small to need a second throw.
func Draw(t *rapid.T, size int) grid.Grid {
	rng := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), rapid.Uint64().Draw(t, "stream")))
	g := grid.RandomContest(rng, size, 0.05, 0.65)
	if rng.IntN(2) == 0 {
		g = g.Transpose()
	}
	t.Logf("board:\n%s", g.AppendPicture(nil))
	return g
}

// Main runs a package's tests with rapid seeded, unless flags say otherwise.
func Main(m *testing.M, checks string) {
	for name, value := range map[string]string{"rapid.seed": "3009", "rapid.checks": checks, "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

// Tangled returns a board with a long route and many choices, which the plain
// search can still finish within so many positions. It climbs there from a random one.
func Tangled(rng *rand.Rand, most int) (grid.Grid, Truth) {
	best, truth := grid.Random(rng, 6+rng.IntN(5), 6+rng.IntN(5), 0.45), Truth{}
	for step := 0; step < 60 || truth.Throws < 1; step++ {
		g := best
		g.FlipIfFree(g.RandomPoint(rng))
		if truth.Throws < 1 {
			g = grid.Random(rng, g.Width, g.Height, 0.45)
		}
		if t, ok := Search(&g, 0, most); ok && t.Throws >= truth.Throws {
			best, truth = g, t
		}
	}
	return best, truth
}

// Hard is a picture on which the quick engine gives up, and whose route takes the
// deep one thousands of nodes.
const Hard = "#####.###\n..##.S##.\n##.###.#G\n#...#..##\n#.#####..\n###.#...#\n###.#..##\n#.#######\n#.###....\n"

// Parse reads a picture that is known to be good.
func Parse(picture string) grid.Grid {
	return grid.FromSketch(strings.Join(strings.Fields(picture), "/"))
}

// Need returns the path of a program. Without it the test is skipped, since the
// tests must pass with Go alone; but CI has to have them all.
func Need(t *testing.T, program string) string {
	path, err := exec.LookPath(program)
	if err != nil && os.Getenv("CURLING_NEED_ALL") != "" {
		t.Fatal(err)
	} else if err != nil {
		t.Skip(err)
	}
	return path
}

// Slow skips a test that is slow by nature, unless CURLING_SLOW is set, as it is in CI.
func Slow(t *testing.T) {
	if os.Getenv("CURLING_SLOW") == "" {
		t.Skip("set CURLING_SLOW=1 to run it")
	}
}
