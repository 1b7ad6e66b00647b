package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/words"
)

// mend is generate --from. A board that cannot be mended is written as it was.
func (f *generateFlags) mend(cmd *cobra.Command) error {
	if o := f.options; !o.Puzzle && !o.Unique && !o.Tidy && o.Throws == 0 && o.Symmetry == curling.NoSymmetry {
		return errors.New("--from needs something to meet: " +
			"--puzzle, --unique, --throws, --difficulty, --symmetry or --tidy")
	}
	var all []curling.Level
	for level, err := range levels([]string{f.from}) {
		if err != nil {
			return err
		}
		all = append(all, level)
	}
	kept, err := readKept(f.keep, all)
	if err != nil {
		return err
	}
	endWithReader()
	ctx, stop := interruptible(cmd.Context())
	writer, code := curling.NewWriter(os.Stdout, f.outputFormat()), exitCode(0)
	for i, level := range all {
		f.options.Keep = kept[i]
		mended, err := f.mendOne(ctx, level.Board)
		left := "left as it was"
		if mended != level.Board {
			left = fmt.Sprintf("tidied only in part, from %d blocks to %d", len(level.Board.Blocks()), len(mended.Blocks()))
		}
		switch {
		case ctx.Err() != nil && err != nil:
			note("board %d: interrupted, and %s", i+1, left)
		case errors.Is(err, context.DeadlineExceeded) && mended == level.Board && len(kept[i]) > 0:
			const sentence = "board %d: no mend that leaves the kept cells was found in %v, though one may exist; " +
				"it is left as it was. Keep fewer cells, or allow a range of --throws"
			note(sentence, i+1, f.budget)
			code = max(code, undecided)
		case errors.Is(err, context.DeadlineExceeded):
			note("board %d: the budget of %v ran out; it is %s", i+1, f.budget, left)
			code = max(code, undecided)
		case err != nil:
			note("board %d: %v; it is left as it was", i+1, err)
			code = badInput
		default:
			note("board %d: %s", i+1, changes(level.Board, mended, f.options))
		}
		if err := writer.WriteLevel(curling.Level{Title: level.Title, Board: mended}); err != nil {
			return stop(err)
		}
	}
	if err := writer.Close(); err != nil {
		return stop(err)
	}
	return stop(code.orNil())
}

func (f *generateFlags) mendOne(ctx context.Context, b curling.Board) (curling.Board, error) {
	ctx, cancel := context.WithTimeout(ctx, f.budget)
	defer cancel()
	defer progress.Start("mending").Stop()
	return curling.Mend(ctx, b, f.options)
}

// changes words the cells in which a mended board differs.
func changes(before, after curling.Board, o curling.GenerateOptions) string {
	var cells []string
	for i := range before.Width() * before.Height() {
		if p := (curling.Point{X: i % before.Width(), Y: i / before.Width()}); before.Block(p) != after.Block(p) {
			what := map[bool]string{true: "a block", false: "ice"}[after.Block(p)]
			cells = append(cells, fmt.Sprintf("row %d, column %d is now %s", p.Y+1, p.X+1, what))
		}
	}
	if cells == nil {
		return "unchanged, since it meets the request"
	}
	if o.Throws == 0 || o.MostThrows > 0 { // only then is the length not known
		r, _ := curling.Solve(context.Background(), after, curling.Options{}) // mending has shown that this ends
		o.Throws = r.Throws
	}
	takes := "it takes " + words.Count(o.Throws, "throw")
	if o.Throws < 0 {
		takes = "it has no route"
	}
	return fmt.Sprintf("changed %s, and %s: %s", words.Count(len(cells), "cell"), takes, strings.Join(cells, "; "))
}
