// Package api answers the page's requests, whether they come over HTTP or to the
// WebAssembly worker. They are private to the page, which is always of the same
// release. Boards travel as pictures.
package api

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/curling/curling"
)

// MaxRequestBytes is the size of the largest request, which holds any pack that a browser can keep.
const MaxRequestBytes = 16 << 20

type request struct {
	Text                  string
	Board                 curling.Board
	Route                 curling.Route
	Limit                 int
	Levels                []curling.Level
	Results               []curling.Result // of the levels
	Format                string
	WithRoute             bool
	Width, Height, Throws int
	Symmetry              curling.Symmetry
	Kept                  []curling.Point // cells that are not to be flipped
	Cell                  int             // the first to ask about, in reading order
	Milliseconds          int             // if set, the search has no more time than this
}

type handler struct {
	answer   func(context.Context, *request) (any, error)
	searches bool
}

var handlers = map[string]handler{
	"read": {read, false}, "write": {write, false}, "replay": {replay, false}, "reach": {reach, false},
	"solve": {solve, true}, "draw": {draw, true}, "generate": {generate, true}, "whatif": {whatIf, true}, "mend": {mend, true},
	"answers": {answers, true}, "check": {check, true}, "worksheet": {sheet, true},
}

// Searches reports whether a request may take until its context ends.
func Searches(name string) bool { return handlers[name].searches }

// A reply has a value or an error, and with a fault in text also its line.
type reply struct {
	Value any    `json:"value"`
	Error string `json:"error,omitempty"`
	Line  int    `json:"line,omitempty"`
}

// Answer returns the reply to a request. Both are JSON.
func Answer(ctx context.Context, name string, body []byte) []byte {
	value, err := dispatch(ctx, name, body)
	r := reply{Value: value}
	if err != nil {
		r = reply{Error: err.Error()}
	}
	if fault, ok := errors.AsType[*curling.ParseError](err); ok {
		r.Line = fault.Line
	}
	text, _ := json.Marshal(r) // every value here encodes
	return text
}

func dispatch(ctx context.Context, name string, body []byte) (any, error) {
	h, known := handlers[name]
	if !known {
		return nil, fmt.Errorf("there is no request %q", name)
	}
	if len(body) > MaxRequestBytes {
		return nil, errors.New("the text is too large: the page takes at most 16 MiB")
	}
	var r request
	if err := json.Unmarshal(body, &r); err != nil {
		return nil, err
	}
	if r.Milliseconds > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, time.Duration(r.Milliseconds)*time.Millisecond)
		defer cancel()
	}
	return h.answer(ctx, &r)
}
