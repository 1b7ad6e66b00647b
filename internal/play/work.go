package play

import (
	"encoding/json"
	"net/http"

	"github.com/curling/curling/internal/play/api"
	"github.com/curling/curling/internal/play/workfile"
)

// savedWork is what a new page is told of the work file.
type savedWork struct {
	Name string `json:"name"`
	Path string `json:"path"`
	workfile.Reply
}

func workEndpoint(work *workfile.File) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		var request workfile.Request
		if err := json.NewDecoder(http.MaxBytesReader(w, r.Body, api.MaxRequestBytes)).Decode(&request); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
		w.Header().Set("Content-Type", "application/json")
		_ = json.NewEncoder(w).Encode(work.Exchange(r.Context(), request)) // it fails only if the client has gone
	}
}
