package suite

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"text/tabwriter"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/suite/mistake"
)

// A File is the boards that a program gets in one run.
type File struct {
	Name, Description string
	Boards            []grid.Grid
	Answers           []int
	Catches           []string // the mistakes that it exposes in every modelled form
	Heavy             bool     // a right program may run out of time or memory on it
	MayJoin           bool     // it tests only its boards, so it may share a run with other such files
}

// DefaultSeed makes the public suite, which the judge begins with. A class is marked on another.
const DefaultSeed = 1

// Files makes the whole suite, but for what its files catch. The first is the sample,
// and the heavy files come last. A light suite leaves those out.
func Files(seed uint64, light bool) []File {
	cases := slices.DeleteFunc(Cases(), func(c Case) bool { return light && c.Heavy })
	files := make([]File, len(cases))
	var threads sync.WaitGroup
	for i, c := range cases {
		threads.Go(func() {
			m := c.maker(seed)
			boards := c.Boards(m)
			files[i] = File{
				Name:        fmt.Sprintf("%02d-%s", i, c.Name),
				Description: c.Description,
				Boards:      boards,
				Answers:     m.Answers(boards),
				Heavy:       c.Heavy,
				MayJoin:     !c.Heavy && !c.alone,
			}
		})
	}
	threads.Wait()
	return files
}

// Sample returns the first file, which is the same for every seed.
func Sample() File {
	boards := sample(nil)
	return File{Boards: boards, Answers: new(Maker).Answers(boards)}
}

// Make is Files with what they catch, and tells progress how many it has done.
func Make(ctx context.Context, seed uint64, light bool, progress func(files int)) ([]File, error) {
	files := Files(seed, light)
	for i := range files {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		f := &files[i]
		for _, known := range mistake.All() {
			if !f.Heavy && known.CaughtBy(f.Boards, f.Answers) {
				f.Catches = append(f.Catches, known.Name)
			}
		}
		progress(i + 1)
	}
	return files, nil
}

// PrintCatches writes a table of the files that catch each mistake.
func PrintCatches(w io.Writer, files []File) error {
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "mistake\tits own file\tother files that catch it, by number")
	for _, known := range mistake.All() {
		own, others := "-", []string{}
		for _, f := range files {
			switch number, name, _ := strings.Cut(f.Name, "-"); {
			case !slices.Contains(f.Catches, known.Name):
			case name == known.Name:
				own = f.Name
			default:
				others = append(others, number)
			}
		}
		fmt.Fprintf(table, "%s\t%s\t%s\n", known.Name, own, cmp.Or(strings.Join(others, " "), "-"))
	}
	return table.Flush()
}

// Runs returns the boards of Files as judge and grade give them to a program. To save starts
// of slow languages, the small files of the known mistakes are joined into a few.
func Runs(seed uint64, light bool) []File {
	files := Files(seed, light)
	const first = 1 // after the sample
	end := first + len(mistake.All())
	var boards []grid.Grid
	for _, f := range files[first:end] {
		boards = append(boards, f.Boards...)
	}
	joined := split("known-mistakes", boards)
	for i := range joined {
		joined[i].Description = "Boards against known mistakes."
		joined[i].MayJoin = !joined[i].Heavy
	}
	return slices.Replace(files, first, end, joined...)
}

// Joined returns the boards of the files that may join, as one file, which is longer than the contest allows.
// A board of eleven throws leads it, since no file that runs alone begins with one.
func Joined(files []File) (boards []grid.Grid) {
	for _, f := range files {
		switch {
		case !f.MayJoin:
		case strings.HasSuffix(f.Name, elevenThrows):
			boards = slices.Concat(f.Boards, boards)
		default:
			boards = append(boards, f.Boards...)
		}
	}
	return boards
}
