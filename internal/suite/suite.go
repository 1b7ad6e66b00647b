package suite

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/mistake"
)

// A File is one made case.
type File struct {
	Name, Description string
	Boards            []grid.Grid
	Answers           []int
	Catches           []string // the mistakes that it exposes in every modelled form
}

// Make makes the whole suite, and tells progress how many files it has. The first is the sample.
func Make(ctx context.Context, seed uint64, progress func(files int)) ([]File, error) {
	cases := Cases()
	files := make([]File, len(cases))
	for i, c := range cases {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		m := NewMaker(seed, i)
		f := File{Name: fmt.Sprintf("%02d-%s", i, c.Name), Description: c.Description, Boards: c.Boards(m)}
		f.Answers = m.Answers(f.Boards)
		for _, known := range mistake.All() {
			if !c.Heavy && known.CaughtBy(f.Boards, f.Answers) {
				f.Catches = append(f.Catches, known.Name)
			}
		}
		files[i] = f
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
