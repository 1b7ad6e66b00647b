package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"github.com/fatih/color"
	"github.com/spf13/cobra"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/cli/outfile"
	"github.com/curling/curling/internal/cli/progress"
	"github.com/curling/curling/internal/play/worksheet"
)

const maxBoardsInFile = worksheet.MostBoards

type showFlags struct {
	limit, only            int
	timeout                time.Duration
	replay, svg, worksheet string
	title                  string
	steps, animate         bool

	replaying bool
	scenes    []curling.Scene // for the file
	exercises []worksheet.Exercise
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
  curling show --worksheet sheet.html pack.txt
  curling generate --puzzle --size 8x8 --throws 12 | curling show --svg level.svg --animate`,
		RunE: f.show,
	}
	limitFlag(cmd, &f.limit, 0)
	timeoutFlag(cmd, &f.timeout)
	intFlag(cmd, &f.only, "board", 0, 1, 1<<31-1, "draw only this board, counted from 1")
	cmd.Flags().StringVar(&f.replay, "replay", "", "draw this route of `LETTERS` (D, L, R, U) instead")
	cmd.Flags().BoolVar(&f.steps, "steps", false, "draw a frame for each throw")
	cmd.Flags().StringVar(&f.svg, "svg", "", "write a picture to `FILE` instead; - for standard output")
	cmd.Flags().BoolVar(&f.animate, "animate", false, "make the stone slide in the picture")
	cmd.Flags().StringVar(&f.worksheet, "worksheet", "", "write a page to print, with the answers apart, to the HTML `FILE` instead")
	cmd.Flags().StringVar(&f.title, "title", "", "the worksheet's `TITLE` (default: the name of the file)")
	cmd.MarkFlagsMutuallyExclusive("steps", "svg", "worksheet")
	cmd.MarkFlagsMutuallyExclusive("replay", "worksheet")
	return cmd
}

func (f *showFlags) check(cmd *cobra.Command, files []string) error {
	f.replaying = cmd.Flags().Changed("replay")
	f.replay = strings.ToUpper(strings.Join(strings.Fields(strings.ReplaceAll(f.replay, ",", " ")), ""))
	if stray := strings.Trim(f.replay, "DLRU"); stray != "" {
		return fmt.Errorf("--replay takes the letters D, L, R and U, not %.1q", stray)
	}
	if f.animate && f.svg == "" {
		return errors.New("--animate needs --svg FILE")
	}
	if f.title == "" && len(files) == 1 && files[0] != "-" {
		f.title = strings.TrimSuffix(filepath.Base(files[0]), filepath.Ext(files[0]))
	}
	if f.output() != "" {
		return outfile.Check(f.output(), orStandardInput(files)...)
	}
	endWithReader()
	return nil
}

// output returns the file to write once all boards are read, if there is one.
func (f *showFlags) output() string { return cmp.Or(f.svg, f.worksheet) }

func (f *showFlags) write(w io.Writer) error {
	if f.svg != "" {
		return curling.WriteSVG(w, curling.SVGOptions{Animate: f.animate}, f.scenes...)
	}
	return worksheet.Write(w, f.title, f.exercises, f.limit)
}

func (f *showFlags) show(cmd *cobra.Command, files []string) error {
	if err := f.check(cmd, files); err != nil {
		return err
	}
	number := 0
	for level, err := range levels(files) {
		number++
		if err == nil && (f.only == 0 || number == f.only) {
			err = f.draw(cmd.Context(), level, number)
		}
		if err != nil {
			return err
		}
		if number == f.only {
			break
		}
	}
	if number < f.only || number == 0 && f.output() != "" {
		return fmt.Errorf("there is no board %d: the input has %d", max(f.only, 1), number)
	}
	if f.output() != "" {
		if err := writeFile(cmd.Context(), f.output(), f.write); err != nil {
			return err
		}
	}
	return f.code.orNil()
}

// scene returns a board's scene, and the exit code that it calls for.
func (f *showFlags) scene(ctx context.Context, level curling.Level, number int) (curling.Scene, exitCode) {
	b := level.Board
	if f.replaying {
		scene, err := curling.NewScene(b, curling.Route(f.replay), f.limit)
		scene.Caption = cmp.Or(scene.Caption, "the goal is not reached after 0 throws")
		if err != nil {
			return scene, negative
		}
		return scene, 0
	}
	ctx, cancel := withTimeout(ctx, f.timeout)
	defer cancel()
	defer progress.Start("solving").Stop()
	result, err := curling.Solve(ctx, b, curling.Options{Limit: f.limit})
	if f.worksheet != "" {
		f.exercises = append(f.exercises, worksheet.Exercise{Level: level, Number: number, Result: result})
	}
	if err != nil {
		return result.Scene(b, f.limit), undecided
	}
	return result.Scene(b, f.limit), 0
}

func (f *showFlags) draw(ctx context.Context, level curling.Level, number int) error {
	if len(f.scenes) == maxBoardsInFile {
		return fmt.Errorf("a picture or a worksheet holds at most %d boards; pick one with --board", maxBoardsInFile)
	}
	scene, code := f.scene(ctx, level, number)
	scene.Title, scene.Caption = level.Title, fmt.Sprintf("Board %d: %s", number, scene.Caption)
	if f.replaying && f.replay == "" && f.svg != "" {
		scene.Caption = "" // the bare level
	}
	f.code = max(f.code, code)
	if f.output() != "" {
		f.scenes = append(f.scenes, scene)
		if code != 0 {
			note("%s", scene.Caption)
		}
		return nil
	}
	if f.only == 0 && number > 1 {
		fmt.Println()
	}
	return scene.WriteText(color.Output, curling.TextOptions{Steps: f.steps, Colour: !color.NoColor})
}
