// Package draw makes pictures of a board and a route, as text and as SVG.
package draw

import (
	"fmt"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/words"
)

// A Scene is a game to be drawn.
type Scene struct {
	Title, Caption string
	rules.Game
	Illegal *rules.RouteError // the throw after the game's, if it was illegal
}

// Played returns the scene of a route, with a caption that says how it went.
func Played(g *grid.Grid, route string, limit int) Scene {
	s := Scene{Game: *rules.NewGame(g, limit)}
	s.Illegal = s.Play(route)
	throws := words.Count(len(s.Throws), "throw")
	switch {
	case s.Illegal != nil:
		s.Caption = s.Illegal.Error()
	case s.Won():
		s.Caption = fmt.Sprintf("%s, %s", throws, s.Route())
	case route != "":
		s.Caption = "the goal is not reached after " + throws
	}
	return s
}

// NoRoute returns the scene of a board that has no route within the limit, which is 0 for none.
func NoRoute(g *grid.Grid, limit int) Scene {
	s := Played(g, "", 0)
	s.Caption = "no route"
	if limit > 0 {
		s.Caption += " within " + words.Count(limit, "throw")
	}
	return s
}

// headings returns the title and the caption, as far as there are any.
func (s *Scene) headings() (lines []string) {
	for _, line := range []string{s.Title, s.Caption} {
		if line != "" {
			lines = append(lines, words.Printable(line))
		}
	}
	return lines
}

// Heading returns the title and the caption as lines of text.
func (s *Scene) Heading() string { return strings.Join(append(s.headings(), ""), "\n") }
