package api

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/design"
	"github.com/curling/curling/internal/words"
)

const searchMemory = 64 << 20

type throw struct {
	From curling.Point  `json:"from"`
	To   curling.Point  `json:"to"`
	Gap  *curling.Point `json:"gap"`
}

// A played is a route, replayed.
type played struct {
	Route  curling.Route `json:"route"` // as far as it could be played
	Throws []throw       `json:"throws"`
	// State is open, won, lost (the stone left the board) or spent (the limit allows no more).
	State   string         `json:"state"`
	Exit    *curling.Point `json:"exit"`    // the last cell of a stone that left
	Stuck   bool           `json:"stuck"`   // every throw is barred, or leaves the board
	Drawing string         `json:"drawing"` // the throws, as SVG
	Refused string         `json:"refused"` // why the rest of the route was not played
}

func playedOf(game *curling.Game) played {
	p := played{Route: game.Route(), Throws: []throw{}, State: "open"}
	for _, t := range game.Throws() {
		made := throw{From: t.From, To: t.To}
		if !t.Won {
			made.Gap = &t.Gap
		}
		p.Throws = append(p.Throws, made)
	}
	switch edge, _, left := game.Exit(); {
	case game.Won():
		p.State = "won"
	case left:
		p.State, p.Exit = "lost", &edge
	case game.Lost():
		p.State = "spent"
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
	p.Stuck = p.State == "open" && !strings.ContainsFunc("DLRU", func(d rune) bool {
		_, _, err := game.Position().Throw(curling.Direction(d))
		return err == nil
	})
	if p.Route != r.Route {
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
	if game.Won() || game.Lost() {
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
		"why": append([]string{}, rating.Why...), "rivalDrawing": drawingOf(from, rating.Rival), "reach": append([]curling.Point{}, rating.Reach...),
	}, nil
}

// draw returns a picture of a board, with the request's text for its title.
func draw(ctx context.Context, r *request) (any, error) {
	result, _ := curling.Solve(ctx, r.Board, curling.Options{Limit: r.Limit, Memory: searchMemory})
	scene := result.Scene(r.Board, r.Limit)
	scene.Title = r.Text
	var picture strings.Builder
	err := curling.WriteSVG(&picture, curling.SVGOptions{}, scene)
	return picture.String(), err
}

func reach(_ context.Context, r *request) (any, error) {
	return design.QuickThrows(r.Width, r.Height), nil
}

func generate(ctx context.Context, r *request) (any, error) {
	if r.Limit > 0 && r.Throws > r.Limit {
		return nil, fmt.Errorf("%d throws is over this game's limit of %d", r.Throws, r.Limit)
	}
	if design.IsCramped(r.Width, r.Height, r.Throws) {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, design.CrampedTime)
		defer cancel()
	}
	boards, err := curling.Generate(ctx, curling.GenerateOptions{
		Width: r.Width, Height: r.Height, Throws: r.Throws, Puzzle: true, Seed: rand.Uint64(), Jobs: 1,
	})
	if short, ok := errors.AsType[*curling.ShortfallError](err); ok {
		return nil, fmt.Errorf("no such puzzle was found in time; the nearest took %s", words.Count(short.Nearest, "throw"))
	}
	if err != nil {
		return nil, err
	}
	return boards[0], nil
}
