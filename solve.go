package curling

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"sync"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// ContestLimit is the most throws that the contest allows.
const ContestLimit = grid.ContestLimit

// AllRoutes, as [Options.CountRoutes], counts as far as a uint64 goes.
const AllRoutes uint64 = math.MaxUint64

// Options adjust [Solve]. The zero value looks for a route of any length.
type Options struct {
	// Limit is the most throws allowed, or 0 for no limit.
	Limit int `json:"limit"`
	// CountRoutes asks for the number of shortest routes, and stops counting at
	// this many. 2 is the cheap way to ask whether the route is unique.
	CountRoutes uint64 `json:"count_routes"`
	// Memory caps the search's tables, in bytes: 256 MiB if 0, and otherwise at
	// least 4 MiB. Reaching the cap costs time, never correctness.
	Memory int `json:"memory"`
}

// A Status says what [Solve] found out.
type Status int

// The statuses of a [Result].
const (
	Unknown Status = iota // the search was stopped first
	Solved                // a shortest route was found
	NoRoute               // it is proved that there is none within the limit
)

// String returns "unknown", "solved" or "no_route".
func (s Status) String() string {
	if s != Solved && s != NoRoute {
		s = Unknown
	}
	return search.Status(s).String()
}

// MarshalText returns what String does, so that JSON has a word.
func (s Status) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText undoes [Status.MarshalText].
func (s *Status) UnmarshalText(text []byte) error {
	for _, status := range []Status{Unknown, Solved, NoRoute} {
		if string(text) == status.String() {
			*s = status
			return nil
		}
	}
	return fmt.Errorf("%.20q is no status", text)
}

// A Result is the answer for one board.
type Result struct {
	Status Status `json:"status"`
	// Throws is the length of the shortest route, or -1 unless Solved.
	Throws int `json:"throws"`
	// Route is the alphabetically first of the shortest routes.
	Route Route `json:"route"`
	// LowerBound, when Unknown, is proved: no route has fewer throws.
	LowerBound int `json:"lower_bound"`
	// Routes is how many shortest routes were counted, if that was asked for.
	Routes uint64 `json:"routes"`
	// RoutesExact says that there are no more. It is false if the count reached
	// Options.CountRoutes, or was stopped.
	RoutesExact bool `json:"routes_exact"`
}

var solvers = sync.Pool{New: func() any { return new(search.Solver) }}

// Solve finds a shortest route, or proves that there is none.
//
// If ctx ends first, Solve returns ctx's error together with all that it knows:
// Unknown and a lower bound, or Solved and an unfinished count. With no limit a
// few boards take very long, so give ctx a deadline.
func Solve(ctx context.Context, b Board, options Options) (Result, error) {
	switch err := options.check(); {
	case b.grid.Width == 0:
		return Result{Throws: -1}, errZeroBoard
	case err != nil:
		return Result{Throws: -1}, err
	case ctx.Err() != nil:
		return Result{Throws: -1, LowerBound: 1}, ctx.Err()
	}
	solver := solvers.Get().(*search.Solver)
	defer solvers.Put(solver)
	request := options.request()
	request.Stop = search.StopWith(ctx)
	a := solver.Solve(&b.grid, request)
	if !a.Settled() {
		return options.result(a), ctx.Err()
	}
	return options.result(a), nil
}

func (o Options) check() error {
	switch {
	case o.Limit < 0:
		return fmt.Errorf("the limit %d is negative", o.Limit)
	case o.Memory != 0 && o.Memory < search.MinMemory:
		return fmt.Errorf("the memory cap %d is below %d bytes", o.Memory, search.MinMemory)
	}
	return nil
}

func (o Options) request() search.Request {
	return search.Request{Limit: o.Limit, Routes: o.CountRoutes, Memory: cmp.Or(o.Memory, search.DefaultMemory)}
}

func (o Options) result(a *search.Answer) Result {
	switch a.Status {
	case search.Unknown:
		return Result{Status: Unknown, Throws: -1, LowerBound: a.Throws}
	case search.NoRoute:
		return Result{Status: NoRoute, Throws: -1}
	}
	return Result{Status: Solved, Throws: a.Throws, Route: Route(a.Route), Routes: min(a.Routes, o.CountRoutes), RoutesExact: a.Exact}
}
