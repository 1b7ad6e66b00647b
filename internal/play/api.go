package play

import (
	"context"
	_ "embed"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/words"
)

// The requests that page/api.js makes. They are private to the page, which is
// always of the same release. Boards travel as pictures.

//go:generate sh ladder.sh

//go:embed ladder.txt
var ladder string

type request struct {
	Board                 string
	Route                 curling.Route
	Format                string
	Width, Height, Throws int
}

func (r *request) board() (curling.Board, error) {
	b, err := curling.NewReader(strings.NewReader(r.Board)).Read()
	if errors.Is(err, io.EOF) {
		err = errNoBoard
	}
	return b, err
}

var errNoBoard = errors.New("there is no board before the 0 0")

func pictures(boards []curling.Board) []string {
	all := make([]string, len(boards))
	for i, b := range boards {
		all[i] = b.String()
	}
	return all
}

func (s *server) levels(context.Context, *request) (any, error) {
	rungs, err := curling.ReadAll(strings.NewReader(ladder))
	return map[string]any{"file": pictures(s.Levels), "ladder": pictures(rungs), "limit": s.Limit}, err
}

func (s *server) read(_ context.Context, r *request) (any, error) {
	var boards []curling.Board
	for reader := curling.NewReader(strings.NewReader(r.Board)); len(boards) <= MaxLevels; {
		b, err := reader.Read()
		switch {
		case err == nil:
			boards = append(boards, b)
		case !errors.Is(err, io.EOF):
			return nil, err
		case len(boards) == 0:
			return nil, errNoBoard
		default:
			return pictures(boards), nil
		}
	}
	return nil, fmt.Errorf("too many boards: the page takes at most %d", MaxLevels)
}

type throw struct {
	From curling.Point  `json:"from"`
	To   curling.Point  `json:"to"`
	Gap  *curling.Point `json:"gap"`
}

// A played is a route, replayed.
type played struct {
	Route  curling.Route `json:"route"` // as far as it could be played
	Throws []throw       `json:"throws"`
	// State is open, won, lost (the route's last throw left the board) or spent
	// (the limit allows no more).
	State   string `json:"state"`
	Refused string `json:"refused"` // why the next throw was not made
}

func (s *server) played(b curling.Board, route curling.Route) played {
	game, _ := curling.NewGame(b, s.Limit)
	err := game.Play(route)
	p := played{Route: game.Route(), Throws: make([]throw, len(game.Throws())), State: "open"}
	for i, t := range game.Throws() {
		if p.Throws[i] = (throw{From: t.From, To: t.To}); !t.Won {
			p.Throws[i].Gap = &t.Gap
		}
	}
	_, _, left := game.Exit()
	switch {
	case game.Won():
		p.State = "won"
	case left:
		p.State = "lost"
	case game.Lost():
		p.State = "spent"
	case err != nil:
		p.Refused = errors.Unwrap(err).Error()
	}
	return p
}

func (s *server) replay(_ context.Context, r *request) (any, error) {
	b, err := r.board()
	if err != nil {
		return nil, err
	}
	return s.played(b, r.Route), nil
}

// search solves a board. Running out of time is no error: the result says so.
func (s *server) search(ctx context.Context, b curling.Board, limit int) curling.Result {
	defer s.turn(ctx)()
	result, _ := curling.Solve(ctx, b, curling.Options{Limit: limit, CountRoutes: 2, Memory: searchMemory})
	return result
}

// solve answers for the position after the request's route.
func (s *server) solve(ctx context.Context, r *request) (any, error) {
	b, err := r.board()
	if err != nil {
		return nil, err
	}
	if p := s.played(b, r.Route); p.State != "open" || p.Refused != "" {
		return nil, errors.New("the game is over, or its route is not legal")
	}
	b, _, _ = b.Replay(r.Route)
	limit := max(0, s.Limit-len(r.Route))
	result := s.search(ctx, b, limit)
	var drawing strings.Builder
	if err := curling.WriteSVG(&drawing, curling.SVGOptions{RouteOnly: true}, result.Scene(b, limit)); err != nil {
		return nil, err
	}
	rivals := "unknown"
	if result.Routes > 1 {
		rivals = "some"
	} else if result.RoutesExact {
		rivals = "none"
	}
	return map[string]any{
		"status": result.Status.String(), "route": result.Route, "lowerBound": result.LowerBound,
		"rivals": rivals, "drawing": drawing.String(),
	}, nil
}

func (s *server) generate(ctx context.Context, r *request) (any, error) {
	if s.Limit > 0 && r.Throws > s.Limit {
		return nil, fmt.Errorf("%d throws is over this game's limit of %d", r.Throws, s.Limit)
	}
	defer s.turn(ctx)()
	boards, err := curling.Generate(ctx, curling.GenerateOptions{
		Width: r.Width, Height: r.Height, Throws: r.Throws, Unique: true, Seed: rand.Uint64(), Jobs: 1,
	})
	if short, ok := errors.AsType[*curling.ShortfallError](err); ok {
		err = fmt.Errorf("no such level was found in time; the nearest took %s", words.Count(short.Nearest, "throw"))
	}
	return pictures(boards), err
}

func (s *server) export(ctx context.Context, r *request) (any, error) {
	b, err := r.board()
	if err != nil {
		return nil, err
	}
	var text strings.Builder
	switch r.Format {
	case "contest":
		err = curling.Write(&text, curling.Contest, b)
	case "picture":
		err = curling.Write(&text, curling.Picture, b)
	case "svg":
		err = curling.WriteSVG(&text, curling.SVGOptions{}, s.search(ctx, b, s.Limit).Scene(b, s.Limit))
	default:
		err = fmt.Errorf("unknown format %q", r.Format)
	}
	return text.String(), err
}
