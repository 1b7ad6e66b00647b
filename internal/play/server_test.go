package play

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling"
)

func post(name string, asked request) *http.Request {
	body, _ := json.Marshal(asked)
	return httptest.NewRequest(http.MethodPost, "http://127.0.0.1:3009/api/"+name, strings.NewReader(string(body)))
}

func TestRequests(t *testing.T) {
	with := func(r *http.Request, host, origin string) *http.Request {
		r.Host = host
		r.Header.Set("Origin", origin)
		return r
	}
	get := func(path string) *http.Request {
		return httptest.NewRequest(http.MethodGet, "http://localhost:3009"+path, nil)
	}
	handler := Game{Timeout: 200 * time.Millisecond}.handler()
	for name, c := range map[string]struct {
		request *http.Request
		code    int
		says    string
	}{
		"the page":        {get("/"), 200, "<title>Curling"},
		"a source file":   {get("/server.go"), 404, ""},
		"another host":    {with(get("/"), "localhost.example:3009", ""), 403, ""},
		"another origin":  {with(post("levels", request{}), "localhost:3009", "http://localhost:8000"), 403, ""},
		"a null origin":   {with(post("levels", request{}), "localhost:3009", "null"), 403, ""},
		"its own origin":  {with(post("levels", request{}), "localhost:3009", "http://localhost:3009"), 200, `"ladder":["`},
		"a large request": {post("read", request{Board: strings.Repeat(" ", maxRequestBytes)}), 413, "too large"},
		"many boards":     {post("read", request{Board: strings.Repeat("SG\n\n", MaxLevels+1)}), 400, "too many"},
		"no board":        {post("solve", request{Board: "0 0"}), 400, "no board"},
		"a bad board":     {post("read", request{Board: "S.."}), 400, "line 1, board 1: no goal"},
		"a bad route":     {post("solve", request{Board: "S.#G", Route: "é"}), 400, "not legal"},
		"a hint":          {post("solve", request{Board: "S.##G", Route: "R"}), 200, `"route":"RR"`},
		"a slow level":    {post("generate", request{Width: 4, Height: 4, Throws: 14}), 400, "the nearest took"},
		"a huge level":    {post("generate", request{Width: 400, Height: 4, Throws: 4}), 400, "impossible"},
	} {
		w := httptest.NewRecorder()
		if handler.ServeHTTP(w, c.request); w.Code != c.code || !strings.Contains(w.Body.String(), c.says) {
			t.Errorf("%s: got %d %.200s", name, w.Code, w.Body)
		}
	}
}

// The search has an hour, so the test ends only if the client's leaving stops it.
func TestASearchStopsWhenItsClientGoes(t *testing.T) {
	ctx, leave := context.WithCancel(context.Background())
	ended := make(chan error)
	s := &server{Game: Game{Timeout: time.Hour}}
	server := httptest.NewServer(s.endpoint(func(ctx context.Context, _ *request) (any, error) {
		leave()
		_, err := curling.Generate(ctx, curling.GenerateOptions{Width: 4, Height: 4, Throws: 14})
		ended <- err
		return nil, err
	}))
	defer server.Close()
	r, _ := http.NewRequestWithContext(ctx, http.MethodPost, server.URL, strings.NewReader("{}"))
	if response, err := server.Client().Do(r); err == nil {
		response.Body.Close()
	}
	if err := <-ended; !errors.Is(err, context.Canceled) {
		t.Errorf("the search ended with %v", err)
	}
}

func TestItListensOnLoopback(t *testing.T) {
	listener, err := Listen(0)
	if err != nil {
		t.Fatal(err)
	}
	defer listener.Close()
	if address := listener.Addr().String(); !strings.HasPrefix(address, "127.0.0.1:") {
		t.Errorf("it listens on %s", address)
	}
}

func TestTheLadderClimbs(t *testing.T) {
	boards, err := curling.ReadAll(strings.NewReader(ladder))
	if err != nil || len(boards) != 20 {
		t.Fatalf("%d levels, %v", len(boards), err)
	}
	below := 0
	for i, b := range boards {
		r, _ := curling.Solve(context.Background(), b, curling.Options{CountRoutes: 2})
		if r.Throws <= below || r.Routes != 1 {
			t.Errorf("level %d: %+v", i+1, r)
		}
		below = r.Throws
	}
}
