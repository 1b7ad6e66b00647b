package curling

import (
	"errors"
	"io"

	"github.com/curling/curling/internal/board/draw"
	"github.com/curling/curling/internal/words"
)

// A Scene is a board and a route, ready to be drawn. Its words stay text in every
// kind of drawing.
type Scene struct {
	Title   string `json:"title"`   // drawn on top, unless empty
	Caption string `json:"caption"` // drawn under that; at first it says how the route went
	scene   draw.Scene
}

// NewScene returns the scene of a route under a limit, which is 0 for none. The
// empty route gives the bare board. If a throw is illegal the scene shows it, and
// comes with a [*RouteError].
func NewScene(b Board, route Route, limit int) (Scene, error) {
	if _, err := NewGame(b, limit); err != nil {
		return Scene{}, err
	}
	s := draw.Played(&b.grid, string(route), limit)
	return Scene{Caption: s.Caption, scene: s}, routeError(s.Illegal)
}

// Scene returns the scene of a result, given the board and the limit that led to it.
func (r Result) Scene(b Board, limit int) Scene {
	s := draw.Played(&b.grid, string(r.Route), 0)
	switch r.Status {
	case Solved:
	case Unknown:
		s.Caption = "undecided, at least " + words.Count(r.LowerBound, "throw")
	default:
		s = draw.NoRoute(&b.grid, limit)
	}
	return Scene{Caption: s.Caption, scene: s}
}

func (s Scene) worded() draw.Scene {
	s.scene.Title, s.scene.Caption = s.Title, s.Caption
	return s.scene
}

// String returns the scene as plain text.
func (s Scene) String() string {
	scene := s.worded()
	return scene.Heading() + scene.Text(false)
}

// TextOptions adjust [Scene.WriteText].
type TextOptions struct {
	Steps  bool `json:"steps"`  // a frame for each throw
	Colour bool `json:"colour"` // for a terminal
}

// WriteText draws the scene in ASCII.
func (s Scene) WriteText(w io.Writer, options TextOptions) error {
	scene := s.worded()
	return scene.Print(w, options.Steps, options.Colour)
}

// SVGOptions adjust [WriteSVG].
type SVGOptions struct {
	// Animate makes the stone slide along its route.
	Animate bool `json:"animate"`
	// RouteOnly draws the throws of one scene and nothing else, one unit to a cell,
	// to lay over a board that is drawn elsewhere.
	RouteOnly bool `json:"route_only"`
}

// WriteSVG draws the scenes one below another, as a picture that needs no other file.
func WriteSVG(w io.Writer, options SVGOptions, scenes ...Scene) error {
	all := make([]draw.Scene, len(scenes))
	for i, s := range scenes {
		if s.scene.Board.Width == 0 {
			return errZeroBoard
		}
		all[i] = s.worded()
	}
	switch {
	case !options.RouteOnly:
		return draw.SVG(w, all, options.Animate)
	case len(all) != 1:
		return errors.New("a route alone is drawn for just one scene")
	}
	return draw.RouteSVG(w, &all[0])
}
