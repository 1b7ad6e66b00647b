package main

import (
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/curling/curling/internal/play"
	"github.com/curling/curling/internal/play/api"
)

const usualPort = 3009

func playCommand() *cobra.Command {
	var game play.Game
	var port int
	var noOpen bool
	cmd := &cobra.Command{
		Use:   "play [FILE]",
		Short: "Play and edit levels in the browser",
		Long: `Play serves the game to this machine alone, prints its address and opens the browser.
The levels are the boards of FILE, a built-in ladder, and new ones on request.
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
			game.Packs = append(game.Packs, play.Ladder())
			listener, err := play.Listen(port)
			if err != nil && !cmd.Flags().Changed("port") {
				note("port %d is taken; using another", port)
				listener, err = play.Listen(0)
			}
			if err != nil {
				return fmt.Errorf("%w; --port 0 takes any free port", err)
			}
			if !strings.HasSuffix(listener.Addr().String(), fmt.Sprint(":", usualPort)) {
				note("the browser keeps wins and packs for each port apart; to bring them here, use Export and Import in the list of levels")
			}
			address := fmt.Sprintf("http://%s/", listener.Addr())
			fmt.Println(address)
			if !noOpen {
				go openBrowser(address)
			}
			return game.Serve(listener)
		},
	}
	intFlag(cmd, &port, "port", usualPort, 0, 65535, "port to listen on; 0 for any free one")
	limitFlag(cmd, &game.Limit, 0)
	durationFlag(cmd, &game.Timeout, "timeout", 5*time.Second, "time for each search that the page asks for")
	cmd.Flags().BoolVar(&noOpen, "no-open", false, "do not open the browser")
	return cmd
}

func openBrowser(address string) {
	browser.Stdout = os.Stderr
	if err := browser.OpenURL(address); err != nil {
		note("no browser could be opened; go to %s yourself", address)
	}
}
