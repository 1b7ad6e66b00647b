package play

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/curling/curling/internal/play/api"
	"github.com/curling/curling/internal/play/workfile"
)

const maxSearches = 4 // at once; more wait their turn

// Listen opens a port on the loopback address, and on no other.
func Listen(port int) (net.Listener, error) { return net.Listen("tcp", fmt.Sprint("127.0.0.1:", port)) }

// Serve runs the game until the listener fails, and keeps the player's work in the file.
func (g Game) Serve(listener net.Listener, work *workfile.File) error {
	return (&http.Server{
		Handler:        g.handler(work),
		ReadTimeout:    g.Timeout + 10*time.Second,
		WriteTimeout:   g.Timeout + 30*time.Second,
		MaxHeaderBytes: 64 << 10,
	}).Serve(listener)
}

func (g Game) handler(work *workfile.File) http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /", http.FileServerFS(Files()))
	mux.HandleFunc("GET /{$}", func(w http.ResponseWriter, r *http.Request) {
		index := g.index(&savedWork{Name: work.Name, Path: work.Path, Reply: work.Snapshot(r.Context())})
		http.ServeContent(w, r, "index.html", time.Time{}, strings.NewReader(index))
	})
	mux.Handle("POST /api/{name}", g.endpoint(api.Answer))
	mux.Handle("POST /work", workEndpoint(work))
	return guard(mux)
}

// guard turns away other sites: those that point their own name at this machine,
// and those whose pages post requests here.
func guard(next http.Handler) http.Handler {
	next = http.NewCrossOriginProtection().Handler(next)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if host := (&url.URL{Host: r.Host}).Hostname(); host != "127.0.0.1" && host != "localhost" {
			http.Error(w, "this server answers only its own page", http.StatusForbidden)
			return
		}
		w.Header().Set("Content-Security-Policy", "default-src 'self'; frame-ancestors 'none'; base-uri 'none'")
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Cache-Control", "no-store")
		next.ServeHTTP(w, r)
	})
}

func (g Game) endpoint(answer func(context.Context, string, []byte) []byte) http.HandlerFunc {
	searches := semaphore.NewWeighted(maxSearches)
	return func(w http.ResponseWriter, r *http.Request) {
		// Only once the body is read to its end does r's context follow the connection.
		body, err := io.ReadAll(io.LimitReader(r.Body, api.MaxRequestBytes+1))
		if err != nil {
			return // the client has gone
		}
		ctx, cancel := context.WithTimeout(r.Context(), g.Timeout)
		defer cancel()
		// If ctx ends during the wait, the search sees that too, and stops at once.
		name := r.PathValue("name")
		if api.Searches(name) && searches.Acquire(ctx, 1) == nil {
			defer searches.Release(1)
		}
		w.Header().Set("Content-Type", "application/json")
		_, _ = w.Write(answer(ctx, name, body)) // it fails only if the client has gone
	}
}
