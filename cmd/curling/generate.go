package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strconv"
	"time"

	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/progress"
	"github.com/curling/curling/internal/words"
)

type generateFlags struct {
	options      curling.GenerateOptions
	size, format string
	budget       time.Duration
	seed         seed
	jobs         jobs
}

func generateCommand() *cobra.Command {
	var f generateFlags
	cmd := &cobra.Command{
		Use:   "generate --size WxH (--throws N | --hardest)",
		Short: "Design boards with the answer that you ask for",
		Long: `Generate writes distinct boards whose shortest route takes exactly N throws, or the
longest that it can find. If the budget runs out first, it writes the boards that it
has, says how near it came, and exits with 3. Ctrl-C writes them too.`,
		Example: `  curling generate --size 8x8 --throws 12 --unique --tidy --format picture
  curling generate --size 20x20 --hardest --budget 10s | curling solve --limit 0`,
		Args: cobra.NoArgs,
		RunE: f.generate,
	}
	cmd.Flags().StringVar(&f.size, "size", "", "width and height, as `WxH`")
	intFlag(cmd, &f.options.Throws, "throws", 0, 1, 1<<31-1, "length of the shortest route")
	cmd.Flags().BoolVar(&f.options.Hardest, "hardest", false, "spend the budget on the longest route instead")
	cmd.Flags().BoolVar(&f.options.Unique, "unique", false, "allow only one shortest route")
	cmd.Flags().BoolVar(&f.options.Tidy, "tidy", false, "remove every block that changes neither the answer nor its uniqueness")
	intFlag(cmd, &f.options.Boards, "boards", 1, 1, 100_000, "how many boards")
	durationFlag(cmd, &f.budget, "budget", 30*time.Second, "time to spend at most")
	choiceFlag(cmd, &f.format, "format", "how to write the boards", "contest", "picture")
	f.seed.declare(cmd)
	f.jobs.declare(cmd)
	cobra.CheckErr(cmd.MarkFlagRequired("size"))
	cmd.MarkFlagsOneRequired("throws", "hardest")
	cmd.MarkFlagsMutuallyExclusive("throws", "hardest")
	return cmd
}

func (f *generateFlags) generate(cmd *cobra.Command, _ []string) error {
	o := f.options
	size := regexp.MustCompile(`^(\d{1,9})[xX×](\d{1,9})$`).FindStringSubmatch(f.size)
	if size == nil {
		return fmt.Errorf("--size wants a width and a height, such as 8x8, not %q", f.size)
	}
	o.Width, _ = strconv.Atoi(size[1]) // the pattern allows only what fits
	o.Height, _ = strconv.Atoi(size[2])
	o.Seed, o.Jobs = f.seed.value(cmd), f.jobs.count()
	line, nearest := progress.Start("generating"), 0
	o.Progress = func(boards, throws int) {
		nearest = throws
		line.Say(fmt.Sprintf("generating: %d of %s, %s reached", boards, words.Count(o.Boards, "board"), words.Count(throws, "throw")))
	}

	endWithReader()
	ctx, stop := interruptible(cmd.Context())
	ctx, cancel := context.WithTimeout(ctx, f.budget)
	defer cancel()
	boards, err := curling.Generate(ctx, o)
	err = stop(err)
	line.Stop()
	if len(boards) > 0 {
		format := map[string]curling.Format{"contest": curling.Contest, "picture": curling.Picture}[f.format]
		if err := curling.Write(os.Stdout, format, boards...); err != nil {
			return err
		}
		if o.Hardest {
			note("the longest route takes %s", words.Count(nearest, "throw"))
		} else if !cmd.Flags().Changed("seed") && progress.IsTerminal(os.Stderr) {
			note("--seed %d gives this again", o.Seed)
		}
	}
	if errors.Is(err, interrupted) {
		note("interrupted: wrote %d of %s", len(boards), words.Count(o.Boards, "board"))
	}
	if errors.As(err, new(*curling.ShortfallError)) {
		note("the budget of %v ran out: %v", f.budget, err)
		return undecided
	}
	return err
}
