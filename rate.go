package curling

import (
	"context"

	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/design/rate"
)

// A Rating says how much of a puzzle a board is. Its counts are along the
// Result's route, and all 0 if that has none.
type Rating struct {
	Result
	// Forks are the throws, but for the last, where another throw wins or lets the
	// stone make three more without leaving the board.
	Forks int `json:"forks"`
	// Repeats are the throws that go the same way as the one before.
	Repeats int `json:"repeats"`
	// Returns are the throws that enter a gap made two or more throws earlier.
	Returns int `json:"returns"`
	// Difficulty is logarithmic: one point more means twice as many wrong tries by a
	// simulated player. It was not checked against people.
	Difficulty float64 `json:"difficulty"`
	// Puzzle says that there is one shortest route, with forks at three quarters of
	// its throws before the last, repeats at a quarter at most, and from six throws
	// up a return.
	Puzzle bool `json:"puzzle"`
}

// Rate solves a board as [Solve] does, counting at least two routes, and rates it.
func Rate(ctx context.Context, b Board, options Options) (Rating, error) {
	options.CountRoutes = max(options.CountRoutes, 2)
	result, err := Solve(ctx, b, options)
	if result.Status != Solved {
		return Rating{Result: result}, err
	}
	route := rules.Replay(&b.grid, string(result.Route))
	shape := rate.ShapeOf(b.grid, route)
	return Rating{
		Result: result, Forks: shape.Forks, Repeats: shape.Repeats, Returns: shape.Returns,
		Difficulty: rate.Difficulty(b.grid, route), Puzzle: result.RoutesExact && result.Routes == 1 && shape.Flaws() == 0,
	}, err
}
