//go:build js && wasm

// Worker is the page's requests as WebAssembly. It gives the worker that runs it
// one function: answer(name, body, milliseconds).
package main

import (
	"context"
	"syscall/js"
	"time"

	"github.com/curling/curling/internal/play/api"
)

// watched is a context that looks at the clock whenever it is asked. A timer
// would never fire here, since nothing interrupts a search.
type watched struct {
	context.Context
	deadline time.Time
}

func (w watched) Err() error {
	if time.Now().After(w.deadline) {
		return context.DeadlineExceeded
	}
	return nil
}

func main() {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx := watched{context.Background(), time.Now().Add(time.Duration(args[2].Int()) * time.Millisecond)}
		return string(api.Answer(ctx, args[0].String(), []byte(args[1].String())))
	}))
	select {}
}
