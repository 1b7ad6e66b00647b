package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/draw"
	"github.com/curling/curling/internal/progress"
)

const maxBoardsInSVG = 1000

type showFlags struct {
	limit, only    int
	timeout        time.Duration
	replay, svg    string
	steps, animate bool

	replaying bool
	scenes    []draw.Scene // for the SVG
	code      exitCode
}

func showCommand() *cobra.Command {
	var f showFlags
	cmd := &cobra.Command{
		Use:   "show [FILE...]",
		Short: "Draw boards with their routes",
		Long: `Show draws each board with its shortest route, or with the route given to --replay.
An illegal throw is named, and the exit code is then 1.

The marks: ` + draw.Legend + ".",
		Example: `  curling show boards.txt
  curling show --board 2 --replay DRU --steps boards.txt
  curling generate --size 8x8 --throws 12 | curling show --svg level.svg --animate`,
		RunE: f.show,
	}
	limitFlag(cmd, &f.limit, 0)
	timeoutFlag(cmd, &f.timeout)
	intFlag(cmd, &f.only, "board", 0, 1, 1<<31-1, "draw only this board, counted from 1")
	cmd.Flags().StringVar(&f.replay, "replay", "", "draw this route of `LETTERS` (D, L, R, U) instead")
	cmd.Flags().BoolVar(&f.steps, "steps", false, "draw a frame for each throw")
	cmd.Flags().StringVar(&f.svg, "svg", "", "write a picture to `FILE` instead; - for standard output")
	cmd.Flags().BoolVar(&f.animate, "animate", false, "make the stone slide in the picture")
	cmd.MarkFlagsMutuallyExclusive("steps", "svg")
	return cmd
}

var errEnough = errors.New("the board that was asked for is drawn")

func (f *showFlags) show(cmd *cobra.Command, files []string) error {
	f.replaying = cmd.Flags().Changed("replay")
	f.replay = strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(f.replay, ",", " ")), ""))
	if stray := strings.Trim(f.replay, "DLRU"); stray != "" {
		return fmt.Errorf("--replay takes the letters D, L, R and U, not %.1q", stray)
	}
	if f.animate && f.svg == "" {
		return errors.New("--animate needs --svg FILE")
	}
	if f.svg == "" {
		endWithReader()
	}
	number := 0
	err := eachBoard(files, func(b curling.Board) error {
		if number++; f.only != 0 && number != f.only {
			return nil
		}
		if err := f.draw(f.scene(cmd.Context(), b), number); err != nil || f.only == 0 {
			return err
		}
		return errEnough
	})
	switch {
	case err != nil && !errors.Is(err, errEnough):
		return err
	case number < f.only || number == 0 && f.svg != "":
		return fmt.Errorf("there is no board %d: the input has %d", max(f.only, 1), number)
	case f.svg != "":
		if err := writeFile(f.svg, draw.SVG(f.scenes, f.animate)); err != nil {
			return err
		}
	}
	if f.code != 0 {
		return f.code
	}
	return nil
}

func (f *showFlags) scene(ctx context.Context, b curling.Board) draw.Scene {
	if f.replaying {
		scene := draw.Replayed(b, curling.Route(f.replay), f.limit)
		if scene.Illegal != nil {
			f.code = negative
		}
		return scene
	}
	if f.timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, f.timeout)
		defer cancel()
	}
	defer progress.Start(func() string { return "solving" }).Stop()
	result, err := curling.Solve(ctx, b, curling.Options{Limit: f.limit})
	if err != nil {
		f.code = undecided
	}
	return draw.Solved(b, result, f.limit)
}

func (f *showFlags) draw(scene draw.Scene, number int) error {
	scene.Caption = fmt.Sprintf("Board %d: %s", number, scene.Caption)
	if f.svg != "" {
		if f.scenes = append(f.scenes, scene); len(f.scenes) > maxBoardsInSVG {
			return fmt.Errorf("a picture holds at most %d boards; pick one with --board", maxBoardsInSVG)
		}
		if scene.Illegal != nil || scene.Undecided {
			note("%s", scene.Caption)
		}
		return nil
	}
	out := bufio.NewWriter(color.Output)
	if f.only == 0 && number > 1 {
		fmt.Fprintln(out)
	}
	scene.Print(out, f.steps, !color.NoColor)
	return out.Flush()
}
