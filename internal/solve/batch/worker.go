package batch

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

// A worker is one thread's memory, reused from chunk to chunk.
type worker[T any] struct {
	turn
	solver search.Solver
	group  Group[T] // since the last hard board
}

type hardBoard[T any] struct {
	level
	stream *stream
	part   *part[T]
}

// work solves chunks until none is left. Once it has one it starts the next of
// the remaining helpers, so a small input starts few threads.
func (r *run[T]) work(helpers int) {
	w := new(worker[T])
	for c := r.take(w); c != nil; c = r.take(w) {
		if helpers > 0 && c.end == nil {
			go r.work(helpers - 1)
			helpers = 0
		}
		r.cores <- struct{}{}
		hard := r.solveChunk(w, c)
		<-r.cores
		r.ready(c)
		for _, h := range hard {
			r.hardWorkers()
			select {
			case r.hard <- h:
			case <-r.ctx.Done():
				return
			}
		}
	}
}

func (r *run[T]) solveChunk(w *worker[T], c *chunk[T]) (hard []*hardBoard[T]) {
	solve := func(title string, g *grid.Grid) {
		if a := w.solver.Try(g, r.Request, r.Request.QuickNodes()); a.Settled() {
			r.add(&w.group, title, a)
			return
		}
		w.flush(c)
		c.parts = append(c.parts, &part[T]{waiting: true})
		hard = append(hard, &hardBoard[T]{level{title, *g}, c.stream, c.parts[len(c.parts)-1]})
	}
	for i := range w.parsed {
		solve(w.parsed[i].title, &w.parsed[i].board)
	}
	if w.hasPiece {
		for c.end = w.piece.Next(&w.board); c.end == nil; c.end = w.piece.Next(&w.board) {
			solve(w.piece.Title(), &w.board)
		}
		c.unread = w.piece.Unread()
		c.skipped.Append(w.piece.TakeSkipped(), 0)
		if lines, boards, more := w.piece.Covered(); more && errors.Is(c.end, io.EOF) {
			c.end, c.pieceLines, c.pieceBoards = nil, lines, boards
		}
	}
	w.flush(c)
	return hard
}

func (r *run[T]) add(group *Group[T], title string, a *search.Answer) {
	group.Items = r.Format(group.Items, title, a)
	group.Count++
	group.NoRoute = group.NoRoute || a.Status == search.NoRoute
}

// flush moves the worker's answers to the chunk.
func (w *worker[T]) flush(c *chunk[T]) {
	if group := w.group; group.Count > 0 {
		group.Items = slices.Clone(group.Items)
		c.parts = append(c.parts, &part[T]{Group: group})
		w.group = Group[T]{Items: w.group.Items[:0]}
	}
}

// shareOut divides memory among as many of the jobs as it can serve.
func shareOut(memory, jobs int) (workers, each int) {
	workers = max(1, min(jobs, memory/search.MinMemory))
	return workers, memory / workers
}

func (r *run[T]) startHardWorkers() {
	request := r.Request
	var workers int
	workers, request.Memory = shareOut(request.Memory, r.Jobs)
	for range workers {
		go func() {
			solver := new(search.Solver)
			for {
				select {
				case h := <-r.hard:
					r.solveHard(solver, request, h)
				case <-r.ctx.Done():
					return
				}
			}
		}()
	}
}

func (r *run[T]) solveHard(solver *search.Solver, request search.Request, h *hardBoard[T]) {
	if h.stream.ended.Load() {
		return
	}
	r.cores <- struct{}{}
	ctx := r.ctx
	if r.Timeout > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, r.Timeout)
		defer cancel()
	}
	r.searching()
	request.Stop = search.StopWith(ctx)
	a := *solver.Solve(&h.board, request)
	<-r.cores

	var group Group[T]
	r.add(&group, h.title, &a)
	if !a.Settled() {
		a.Route = nil // the solver's own memory
		group.Unsettled = &a
	}
	r.answered(h.part, group)
}
