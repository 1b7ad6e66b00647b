package search

import (
	"context"
	"runtime"
)

// A Stop is polled during long work, which ends once it reports true. Nil never does.
type Stop func() bool

// Now reports whether the work should end.
func (s Stop) Now() bool { return s != nil && s() }

// StopWith returns a Stop that reports the end of ctx.
func StopWith(ctx context.Context) Stop {
	return func() bool {
		if runtime.GOARCH == "wasm" {
			runtime.Gosched() // WebAssembly has no preemption, so ctx's timer can fire only when we yield
		}
		return ctx.Err() != nil
	}
}
