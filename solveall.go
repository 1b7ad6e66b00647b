package curling

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"runtime"
	"time"

	"github.com/curling/curling/internal/solve/batch"
	"github.com/curling/curling/internal/solve/search"
)

// BatchOptions adjust [SolveAll].
type BatchOptions struct {
	// Options are for each board, but their Memory is for all threads together.
	Options
	// Timeout is the time for one board, after which its result says what is known. 0 is no end.
	Timeout time.Duration `json:"timeout"`
	// Jobs is the number of threads: all cores if 0, and at most 1,024.
	Jobs int `json:"jobs"`
	// Unread, if set, is told the line if boards follow the terminator. See [Reader.Unread].
	Unread func(line int) `json:"-"`
	// Skipped, if set, is given a note if lines were read as text. See [Reader.Skipped].
	Skipped func(note string) `json:"-"`
}

// An Answer is the result for one board of many.
type Answer struct {
	Title string `json:"title"`
	Result
}

// SolveAll reads and solves the boards of r on several threads, as the command
// does, and yields their answers in order. It is many times faster than a
// [Reader] and [Solve]. An error, such as a [*ParseError] or that of ctx, comes
// last, after the answers before it.
//
// If the loop is left early, a read of r that is under way may outlast it.
func SolveAll(ctx context.Context, r io.Reader, options BatchOptions) iter.Seq2[Answer, error] {
	return func(yield func(Answer, error) bool) {
		if err := options.check(); err != nil {
			yield(Answer{}, err)
			return
		}
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		var err error
		var unread int
		var skipped string
		groups := make(chan []Answer, 4)
		go func() {
			defer close(groups)
			unread, skipped, err = options.run(ctx, r, groups)
		}()
		for group := range groups {
			for i := range group {
				if !yield(group[i], nil) {
					return
				}
			}
		}
		if skipped != "" && options.Skipped != nil {
			options.Skipped(skipped)
		}
		if unread > 0 && options.Unread != nil {
			options.Unread(unread)
		}
		if err != nil {
			yield(Answer{}, parseError(err))
		}
	}
}

func (o BatchOptions) run(ctx context.Context, r io.Reader, groups chan<- []Answer) (unread int, skipped string, err error) {
	source := batch.Source{Open: func() (io.Reader, error) { return r, nil }}
	err = batch.Run(ctx, []batch.Source{source}, batch.Options[Answer]{
		Request: o.request(), Timeout: o.Timeout, Jobs: cmp.Or(o.Jobs, runtime.GOMAXPROCS(0)),
		Format: func(answers []Answer, title string, a *search.Answer) []Answer {
			return append(answers, Answer{Title: title, Result: o.result(a)})
		},
		Deliver: func(group batch.Group[Answer]) error {
			select {
			case groups <- group.Items:
				return nil
			case <-ctx.Done():
				return ctx.Err()
			}
		},
		Unread:  func(_ string, line int) { unread = line },
		Skipped: func(_, note string) { skipped = note },
	})
	return unread, skipped, err
}

func (o BatchOptions) check() error {
	switch {
	case o.Timeout < 0:
		return errors.New("the timeout is negative")
	case o.Jobs < 0 || o.Jobs > maxJobs:
		return fmt.Errorf("the number of jobs must be from 1 to %d", maxJobs)
	}
	return o.Options.check()
}
