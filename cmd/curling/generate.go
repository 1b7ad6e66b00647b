package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/design"
	"github.com/curling/curling/internal/words"
)

// rangeDash is the pattern for what stands between the ends of a range.
const rangeDash = `(?:-|–|\.\.)`

type generateFlags struct {
	options                                curling.GenerateOptions
	size, throws, difficulty, format, from string
	symmetry, keep                         string
	budget                                 time.Duration
	seed                                   seed
	jobs                                   jobs
}

func generateCommand() *cobra.Command {
	var f generateFlags
	cmd := &cobra.Command{
		Use:   "generate [--puzzle] (--size WxH | --from FILE) [--throws N[-M] | --difficulty A-B | --hardest]",
		Short: "Design puzzles, packs, and boards with the answer that you ask for",
		Long: `Generate --puzzle writes levels to play: each has one shortest route, and a real choice
at nearly every throw ('curling rate --help' has the terms). Without --puzzle it writes
any boards with the answer that you ask for, as for test data.

A range of throws, sizes or difficulty makes a pack, whose puzzles stand easiest first.
With only a size, it makes puzzles of a length that suits it.
If the budget runs out, it writes the boards that it has, says how near it came, and
exits with 3. Ctrl-C writes them too.

With --from it mends your own boards instead: each keeps its size, start and goal, and as
few cells change as can be found to meet the other flags. With --keep, the cells that a
picture marks stay too: it has . for a cell that may change, and # or x for one that may not.`,
		Example: `  curling generate --puzzle --size 9x9 --throws 14 --format picture
  curling generate --puzzle --size 9x9 --throws 4-20 --format picture > pack.txt
  curling generate --size 6x6-14x14 --boards 20 --symmetry any --format picture
  curling generate --from mine.txt --puzzle --throws 8-12 --format picture
  curling generate --size 20x20 --hardest --budget 10s | curling solve --limit 0`,
		Args: cobra.NoArgs,
		RunE: f.generate,
	}
	cmd.Flags().BoolVar(&f.options.Puzzle, "puzzle", false, "make only puzzles")
	cmd.Flags().StringVar(&f.size, "size", "", "width and height, as `WxH`, or a range such as 6x6-12x12")
	cmd.Flags().StringVar(&f.throws, "throws", "", "length `N` of the shortest route, or a range such as 4-20")
	cmd.Flags().BoolVar(&f.options.Hardest, "hardest", false, "spend the budget on the most difficult puzzle that can be found, or else the longest route")
	cmd.Flags().BoolVar(&f.options.Unique, "unique", false, "allow only one shortest route")
	cmd.Flags().BoolVar(&f.options.Tidy, "tidy", false, "remove every block that the answer, its uniqueness and --puzzle do not need")
	intFlag(cmd, &f.options.Boards, "boards", 0, 1, 100_000, "how many boards (default: one for each number of throws, or each size)")
	durationFlag(cmd, &f.budget, "budget", 30*time.Second, "time to spend at most; with --from, on each board")
	choiceFlag(cmd, &f.format, "format", "how to write the boards", "contest", "picture")
	choiceFlag(cmd, &f.symmetry, "symmetry", "the pattern of a puzzle's blocks: left to right, by a half turn, or either",
		"none", "mirror", "turn", "any")
	f.seed.declare(cmd)
	f.jobs.declare(cmd)
	cmd.Flags().StringVar(&f.difficulty, "difficulty", "", "make puzzles that curling rate puts in this `RANGE`, such as 4-6")
	cmd.Flags().StringVar(&f.from, "from", "", "mend the boards of `FILE` instead; - for standard input")
	cmd.Flags().StringVar(&f.keep, "keep", "", "with --from, leave the cells that the picture in `FILE` marks as they are")
	cmd.MarkFlagsOneRequired("size", "from")
	for _, pair := range [][]string{
		{"throws", "hardest"},
		{"difficulty", "hardest"},
		{"from", "hardest"},
		{"from", "size"},
		{"from", "boards"},
		{"keep", "size"},
	} {
		cmd.MarkFlagsMutuallyExclusive(pair...)
	}
	return cmd
}

// numbersIn returns the two groups of a pattern, with 0 for one that is not there.
func numbersIn(pattern, text string) (a, b int, ok bool) {
	match := regexp.MustCompile(pattern).FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	a, _ = strconv.Atoi(match[1]) // the patterns allow only what fits
	b, _ = strconv.Atoi(match[2])
	return a, b, true
}

// difficultyIn reads a range. A single number stands for half a point either way.
func difficultyIn(text string) (least, most float64, ok bool) {
	match := regexp.MustCompile(`^(\d{1,3}(?:\.\d+)?)(?:` + rangeDash + `(\d{1,3}(?:\.\d+)?))?$`).FindStringSubmatch(text)
	if match == nil {
		return 0, 0, false
	}
	least, _ = strconv.ParseFloat(match[1], 64) // the pattern allows only what fits
	if match[2] == "" {
		return max(0, least-0.5), least + 0.5, true
	}
	most, _ = strconv.ParseFloat(match[2], 64)
	return least, most, most > 0
}

func (f *generateFlags) parse(cmd *cobra.Command) error {
	o, ok := &f.options, false
	o.Seed, o.Jobs = f.seed.value(cmd), f.jobs.count()
	const size = `(\d{1,9})[xX×](\d{1,9})`
	if o.Width, o.Height, ok = numbersIn(`^`+size+`(?:`+rangeDash+size+`)?$`, f.size); !ok && f.from == "" {
		return fmt.Errorf("--size wants a width and a height, such as 8x8, or a range such as 6x6-12x12, not %q", f.size)
	}
	o.MostWidth, o.MostHeight, _ = numbersIn(rangeDash+size, f.size)
	if o.Throws, o.MostThrows, ok = numbersIn(`^\+?0*([1-9]\d{0,8})(?:`+rangeDash+`([1-9]\d{0,8}))?$`, f.throws); !ok && cmd.Flags().Changed("throws") {
		return fmt.Errorf("--throws wants a positive number or a range, such as 14 or 4-20, not %q", f.throws)
	}
	if cmd.Flags().Changed("difficulty") {
		if o.LeastDifficulty, o.MostDifficulty, ok = difficultyIn(f.difficulty); !ok {
			return fmt.Errorf("--difficulty wants a positive number or a range, such as 5 or 4-6.5, not %q", f.difficulty)
		}
		o.Puzzle = true
	}
	o.Symmetry = curling.Symmetry(f.symmetry)
	if f.from == "" {
		f.fillInDefaults(cmd)
	}
	return nil
}

// fillInDefaults chooses what the flags leave open: the count and the budget.
func (f *generateFlags) fillInDefaults(cmd *cobra.Command) {
	o := &f.options
	first := design.Frame{Width: o.Width, Height: o.Height, Symmetric: o.Symmetry != curling.NoSymmetry}
	last := first
	last.Width, last.Height = max(o.Width, o.MostWidth), max(o.Height, o.MostHeight)
	if o.Boards == 0 && o.MostThrows == 0 {
		o.Boards = 1 + max(last.Width-first.Width, last.Height-first.Height)
	} else if o.Boards == 0 {
		o.Boards = max(1, o.MostThrows-o.Throws+1)
	}
	if o.Throws == 0 && o.MostDifficulty == 0 && !o.Hardest {
		o.Puzzle = true
	}
	throws := max(o.Throws, o.MostThrows, design.UsualThrows(o.MostDifficulty))
	if o.Puzzle && last.IsCramped(throws) && !cmd.Flags().Changed("budget") {
		f.budget = design.CrampedTime
		note("puzzles of this size with over %s, or harder than those, may not exist; trying for %v, or set --budget",
			words.Count(last.QuickThrows(), "throw"), f.budget)
	}
}

func (f *generateFlags) generate(cmd *cobra.Command, _ []string) error {
	if err := f.parse(cmd); err != nil {
		return err
	}
	if f.from != "" {
		return f.mend(cmd)
	}
	o, wanted := f.options, words.Count(f.options.Boards, "board")
	line, nearest := progress.Start("generating"), 0
	o.Progress = func(boards, throws int) {
		nearest = throws
		line.Say(fmt.Sprintf("generating: %d of %s, %s reached", boards, wanted, words.Count(throws, "throw")))
	}

	endWithReader()
	ctx, stop := interruptible(cmd.Context())
	ctx, cancel := context.WithTimeout(ctx, f.budget)
	defer cancel()
	boards, err := curling.Generate(ctx, o)
	err = stop(err)
	line.Stop()
	if len(boards) > 0 {
		if err := f.write(boards); err != nil {
			return err
		}
		switch {
		case o.Hardest && o.Puzzle:
			rating, _ := curling.Rate(cmd.Context(), boards[0], curling.Options{}) // it was solved before
			note("the hardest puzzle found has difficulty %.1f, and takes %s", rating.Difficulty, words.Count(rating.Throws, "throw"))
		case o.Hardest:
			note("the longest route found takes %s", words.Count(nearest, "throw"))
		case !cmd.Flags().Changed("seed") && progress.IsTerminal(os.Stderr):
			note("--seed %d gives this again", o.Seed)
		}
	}
	switch {
	case errors.Is(err, interrupted):
		note("interrupted: wrote %d of %s", len(boards), wanted)
	case errors.As(err, new(*curling.ShortfallError)):
		note("the budget of %v ran out: %v", f.budget, err)
		return undecided
	}
	return err
}

func (f *generateFlags) outputFormat() curling.Format {
	if f.format == "picture" {
		return curling.Picture
	}
	return curling.Contest
}

// write gives the levels of a pack titles. Pictures of packs and of puzzles end
// in a blank line, so that files of them can be joined.
func (f *generateFlags) write(boards []curling.Board) error {
	o, format := f.options, f.outputFormat()
	isPack := o.MostThrows > 0 || o.MostWidth > 0 || o.MostDifficulty > 0 && o.Boards > 1
	out := bufio.NewWriter(os.Stdout)
	writer := curling.NewWriter(out, format)
	for i, b := range boards {
		level := curling.Level{Board: b}
		if isPack {
			level.Title = fmt.Sprint("Level ", i+1)
		}
		if err := writer.WriteLevel(level); err != nil {
			return err
		}
	}
	if format == curling.Picture && f.options.Puzzle && !isPack {
		fmt.Fprintln(out)
	}
	return errors.Join(writer.Close(), out.Flush())
}
