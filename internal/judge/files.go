package judge

import (
	"cmp"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/suite"
)

// smallSize is a size that any array is large enough for.
const smallSize = 9

func longerSide(g grid.Grid) int { return max(g.Width, g.Height) }

func isLarge(g grid.Grid) bool { return longerSide(g) > smallSize }

// witnessFiles returns the witnesses of all known mistakes, the small boards
// apart from the large, and the smallest first: those shrink best.
func witnessFiles() [][]grid.Grid {
	var singles, series []grid.Grid
	for _, m := range mistake.All() {
		for _, file := range m.Witnesses() {
			if len(file) == 1 {
				singles = append(singles, file...)
			} else {
				series = append(series, file...)
			}
		}
	}
	slices.SortStableFunc(singles, func(a, b grid.Grid) int { return cmp.Compare(a.Width*a.Height, b.Width*b.Height) })
	small := slices.DeleteFunc(slices.Clone(singles), isLarge)
	large := slices.DeleteFunc(singles, func(g grid.Grid) bool { return longerSide(g) <= smallSize })
	var files [][]grid.Grid
	for _, boards := range [][]grid.Grid{small, series, large} {
		files = slices.AppendSeq(files, slices.Chunk(boards, grid.ContestBoards))
	}
	return files
}

// heavyWork caps the throws of a plain search on the file of slowest boards, so
// that a correct program in a slow language needs seconds for it, not minutes.
const heavyWork = 5_000_000

// boardKinds take turns to fill the random files.
var boardKinds = [2]func(*suite.Maker) grid.Grid{(*suite.Maker).Random, (*suite.Maker).Long}

// file makes the file with the given number: the user's own, the witnesses, the
// teacher's suite, and then random boards for ever. With light set, the suite is
// left out, and the random boards are light.
func (j *judge) file(number int, light bool) suite.File {
	if number < len(j.Tests) {
		return j.Tests[number]
	}
	number -= len(j.Tests)
	if number < len(j.witnesses) {
		return suite.File{Boards: j.witnesses[number]}
	}
	m, cases := suite.NewMaker(j.Seed, number), suite.Cases()
	if i := number - len(j.witnesses); i < len(cases) && !light {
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
	return suite.File{Boards: m.Several(grid.ContestBoards, boardKinds[number%2])}
}
