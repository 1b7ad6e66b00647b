// Package play serves the game page. The page draws and takes input; every rule
// and every answer comes from here.
package play

import (
	"context"
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/curling/curling"
)

//go:embed page
var page embed.FS

// MaxLevels is the most boards that a file or a paste may hold.
const MaxLevels = 10_000

const (
	maxRequestBytes = 1 << 20
	maxSearches     = 4        // at once; more wait their turn
	searchMemory    = 64 << 20 // for each of them
)

// A Game is what the server offers.
type Game struct {
	Levels  []curling.Board // from the user's file, if any
	Limit   int
	Timeout time.Duration // for each request
}

type server struct {
	Game
	searches chan struct{}
}

// Listen opens a port on the loopback address, and on no other.
func Listen(port int) (net.Listener, error) { return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)) }

// Serve runs the game until the listener fails.
func (g Game) Serve(listener net.Listener) error {
	return (&http.Server{
		Handler:        g.handler(),
		ReadTimeout:    g.Timeout + 10*time.Second,
		WriteTimeout:   g.Timeout + 30*time.Second,
		MaxHeaderBytes: 64 << 10,
	}).Serve(listener)
}

func (g Game) handler() http.Handler {
	s := &server{Game: g, searches: make(chan struct{}, maxSearches)}
	files, _ := fs.Sub(page, "page") // the name is valid
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(files))
	for name, answer := range map[string]func(context.Context, *request) (any, error){
		"levels": s.levels, "read": s.read, "replay": s.replay, "solve": s.solve, "generate": s.generate, "export": s.export,
	} {
		mux.Handle("POST /api/"+name, s.endpoint(answer))
	}
	return guard(mux)
}

// guard turns away other sites: those that point their own name at this machine,
// and those whose pages send requests here.
func guard(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, origin := (&url.URL{Host: r.Host}).Hostname(), r.Header.Get("Origin")
		if host != "127.0.0.1" && host != "localhost" || origin != "" && origin != "http://"+r.Host {
			http.Error(w, "this server answers only its own page", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-cache")
		next.ServeHTTP(w, r)
	})
}

func (s *server) endpoint(answer func(context.Context, *request) (any, error)) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		// Only once the body is read to its end does r's context follow the connection.
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxRequestBytes))
		var asked request
		var reply any
		if err == nil {
			err = json.Unmarshal(body, &asked)
		}
		if err == nil {
			ctx, cancel := context.WithTimeout(r.Context(), s.Timeout)
			defer cancel()
			reply, err = answer(ctx, &asked)
		}
		w.Header().Set("Content-Type", "application/json")
		if errors.As(err, new(*http.MaxBytesError)) {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
			reply = map[string]string{"error": "the text is too large: the page takes at most 1 MiB"}
		} else if err != nil {
			w.WriteHeader(http.StatusBadRequest)
			reply = map[string]string{"error": err.Error()}
		}
		_ = json.NewEncoder(w).Encode(reply) // it fails only if the client has gone
	}
}

// turn waits for room to search, and returns the function that gives it back. If
// ctx ends first, the search that follows sees that too, and stops at once.
func (s *server) turn(ctx context.Context) (done func()) {
	select {
	case s.searches <- struct{}{}:
		return func() { <-s.searches }
	case <-ctx.Done():
		return func() {}
	}
}
