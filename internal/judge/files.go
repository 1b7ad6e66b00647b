package judge

import (
	"sync"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite"
	"github.com/curling/curling/internal/suite/mistake"
)

// heavyWork caps the throws of a plain search on the file of slowest boards, so
// that a correct program in a slow language needs seconds for it, not minutes.
const heavyWork = 5_000_000

var witnesses = sync.OnceValue(mistake.WitnessFiles)

// file makes the file with the given number: the user's own, the witnesses, the
// teacher's suite, and then random boards for ever. With light set, the suite is
// left out, and the random boards are light.
func (j *Judged) file(number int, light bool) suite.File {
	if number < len(j.options.Tests) {
		return j.options.Tests[number]
	}
	number -= len(j.options.Tests)
	if number < len(witnesses()) {
		return suite.File{Boards: witnesses()[number]}
	}
	m, cases := suite.NewMaker(j.options.Explain.Seed, suite.ForHunt, number), suite.Cases()
	if i := number - len(witnesses()); i < len(cases) && !light {
		boards := cases[i].Boards(m)
		for n, work := 0, 0; cases[i].Heavy && n < len(boards); n++ {
			work += mistake.Work(&boards[n], grid.ContestLimit, heavyWork)
			if work >= heavyWork {
				boards = boards[:n+1]
			}
		}
		return suite.File{Boards: boards}
	}
	m.MaxSize, m.Light = []int{6, 9, 12, 20, 20}[m.IntN(5)], light
	return suite.File{Boards: m.Several(grid.ContestBoards, suite.MixedKinds[number%2])}
}
