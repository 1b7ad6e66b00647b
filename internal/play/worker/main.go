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

func main() {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		ctx, cancel := context.WithTimeout(context.Background(), time.Duration(args[2].Int())*time.Millisecond)
		defer cancel()
		return string(api.Answer(ctx, args[0].String(), []byte(args[1].String())))
	}))
	select {}
}
