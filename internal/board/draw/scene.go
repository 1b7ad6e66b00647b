// Package draw makes pictures of a board and a route, as text and as SVG.
package draw

import (
	"fmt"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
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
		s.Caption = fmt.Sprintf("%s, %s", throws, route)
	case route != "":
		s.Caption = "the goal is not reached after " + throws
	}
	return s
}

// Answered returns the scene of a search's answer under the given limit.
func Answered(g *grid.Grid, a *search.Answer, limit int) Scene {
	s := Played(g, string(a.Route), 0)
	switch {
	case a.Status == search.Solved:
	case a.Status == search.Unknown:
		s.Caption = "undecided, at least " + words.Count(a.Throws, "throw")
	case limit > 0:
		s.Caption = "no route within " + words.Count(limit, "throw")
	default:
		s.Caption = "no route"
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
