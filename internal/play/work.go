package play

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/curling/curling/internal/play/api"
	"github.com/curling/curling/internal/play/workfile"
)

// savedWork is what the page is told of the work file.
type savedWork struct {
	Path    string                    `json:"path"`
	Entries map[string]workfile.Entry `json:"entries"`
	Error   string                    `json:"error,omitempty"`
}

func synced(ctx context.Context, work workfile.File, request workfile.Request) *savedWork {
	entries, err := work.Sync(ctx, request)
	if err != nil {
		return &savedWork{Path: work.Path, Error: err.Error()}
	}
	return &savedWork{Path: work.Path, Entries: entries}
}

func workEndpoint(work workfile.File) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request workfile.Request
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, api.MaxRequestBytes)).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(synced(r.Context(), work, request)) // it fails only if the client has gone
	}
}
