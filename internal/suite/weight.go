package suite

import (
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite/mistake"
)

// A mark is for right answers, so it is given on light files: those that even a Python program
// with no pruning, which copies the whole board at each throw, finishes with a wide margin.
// The measure is the throws that a search with no pruning tries.
//
// What takes the time is the file, so that has the limit. A drawn board gets its even share of a
// full file, since another can be drawn in its place. A user's own board cannot be replaced, and
// should count for the mark, so it may take 15 shares: split then puts fewer boards in its file.
const (
	lightFileThrows  = 20_000
	lightBoardThrows = lightFileThrows / grid.ContestBoards // the most for a board that is drawn
	heavyBoardThrows = 15 * lightBoardThrows                // the most for any other that counts as light
)

// allows reports whether a drawn board is as light as is wanted.
func (m *Maker) allows(g *grid.Grid) bool {
	if !m.Light {
		return true
	}
	return mistake.Work(g, grid.ContestLimit, lightBoardThrows) < lightBoardThrows && mistake.IsLight(g)
}

// split deals a user's boards into valid contest files, in order: light ones, and then heavy ones.
func split(name string, boards []grid.Grid) (files []File) {
	var heavy []grid.Grid
	throwsInFile := 0
	for _, g := range boards {
		throws := mistake.Work(&g, grid.ContestLimit, heavyBoardThrows)
		if throws == heavyBoardThrows {
			heavy = append(heavy, g)
			continue
		}
		throwsInFile += throws
		if files == nil || throwsInFile > lightFileThrows || len(files[len(files)-1].Boards) == grid.ContestBoards {
			files = append(files, File{Name: name})
			throwsInFile = throws
		}
		last := &files[len(files)-1]
		last.Boards = append(last.Boards, g)
	}
	for some := range slices.Chunk(heavy, grid.ContestBoards) {
		files = append(files, File{Name: name, Boards: some, Heavy: true})
	}
	return files
}

// WithoutHeavy returns only the light files.
func WithoutHeavy(files []File) []File {
	return slices.DeleteFunc(slices.Clone(files), func(f File) bool { return f.Heavy })
}
