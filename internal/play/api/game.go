package api

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/design"
	"github.com/curling/curling/internal/words"
)

const searchMemory = 128 << 20

// A cell has the keys that the page's own points have.
type cell struct{ X, Y int }

func cellsOf(points []curling.Point) []cell {
	cells := []cell{}
	for _, p := range points {
		cells = append(cells, cell(p))
	}
	return cells
}

type throw struct {
	From cell  `json:"from"`
	To   cell  `json:"to"`
	Gap  *cell `json:"gap"`
}

// A played is a route, replayed.
type played struct {
	Route  curling.Route `json:"route"` // as far as it could be played
	Throws []throw       `json:"throws"`
	// State is open, won, lost (the stone left the board) or spent (the limit allows no more).
	State   string `json:"state"`
	Exit    *cell  `json:"exit"`    // the last cell of a stone that left
	Stuck   bool   `json:"stuck"`   // every throw is barred, or leaves the board
	Drawing string `json:"drawing"` // the throws, as SVG
	Refused string `json:"refused"` // why the rest of the route was not played
}

func playedOf(game *curling.Game) played {
	p := played{Route: game.Route(), Throws: []throw{}, State: "open"}
	for _, t := range game.Throws() {
		made := throw{From: cell(t.From), To: cell(t.To)}
		if !t.Won {
			made.Gap = new(cell(t.Gap))
		}
		p.Throws = append(p.Throws, made)
	}
	throwsLeft, limited := game.ThrowsLeft()
	switch edge, _, left := game.Exit(); {
	case game.Won():
		p.State = "won"
	case left:
		p.State, p.Exit = "lost", new(cell(edge))
	case limited && throwsLeft == 0:
		p.State = "spent"
	default:
		p.Stuck = game.Lost()
	}
	return p
}

func replay(_ context.Context, r *request) (any, error) {
	game, err := curling.NewGame(r.Board, r.Limit)
	if err != nil {
		return nil, err
	}
	illegal := game.Play(r.Route)
	p := playedOf(game)
	p.Drawing = drawingOf(r.Board, p.Route[:len(p.Throws)])
	if len(p.Route) < len(r.Route) {
		p.Refused = errors.Unwrap(illegal).Error()
	}
	return p, nil
}

// drawingOf returns a legal route as SVG, to lay over its board.
func drawingOf(b curling.Board, route curling.Route) string {
	var drawing strings.Builder
	scene, _ := curling.NewScene(b, route, 0)
	_ = curling.WriteSVG(&drawing, curling.SVGOptions{RouteOnly: true}, scene) // the board is good, and this writes to memory
	return drawing.String()
}

// solve answers for the position after the request's route. Running out of time
// is no error: the status says so.
func solve(ctx context.Context, r *request) (any, error) {
	game, err := curling.NewGame(r.Board, r.Limit)
	if err == nil {
		err = game.Play(r.Route)
	}
	if err != nil {
		return nil, err
	}
	if playedOf(game).State != "open" {
		return nil, errors.New("the game is over")
	}
	from := game.Position()
	left, _ := game.ThrowsLeft()
	rating, _ := curling.Explain(ctx, from, curling.Options{Limit: left, Memory: searchMemory})
	rivals := "unknown"
	if rating.Routes > 1 {
		rivals = "some"
	} else if rating.RoutesExact {
		rivals = "none"
	}
	rest, _ := curling.NewGame(from, 0) // its board and its route are known to be good
	_ = rest.Play(rating.Route)
	return map[string]any{
		"status": rating.Status.String(), "route": rating.Route, "throws": playedOf(rest).Throws, "lowerBound": rating.LowerBound,
		"rivals": rivals, "drawing": drawingOf(from, rating.Route),
		"forks": rating.Forks, "repeats": rating.Repeats, "returns": rating.Returns, "difficulty": rating.Difficulty, "puzzle": rating.Puzzle,
		"why": append([]string{}, rating.Why...), "rivalDrawing": drawingOf(from, rating.Rival),
		"reach": cellsOf(rating.Reach),
	}, nil
}

// draw returns a picture of a board, with the request's text for its title.
func draw(ctx context.Context, r *request) (any, error) {
	result, _ := curling.Solve(ctx, r.Board, curling.Options{Limit: r.Limit, Memory: searchMemory})
	scene := result.Scene(r.Board, r.Limit)
	if result.Status == curling.Solved && !r.WithRoute {
		scene = curling.Result{}.Scene(r.Board, 0)
		scene.Caption = "best: " + words.Count(result.Throws, "throw")
	}
	scene.Title = r.Text
	var picture strings.Builder
	err := curling.WriteSVG(&picture, curling.SVGOptions{}, scene)
	return picture.String(), err
}

func reach(_ context.Context, r *request) (any, error) {
	return r.frame().QuickThrows(), nil
}

func (r *request) frame() design.Frame {
	symmetric := cmp.Or(r.Symmetry, curling.NoSymmetry) != curling.NoSymmetry
	return design.Frame{Width: r.Width, Height: r.Height, Symmetric: symmetric}
}

func generate(ctx context.Context, r *request) (any, error) {
	if r.Limit > 0 && r.Throws > r.Limit {
		return nil, fmt.Errorf("%d throws is over this game's limit of %d", r.Throws, r.Limit)
	}
	if r.frame().IsCramped(r.Throws) {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, design.CrampedTime)
		defer cancel()
	}
	boards, err := curling.Generate(ctx, curling.GenerateOptions{
		Width: r.Width, Height: r.Height, Throws: r.Throws, Puzzle: true, Symmetry: r.Symmetry,
		Seed: rand.Uint64(), Jobs: 1,
	})
	if short, ok := errors.AsType[*curling.ShortfallError](err); ok {
		return nil, fmt.Errorf("no such puzzle was found in time; the nearest took %s", words.Count(short.Nearest, "throw"))
	}
	if err != nil {
		return nil, err
	}
	return boards[0], nil
}
