package judge

import (
	"cmp"
	"slices"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/mistake"
	"github.com/curling/curling/internal/suite"
)

// smallSize is a size that any array is large enough for.
const smallSize = 9

func longerSide(g grid.Grid) int { return max(g.Width, g.Height) }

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
	small := slices.DeleteFunc(slices.Clone(singles), func(g grid.Grid) bool { return longerSide(g) > smallSize })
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

// file makes the file with the given number: the witnesses, the teacher's suite,
// and then random boards for ever. With light set, it has only light boards.
func (j *judge) file(number int, light bool) []grid.Grid {
	if number < len(j.witnesses) {
		return j.witnesses[number]
	}
	m := suite.NewMaker(j.Seed, number)
	if i := number - len(j.witnesses); i < len(j.cases) && !light {
		boards := j.cases[i].Boards(m)
		for n, work := 0, 0; j.cases[i].Heavy && n < len(boards); n++ {
			if work += mistake.Work(&boards[n], grid.ContestLimit, heavyWork); work >= heavyWork {
				return boards[:n+1]
			}
		}
		return boards
	}
	m.MaxSize = []int{6, 9, 12, 20, 20}[m.IntN(5)]
	board := boardKinds[number%2]
	if light {
		board = lightOnly(board)
	}
	return m.Several(grid.ContestBoards, board)
}

func lightOnly(board func(*suite.Maker) grid.Grid) func(*suite.Maker) grid.Grid {
	return func(m *suite.Maker) grid.Grid {
		for {
			if g := board(m); mistake.IsLight(&g) {
				return g
			}
		}
	}
}
