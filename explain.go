package curling

import (
	"context"
	"fmt"

	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/design/rate"
	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

// An Explanation says why a board is no puzzle.
type Explanation struct {
	Rating
	// Why has a sentence for each condition that fails, and none for a puzzle.
	Why []string `json:"why"`
	// Rival is the second shortest route in the alphabet, if there are several.
	Rival Route `json:"rival"`
	// Reach, if there is no route, has the cells where the stone can come to rest.
	// Unless ReachExact is set it is an upper estimate: it may have others too.
	Reach      []Point `json:"reach"`
	ReachExact bool    `json:"reach_exact"`
}

// Explain is [Rate], with the reasons.
func Explain(ctx context.Context, b Board, options Options) (Explanation, error) {
	rating, err := Rate(ctx, b, options)
	e := Explanation{Rating: rating}
	switch e.Status {
	case Unknown:
		return e, err
	case NoRoute:
		e.explainNoRoute(ctx, b, options.Limit)
		return e, err
	}
	if e.Routes > 1 {
		rivalErr := e.explainRival(ctx, b, options)
		if err == nil {
			err = rivalErr
		}
	} else if !e.RoutesExact {
		e.Why = append(e.Why, "Whether the shortest route is the only one was not decided in time.")
	}
	e.Why = append(e.Why, rate.Why(b.grid, rules.Replay(&b.grid, string(e.Route)))...)
	return e, err
}

func (e *Explanation) explainRival(ctx context.Context, b Board, options Options) error {
	routes := fmt.Sprint(e.Routes)
	if !e.RoutesExact {
		routes = "at least " + routes
	}
	sentence := fmt.Sprintf("It has %s shortest routes and must have 1.", routes)
	rival, err := routeAfter(ctx, b, e.Route, Options{Memory: options.Memory})
	if err == nil {
		e.Rival = rival
		same := 0
		for rival[same] == e.Route[same] {
			same++
		}
		from := rules.Replay(&b.grid, string(rival))[same].From
		sentence += fmt.Sprintf(" The rival %s parts from %s at throw %d: from row %d, column %d it goes %s instead of %s.",
			rival, e.Route, same+1, from.Y+1, from.X+1, rules.Direction(rival[same]).Name(), rules.Direction(e.Route[same]).Name())
	}
	e.Why = append(e.Why, sentence)
	return err
}

func (e *Explanation) explainNoRoute(ctx context.Context, b Board, limit int) {
	cells, exact := rate.RestingCells(b.grid, limit, search.StopWith(ctx))
	for p := range cells.EachBlock {
		e.Reach = append(e.Reach, Point(p))
	}
	e.ReachExact = exact
	reach := fmt.Sprintf("The stone can reach %s to rest on, counting the start.", words.Count(len(e.Reach), "cell"))
	if !exact {
		reach = fmt.Sprintf("The stone can reach at most %s to rest on; this is an upper estimate.", words.Count(len(e.Reach), "cell"))
	}
	e.Why = []string{fmt.Sprintf("It has %s.", e.Scene(b, limit).Caption), reach}
}
