package batch

import (
	"context"
	"errors"
	"io"
	"slices"

	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/scan"
	"github.com/curling/curling/internal/search"
)

// A worker is one thread's memory, reused from chunk to chunk.
type worker struct {
	boards   []grid.Grid  // parsed already
	piece    scan.Scanner // the text that follows them
	hasPiece bool
	board    grid.Grid
	solver   search.Solver
	lines    Lines // since the last hard board
}

type hardBoard struct {
	board  grid.Grid
	stream *stream
	part   *part
}

// work solves chunks until none is left. Once it has one it starts the next of
// the remaining helpers, so a small input starts few threads.
func (r *run) work(helpers int) {
	w := new(worker)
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

func (r *run) solveChunk(w *worker, c *chunk) (hard []*hardBoard) {
	solve := func(g *grid.Grid) {
		if a := w.solver.Try(g, r.Request, search.QuickNodes); a.Settled() {
			r.add(&w.lines, a)
			return
		}
		w.flush(c)
		c.parts = append(c.parts, &part{waiting: true})
		hard = append(hard, &hardBoard{*g, c.stream, c.parts[len(c.parts)-1]})
	}
	for i := range w.boards {
		solve(&w.boards[i])
	}
	if w.hasPiece {
		for c.end = w.piece.Next(&w.board); c.end == nil; c.end = w.piece.Next(&w.board) {
			solve(&w.board)
		}
		if lines, boards, more := w.piece.Covered(); more && errors.Is(c.end, io.EOF) {
			c.end, c.pieceLines, c.pieceBoards = nil, lines, boards
		}
	}
	w.flush(c)
	return hard
}

func (r *run) add(lines *Lines, a *search.Answer) {
	lines.Text = r.Format(lines.Text, a)
	lines.Count++
	lines.NoRoute = lines.NoRoute || a.Status == search.NoRoute
}

// flush moves the worker's lines to the chunk.
func (w *worker) flush(c *chunk) {
	if lines := w.lines; lines.Count > 0 {
		lines.Text = slices.Clone(lines.Text)
		c.parts = append(c.parts, &part{Lines: lines})
		w.lines = Lines{Text: w.lines.Text[:0]}
	}
}

// startHardWorkers divides the memory among as many workers as it can serve.
func (r *run) startHardWorkers() {
	request := r.Request
	workers := max(1, min(r.Jobs, request.Memory/search.MinMemory))
	request.Memory /= workers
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

func (r *run) solveHard(solver *search.Solver, request search.Request, h *hardBoard) {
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
	r.Solving.Add(1)
	a := *solver.Solve(ctx, &h.board, request)
	r.Solving.Add(-1)
	<-r.cores

	var lines Lines
	if r.add(&lines, &a); !a.Settled() {
		a.Route = nil // the solver's own memory
		lines.Unsettled = &a
	}
	r.answered(h.part, lines)
}
