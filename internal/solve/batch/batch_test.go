package batch

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/solve/search"
)

func source(name string, r io.Reader) Source {
	return Source{Name: name, Open: func() (io.Reader, error) { return r, nil }}
}

func format(text []byte, title string, a *search.Answer) []byte {
	return fmt.Appendf(text, "%q %v %s\n", title, a.Status, a.Route)
}

func options(jobs int, deliver func(Group[byte]) error) Options[byte] {
	return Options[byte]{Request: search.Request{Limit: 16, Memory: search.DefaultMemory}, Jobs: jobs, Format: format, Deliver: deliver}
}

// manyBoards returns several chunks of text with no terminator, and its answers.
func manyBoards(t *testing.T) (text, answers []byte) {
	var s search.Solver
	rng, hard := rand.New(rand.NewPCG(7, 8)), 0
	for range 4000 {
		g := grid.RandomContest(rng, 20, 0.1, 0.6)
		a := s.Solve(&g, search.Request{Limit: 16})
		if a.Nodes > search.QuickNodes {
			hard++
		}
		text, answers = g.AppendContest(text), format(answers, "", a)
	}
	if hard == 0 {
		t.Fatal("no board is hard")
	}
	return text, answers
}

func TestAnswersKeepTheirOrder(t *testing.T) {
	text, answers := manyBoards(t)
	ended := string(text) + grid.Terminator + string(text) + "rubbish"
	broken := string(text) + "5 5\n0 0 0\n" + string(text)
	wantErr := fmt.Sprintf("c: line %d, board 4001: short row", bytes.Count(text, []byte("\n"))+2)
	for _, jobs := range []int{1, 2, 7} {
		var got []byte
		next := map[string]int{}
		err := Run(context.Background(), []Source{
			source("a", strings.NewReader(ended)), source("b", bytes.NewReader(text)),
			source("c", strings.NewReader(broken)), source("d", bytes.NewReader(text)),
		}, options(jobs, func(l Group[byte]) error {
			if l.First != next[l.Source]+1 {
				t.Errorf("%s: board %d follows %d", l.Source, l.First, next[l.Source])
			}
			got, next[l.Source] = append(got, l.Items...), next[l.Source]+l.Count
			return nil
		}))
		if !bytes.Equal(got, bytes.Repeat(answers, 3)) || err == nil || !strings.HasPrefix(err.Error(), wantErr) {
			t.Errorf("%d jobs: delivered %v, and then %v", jobs, next, err)
		}
	}
}

func TestOneNoteNamesTheTextOfAllPieces(t *testing.T) {
	text, _ := manyBoards(t)
	lines := bytes.Count(text, []byte("\n"))
	var notes []string
	o := options(3, func(Group[byte]) error { return nil })
	o.Skipped = func(_, note string) { notes = append(notes, note) }
	err := Run(t.Context(), []Source{source("a", strings.NewReader(strings.Repeat(string(text)+"2.0 1.0\n", 2)))}, o)
	if want := fmt.Sprintf(`[read as text: lines %d, %d ("2.0 1.0")]`, lines+1, 2*lines+2); err != nil || fmt.Sprint(notes) != want {
		t.Errorf("got %v, %v, want %s", notes, err, want)
	}
}

// The hard board's answer is held back until all the easy ones after it are made.
func TestAHardBoardHoldsUpNoOther(t *testing.T) {
	const easy = 50_000
	var answered atomic.Int64
	others := make(chan struct{})
	o := options(2, func(Group[byte]) error { return nil })
	o.Request.Limit = 0
	o.Format = func(text []byte, title string, a *search.Answer) []byte {
		if a.Nodes > search.QuickNodes {
			select {
			case <-others:
			case <-time.After(time.Minute):
				t.Errorf("only %d boards got past the hard one", answered.Load())
			}
		} else if answered.Add(1) == easy {
			close(others)
		}
		return text
	}
	err := Run(t.Context(), []Source{source("", strings.NewReader(boardtest.Hard+"\n"+strings.Repeat("2 1\n2 3\n", easy)))}, o)
	if err != nil || answered.Load() != easy {
		t.Errorf("got %v after %d easy boards", err, answered.Load())
	}
}

func TestTheMemoryIsSharedOut(t *testing.T) {
	const mib = 1 << 20
	for _, c := range [][4]int{{256, 2, 2, 128}, {8, 64, 2, 4}, {7, 4, 1, 7}, {4, 1, 1, 4}} {
		if workers, each := shareOut(c[0]*mib, c[1]); workers != c[2] || each != c[3]*mib {
			t.Errorf("%d MiB for %d jobs: %d workers of %d bytes", c[0], c[1], workers, each)
		}
	}
}
