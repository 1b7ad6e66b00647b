package curling

import (
	"context"
	"iter"
)

// ShortestRoutes yields every shortest route, in alphabetical order, and none if the
// board has no route within the limit. An error, such as that of ctx, comes last.
// Options.CountRoutes is not used.
func ShortestRoutes(ctx context.Context, b Board, options Options) iter.Seq2[Route, error] {
	options.CountRoutes = 0
	return func(yield func(Route, error) bool) {
		first, err := Solve(ctx, b, options)
		route := first.Route
		for err == nil && route != "" && yield(route, nil) {
			route, err = routeAfter(ctx, b, route, options)
		}
		if err != nil {
			yield("", err)
		}
	}
}

// routeAfter returns the next shortest route in the alphabet, or "". That one keeps as
// much of the given route as it can, and then throws in a later direction.
func routeAfter(ctx context.Context, b Board, route Route, options Options) (Route, error) {
	if len(route) == 1 {
		return "", nil // only one throw leads to the goal
	}
	next, _, _ := b.Throw(Direction(route[0]))
	rest, err := routeAfter(ctx, next, route[1:], options)
	if rest != "" || err != nil {
		return route[:1] + rest, err
	}
	options.Limit = len(route) - 1
	for _, d := range Directions() {
		next, _, err := b.Throw(d)
		if err != nil || d <= Direction(route[0]) {
			continue
		}
		if r, err := Solve(ctx, next, options); r.Status == Solved || err != nil {
			return Route(d.String()) + r.Route, err
		}
	}
	return "", nil
}
