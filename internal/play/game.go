// Package play is the game page, and the server behind curling play. The page
// draws and takes input; every rule and every answer comes from package api.
package play

import (
	"embed"
	"encoding/json"
	"io/fs"
	"strings"
	"time"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/play/api"
)

//go:embed page
var embedded embed.FS

// Files returns the page's files.
func Files() fs.FS {
	files, _ := fs.Sub(embedded, "page") // the name is valid
	return files
}

//go:embed ladder.txt
var ladder string

//go:embed firstladder.txt
var firstLadder string

// A Pack is levels that come with the page.
type Pack struct {
	ID     string          `json:"id,omitempty"` // if set, wins are kept under it even when the levels change
	Name   string          `json:"name"`
	Levels []curling.Level `json:"levels"`
}

// BuiltIn returns the ladder, and then the levels that were the ladder of the first release.
// No level that was released may be dropped, since players' wins belong to it.
func BuiltIn() []Pack {
	return []Pack{
		{ID: "ladder", Name: "Ladder", Levels: levelsIn(ladder)},
		{ID: "long-routes", Name: "Long routes", Levels: levelsIn(firstLadder)},
	}
}

func levelsIn(text string) []curling.Level {
	levels, err := api.Collect(curling.NewReader(strings.NewReader(text)).Levels())
	if err != nil {
		panic(err)
	}
	return levels
}

// A Game is what a page offers.
type Game struct {
	Packs   []Pack
	Limit   int
	Timeout time.Duration // for each search
}

// Index returns index.html with the game in it, for a page that keeps its work in the browser.
func (g Game) Index() string { return g.index(nil) }

// index takes what the work file holds, if there is one. JSON has no < as Go writes
// it, so no title can end the script element.
func (g Game) index(saved *savedWork) string {
	page, _ := fs.ReadFile(Files(), "index.html") // it is embedded
	setup, _ := json.Marshal(map[string]any{
		"packs":   g.Packs,
		"limit":   g.Limit,
		"timeout": g.Timeout.Milliseconds(),
		"saved":   saved,
	})
	return strings.Replace(string(page), "{{setup}}", string(setup), 1)
}
