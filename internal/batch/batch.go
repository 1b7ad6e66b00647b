// Package batch solves streams of boards on several threads, and delivers the
// answers in input order.
//
// Threads take turns to read a chunk of text, and then each parses, solves and
// formats its own. A board that the quick search gives up is queued apart for any
// free thread, so that it holds up nothing but the output.
package batch

import (
	"context"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/curling/curling/internal/search"
)

// A Source is a named input. It is opened when its turn comes.
type Source struct {
	Name string
	Open func() (io.ReadCloser, error)
}

// Options say how to solve, and where the answers go.
type Options struct {
	Request search.Request // its Memory is for all threads together
	Timeout time.Duration  // for each board; 0 for none
	Jobs    int
	Solving *atomic.Int64 // kept at the number of hard boards being searched

	// Format appends an answer's line. All threads call it at once.
	Format func(text []byte, a *search.Answer) []byte
	// Deliver gets the lines in input order, one call at a time.
	Deliver func(Lines) error
}

// Lines are the formatted answers to consecutive boards of one source.
type Lines struct {
	Source       string
	First, Count int // boards count from 1 in each source
	Text         []byte
	NoRoute      bool           // one of the boards has none
	Unsettled    *search.Answer // the only board ran out of time
}

type run struct {
	Options
	ctx    context.Context
	finish context.CancelCauseFunc
	cores  chan struct{} // holds a token for each thread that is computing
	input  input
	output output

	hard        chan *hardBoard
	hardWorkers func() // starts them, once
}

// Run answers every board of the sources. It stops at the first fault, once the
// boards before it are delivered. It does not wait for a read that is blocked.
func Run(ctx context.Context, sources []Source, options Options) error {
	r := &run{Options: options, cores: make(chan struct{}, options.Jobs), hard: make(chan *hardBoard)}
	r.ctx, r.finish = context.WithCancelCause(ctx)
	r.input.sources = sources
	r.output.room.L = &r.output.mu
	r.hardWorkers = sync.OnceFunc(r.startHardWorkers)
	if len(sources) > 0 {
		go r.work(options.Jobs - 1)
		<-r.ctx.Done()
	}
	r.finish(errDone)
	r.output.close()
	if err := context.Cause(r.ctx); err != errDone { //nolint:errorlint // errDone is never wrapped
		return err
	}
	return nil
}
