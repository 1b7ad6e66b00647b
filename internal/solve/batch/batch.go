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
	"time"

	"github.com/curling/curling/internal/solve/search"
)

// A Source is a named input. It is opened when its turn comes.
type Source struct {
	Name  string
	Open  func() (io.Reader, error)
	Close func() // if set, it is called once the source is read
}

// Options say how to solve, and where the answers go. They are collected as items
// of type T: bytes of text for the command, and structures for the library.
type Options[T any] struct {
	Request search.Request // its Memory is for all threads together
	Timeout time.Duration  // for each board; 0 for none
	Jobs    int

	// Format appends an answer's items. All threads call it at once.
	Format func(items []T, title string, a *search.Answer) []T
	// The other functions are called one at a time, and all but Deliver may be nil.
	Deliver  func(Group[T]) error          // in input order
	Unread   func(source string, line int) // when boards follow a source's terminator
	Skipped  func(source, note string)     // at the end of a source, if lines were read as text
	Progress func(answered, searching int) // boards delivered, and hard ones under way
}

// A Group is the answers to consecutive boards of one source.
type Group[T any] struct {
	Source       string
	First, Count int // boards count from 1 in each source
	Items        []T
	NoRoute      bool           // one of the boards has none
	Unsettled    *search.Answer // the only board ran out of time
}

type run[T any] struct {
	Options[T]
	ctx    context.Context
	finish context.CancelCauseFunc
	cores  chan struct{} // holds a token for each thread that is computing
	input  input
	output output[T]

	hard        chan *hardBoard[T]
	hardWorkers func() // starts them, once
}

// Run answers every board of the sources. It stops at the first fault, once the
// boards before it are delivered. It does not wait for a read that is blocked.
func Run[T any](ctx context.Context, sources []Source, options Options[T]) error {
	r := &run[T]{Options: options, cores: make(chan struct{}, options.Jobs), hard: make(chan *hardBoard[T])}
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
