package batch

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/scan"
	"github.com/curling/curling/internal/solve/search"
)

// These hold the real pipeline, with all that it reuses, to reading and solving
// each board alone. CI runs them on the vector path and on the portable one.

// cutReader ends its reads at random, after at most so many bytes.
type cutReader struct {
	text []byte
	rng  *rand.Rand
	most int
}

func (c *cutReader) Read(p []byte) (int, error) {
	if len(c.text) == 0 {
		return 0, io.EOF
	}
	n := copy(p, c.text[:min(len(c.text), 1+c.rng.IntN(c.most))])
	c.text = c.text[n:]
	return n, nil
}

func piped(r io.Reader, jobs int) string {
	var got []byte
	err := Run(context.Background(), []Source{source("in", r)}, options(jobs, func(g Group[byte]) error {
		got = append(got, g.Items...)
		return nil
	}))
	return fmt.Sprint(string(got), err)
}

func solvedAlone(answers []byte, title string, g *grid.Grid) []byte {
	return format(answers, title, new(search.Solver).Solve(g, search.Request{Limit: 16}))
}

// readAlone takes a byte at a time, which leaves the reader no short cut.
func readAlone(text []byte) string {
	var answers []byte
	for s := scan.New(iotest.OneByteReader(bytes.NewReader(text)), 16); ; {
		var g grid.Grid
		switch err := s.Next(&g); {
		case errors.Is(err, io.EOF):
			return fmt.Sprint(string(answers), nil)
		case err != nil:
			return fmt.Sprint(string(answers), fmt.Errorf("in: %w", err))
		}
		answers = solvedAlone(answers, s.Title(), &g)
	}
}

// mixedFile returns boards in every form, and their answers.
func mixedFile(rng *rand.Rand) (text, answers []byte) {
	for i := range 1 + rng.IntN(25) {
		g, title := grid.RandomContest(rng, []int{4, 6, 6, 12, 34}[rng.IntN(5)], 0.1, 0.9), ""
		if rng.IntN(4) == 0 {
			title = fmt.Sprint("Level ", i)
			text = append(text, title+strings.Repeat("\n", 1+rng.IntN(2))...)
		}
		switch size := fmt.Sprintln(g.Width, g.Height); rng.IntN(7) {
		case 0, 1:
			text = append(g.AppendPicture(text), '\n')
		case 2:
			text = g.AppendPicture(append(text, size...))
		case 3:
			text = append(text, size+strings.NewReplacer(".", "0", "#", "1", "S", "2", "G", "3").Replace(string(g.AppendPicture(nil)))...)
		default:
			text = g.AppendContest(text)
		}
		answers = solvedAlone(answers, title, &g)
	}
	return bytes.ReplaceAll(text, []byte("\n"), []byte([]string{"\n", "\n", "\r\n", " \n"}[rng.IntN(4)])), answers
}

func TestNoBoardTouchesTheNext(t *testing.T) {
	rng := rand.New(rand.NewPCG(8, 8))
	for range 400 {
		text, answers := mixedFile(rng)
		want := fmt.Sprint(string(answers), nil)
		if rng.IntN(3) == 0 {
			at, with := rng.IntN(len(text)), []string{"", "1", "2", "4", " ", "\n", "x", "\x00", "\n0 0\n"}
			text = slices.Replace(text, at, at+rng.IntN(2), []byte(with[rng.IntN(len(with))])...)
			want = readAlone(text)
		}
		for _, most := range []int{7, 90, 900, 1 << 16} {
			if got := piped(&cutReader{text, rand.New(rand.NewPCG(rng.Uint64(), 0)), most}, 1+rng.IntN(4)); got != want {
				t.Fatalf("in reads of up to %d bytes, got\n%s\nwant\n%s\nfrom\n%s", most, got, want, text)
			}
		}
	}
}

const halfReadPicture = "SG\n\nS....\n.....\n.....\n....G\n#####\n\n3 4\n3 0 1\n1 0 1\n2 1 0\n0 0 0\n"

func TestAHalfReadPictureLeavesNothingBehind(t *testing.T) {
	const want = "\"\" solved R\n\"\" solved DR\n\"\" no_route \n<nil>"
	for cut := range halfReadPicture {
		if got := piped(io.MultiReader(strings.NewReader(halfReadPicture[:cut]), strings.NewReader(halfReadPicture[cut:])), 1); got != want {
			t.Errorf("cut after %d bytes: got\n%s", cut, got)
		}
	}
}

func FuzzPipeline(f *testing.F) {
	f.Add([]byte(halfReadPicture), uint16(31), uint8(0))
	rng := rand.New(rand.NewPCG(9, 9))
	for range 10 {
		text, _ := mixedFile(rng)
		f.Add(text[:min(len(text), 600)], uint16(rng.IntN(600)), uint8(rng.IntN(4)))
	}
	f.Fuzz(func(t *testing.T, text []byte, most uint16, jobs uint8) {
		reader := &cutReader{text, rand.New(rand.NewPCG(uint64(most), 0)), 1 + int(most)}
		if got, want := piped(reader, 1+int(jobs%8)), readAlone(text); got != want {
			t.Fatalf("got\n%s\nwant\n%s", got, want)
		}
	})
}
