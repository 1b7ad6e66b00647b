package mistake

import (
	"cmp"
	_ "embed"
	"encoding/binary"
	"maps"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
)

//go:generate go run ./findwitnesses
//go:generate go run ./findwitnesses slowest.txt
//go:generate go run ./findwitnesses aliased.txt

// witnesses has a line for each witness: a mistake's name, and its boards as sketches.
//
//go:embed witnesses.txt
var witnesses string

// Witnesses returns small files, smallest first, such that each of the mistake's
// programs fails several. A file is one board unless the mistake needs more.
func (m *Mistake) Witnesses() (files [][]grid.Grid) {
	for line := range strings.Lines(witnesses) {
		if name, boards, _ := strings.Cut(line, " "); name == m.Name {
			files = append(files, fromSketches(boards))
		}
	}
	return files
}

//go:embed slowest.txt
var slowest string

//go:embed aliased.txt
var aliased string

// Aliased returns boards of 20×20 on which a memo that keeps gaps in 64 bits goes wrong.
func Aliased() []grid.Grid { return fromSketches(aliased) }

// Slowest returns the boards on which a plain search works longest, as far as hill climbing has
// found. The first has one route, of 10 throws. The others have no route.
func Slowest() []grid.Grid { return fromSketches(slowest) }

func fromSketches(text string) (boards []grid.Grid) {
	for sketch := range strings.FieldsSeq(text) {
		boards = append(boards, grid.FromSketch(sketch))
	}
	return boards
}

// CaughtBy reports whether every one of the mistake's programs fails the file.
func (m *Mistake) CaughtBy(boards []grid.Grid, answers []int) bool {
	last := 0 // a board that one form fails on is the best bet against the next
	for i := range m.Programs {
		p := &m.Programs[i]
		if !p.Remembers() && p.Fails(boards[last:last+1], answers[last:]) {
			continue
		}
		if last = p.firstFailure(boards, answers); last < 0 {
			return false
		}
	}
	return true
}

// LookAlikes returns two programs of different mistakes that answer the boards
// alike, with the name of the first one's mistake, or nil if there are none. It
// looks at one program in every so many.
func LookAlikes(boards []grid.Grid, every int) (name string, p, q *Program) {
	seen := map[string]*Program{}
	for _, m := range All() {
		own := map[string]*Program{}
		for i := 0; i < len(m.Programs); i += every {
			run, answers := m.Programs[i].Start(), []byte{}
			for j := range boards {
				answers = binary.AppendVarint(answers, int64(run.Answer(&boards[j])))
			}
			if other := seen[string(answers)]; other != nil {
				return m.Name, &m.Programs[i], other
			}
			own[string(answers)] = &m.Programs[i]
		}
		maps.Copy(seen, own)
	}
	return "", nil, nil
}

// IsLight reports whether even a search with no pruning and no limit is soon
// done with the board, so that slow programs answer it too.
func IsLight(g *grid.Grid) bool {
	const most = 3000
	return Work(g, 200, most) < most
}

// SmallSize is a size that any array is large enough for.
const SmallSize = 9

// IsLarge reports whether a side of the board is over that size.
func IsLarge(g grid.Grid) bool { return max(g.Width, g.Height) > SmallSize }

// WitnessFiles returns the witnesses of all known mistakes, the small boards
// apart from the large, and the smallest first: those shrink best.
func WitnessFiles() [][]grid.Grid {
	var singles, series []grid.Grid
	for _, m := range All() {
		for _, file := range m.Witnesses() {
			if len(file) == 1 {
				singles = append(singles, file...)
			} else {
				series = append(series, file...)
			}
		}
	}
	slices.SortStableFunc(singles, func(a, b grid.Grid) int { return cmp.Compare(a.Width*a.Height, b.Width*b.Height) })
	small := slices.DeleteFunc(slices.Clone(singles), IsLarge)
	large := slices.DeleteFunc(singles, func(g grid.Grid) bool { return !IsLarge(g) })
	var files [][]grid.Grid
	for _, boards := range [][]grid.Grid{small, series, large} {
		files = slices.AppendSeq(files, slices.Chunk(boards, grid.ContestBoards))
	}
	return files
}
