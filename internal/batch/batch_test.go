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

	"github.com/curling/curling/internal/boardtest"
	"github.com/curling/curling/internal/grid"
	"github.com/curling/curling/internal/search"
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
		a := s.Solve(context.Background(), &g, search.Request{Limit: 16})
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

func TestAHardBoardHoldsUpNoOther(t *testing.T) {
	const easy = 50_000
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	var answered atomic.Int64
	o := options(2, func(Group[byte]) error {
		return fmt.Errorf("the slow board ended with %d others answered", answered.Load())
	})
	o.Request.Limit = 0
	o.Format = func(text []byte, title string, a *search.Answer) []byte {
		if answered.Add(1) == easy {
			cancel()
		}
		return format(text, title, a)
	}
	if err := Run(ctx, []Source{source("", strings.NewReader(boardtest.Slow+"\n"+strings.Repeat("2 1\n2 3\n", easy)))}, o); err != context.Canceled { //nolint:errorlint // exactly this
		t.Error(err)
	}
}
