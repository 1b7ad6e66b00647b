package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/play"
	"github.com/curling/curling/internal/play/api"
	"github.com/curling/curling/internal/play/workfile"
)

const usualPort = 3009

func playCommand() *cobra.Command {
	var game play.Game
	var port int
	var noOpen bool
	var workPath string
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play and edit levels in the browser",
		Long: `Play serves the game to this machine alone, prints its address and opens the browser.
The levels are the boards of FILE, a built-in ladder, and new ones on request.
Wins, games and packs are kept in one file, whatever the port and the browser.
Ctrl-C ends it. For a game that others can open, paste the levels into curling.html,
and save them there as a game.`,
		Example: `  curling play
  curling generate --puzzle --size 9x9 --throws 4-20 --format picture | curling play -`,
		Args: cobra.MaximumNArgs(1),
		RunE: func(cmd *cobra.Command, files []string) error {
			if len(files) > 0 {
				own, err := api.Collect(levels(files))
				if err != nil {
					return err
				}
				game.Packs = []play.Pack{{Name: "From the file", Levels: own}}
			}
			game.Packs = append(game.Packs, play.BuiltIn()...)
			work, err := openWork(cmd.Context(), workPath)
			if err != nil {
				return err
			}
			listener, err := play.Listen(port)
			if err != nil && !cmd.Flags().Changed("port") {
				note("port %d is taken; using another", port)
				listener, err = play.Listen(0)
			}
			if err != nil {
				return fmt.Errorf("%w; --port 0 takes any free port", err)
			}
			address := fmt.Sprintf("http://%s/", listener.Addr())
			fmt.Println(address)
			if !noOpen {
				go openBrowser(address)
			}
			return game.Serve(listener, work)
		},
	}
	intFlag(cmd, &port, "port", usualPort, 0, 65535, "port to listen on; 0 for any free one")
	limitFlag(cmd, &game.Limit, 0)
	durationFlag(cmd, &game.Timeout, "timeout", 5*time.Second, "time for each search that the page asks for")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	cmd.Flags().StringVar(&workPath, "work", "",
		"keep wins, games and packs in `FILE` (default: work.json in your configuration folder)")
	return cmd
}

func openBrowser(address string) {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(address); err != nil {
		note("no browser could be opened; go to %s yourself", address)
	}
}

// openWork says where the player's work is kept.
func openWork(ctx context.Context, path string) (*workfile.File, error) {
	if path == "" {
		var err error
		path, err = workfile.UsualPath()
		if err != nil {
			return nil, fmt.Errorf("%w; name a file for your wins and packs with --work", err)
		}
	}
	work, err := workfile.Open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("%w\nFor another file of wins and packs, give --work FILE", err)
	}
	note("wins, games and packs are kept in %s", path)
	return work, nil
}
