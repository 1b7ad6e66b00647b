package play

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/play/api"
	"github.com/curling/curling/internal/play/workfile"
)

type request = map[string]any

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
	game := Game{Packs: []Pack{{Name: "</script>"}}, Timeout: 200 * time.Millisecond}
	work, err := workfile.Open(t.Context(), filepath.Join(t.TempDir(), "work.json"))
	if err != nil {
		t.Fatal(err)
	}
	handler := game.handler(work)
	for name, c := range map[string]struct {
		request *http.Request
		code    int
		says    string
	}{
		"the page":        {get("/"), 200, `"name":"\u003c/script\u003e"`},
		"a source file":   {get("/server.go"), 404, ""},
		"another host":    {with(get("/"), "localhost.example:3009", ""), 403, ""},
		"another origin":  {with(post("read", request{"text": "A title\nSG"}), "localhost:3009", "http://localhost:8000"), 403, ""},
		"a null origin":   {with(post("read", request{"text": "A title\nSG"}), "localhost:3009", "null"), 403, ""},
		"its own origin":  {with(post("read", request{"text": "A title\nSG"}), "localhost:3009", "http://localhost:3009"), 200, `[{"title":"A title","board":"SG\n"}]`},
		"a large request": {post("read", request{"text": strings.Repeat(" ", api.MaxRequestBytes)}), 200, "too large"},
		"many boards":     {post("read", request{"text": strings.Repeat("SG\n\n", api.MaxLevels+1)}), 200, "too many"},
		"no board":        {post("solve", request{}), 200, "no cells"},
		"no such request": {post("nothing", request{}), 200, "no request"},
		"a bad board":     {post("read", request{"text": "\nS.."}), 200, `line 2, board 1: no goal: no cell is G","line":2`},
		"a bad route":     {post("solve", request{"board": "S.#G", "route": "é"}), 200, "illegal"},
		"a spent limit":   {post("solve", request{"board": "S.#G", "route": "R", "limit": 1}), 200, "the game is over"},
		"a fall":          {post("replay", request{"board": "..S#G", "route": "LL"}), 200, `"state":"lost","exit":{"X":0,"Y":0},"stuck":false`},
		"a hint":          {post("solve", request{"board": "S.##G", "route": "R"}), 200, `"route":"RR"`},
		"a slow level":    {post("generate", request{"width": 4, "height": 4, "throws": 14}), 200, "the nearest took"},
		"a huge level":    {post("generate", request{"width": 400, "height": 4, "throws": 4}), 200, "impossible"},
	} {
		w := httptest.NewRecorder()
		if handler.ServeHTTP(w, c.request); w.Code != c.code || !strings.Contains(w.Body.String(), c.says) {
			t.Errorf("%s: got %d %.200s", name, w.Code, w.Body)
		}
	}
}

// The search has a minute, and says whether that or the client's leaving stopped it.
func TestASearchStopsWhenItsClientGoes(t *testing.T) {
	ctx, leave := context.WithCancel(context.Background())
	ended := make(chan error)
	server := httptest.NewServer(Game{Timeout: time.Minute}.endpoint(func(ctx context.Context, _ string, _ []byte) []byte {
		leave()
		_, err := curling.Generate(ctx, curling.GenerateOptions{Width: 4, Height: 4, Throws: 14})
		ended <- err
		return nil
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

func TestTheLadderTeachesAndThenClimbs(t *testing.T) {
	const lessons = 5
	levels, titles, below := BuiltIn()[0].Levels, map[string]bool{"": true}, 0.0
	if len(levels) != 42 {
		t.Errorf("%d levels", len(levels))
	}
	for i, l := range levels {
		r, _ := curling.Rate(t.Context(), l.Board, curling.Options{})
		if r.Routes != 1 || titles[l.Title] || l.Board.Width() > 10 || l.Board.Height() > 12 || i >= lessons && (!r.Puzzle || r.Difficulty < below) {
			t.Errorf("level %d, %q: %+v", i+1, l.Title, r)
		}
		titles[l.Title] = true
		below = r.Difficulty
	}
}

// A win belongs to a picture, so it shows for as long as the board is in some list.
func TestEveryReleasedLevelIsStillThere(t *testing.T) {
	released, err := os.ReadFile("testdata/released-ladders.txt")
	if err != nil {
		t.Fatal(err)
	}
	isThere := map[curling.Board]bool{}
	for _, pack := range BuiltIn() {
		for _, l := range pack.Levels {
			isThere[l.Board] = true
		}
	}
	for _, l := range levelsIn(string(released)) {
		if !isThere[l.Board] {
			t.Errorf("this level is gone:\n%s", l.Board)
		}
		delete(isThere, l.Board)
	}
	if len(isThere) > 0 {
		t.Errorf("add the %d new levels to released-ladders.txt", len(isThere))
	}
}
