package draw

import (
	"bytes"
	"encoding/xml"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/solve/search"
)

func played(sketch, route string) Scene { return Played(new(grid.FromSketch(sketch)), route, 0) }

func TestTextKeepsItsColumnsEven(t *testing.T) {
	for want, scene := range map[string]Scene{
		"S1> 2>  x   G\n": played("S.#G", "RR"),
		"3  .    1 down\n2  G    2 up\nS  .    3 up\n|  .    4 right\n1  .\nA number on the board is the block that that throw breaks.\n": played("#./#G/S./../#.", "DUUR"),
	} {
		if got := scene.Text(false); got != want {
			t.Errorf("got\n%swant\n%s", got, want)
		}
	}
}

func TestThrowsOverTheSameCellsGetLanes(t *testing.T) {
	var solver search.Solver
	rng, overlaps := rand.New(rand.NewPCG(1, 2)), 0
	for range 2000 {
		g := grid.Random(rng, 10, 10, 0.4)
		result := solver.Solve(&g, search.Request{Limit: 16})
		throws := rules.Replay(&g, string(result.Route))
		offsets := laneOffsets(throws)
		for i := range throws {
			for j := range i {
				if a, b := spanOf(throws[i]), spanOf(throws[j]); a.sameLine(b) && a.low < b.high && b.low < a.high {
					if overlaps++; math.Abs(offsets[i]-offsets[j]) < 0.1 || math.Abs(offsets[i]) > 0.45 {
						t.Errorf("throws %d and %d of %s are at %v and %v", j+1, i+1, result.Route, offsets[j], offsets[i])
					}
				}
			}
		}
	}
	if overlaps == 0 {
		t.Error("no route doubles back")
	}
}

func TestSVGIsWellFormedAndKeepsTextAsText(t *testing.T) {
	const board = "S.###G./......#/#......"
	scenes := []Scene{played(board, "DRU"), played(board, "RU"), played(board, "")}
	scenes[2].Title, scenes[2].Caption = "</text>\x00", "<script>&"
	for _, animate := range []bool{false, true} {
		var svg struct {
			Scenes []struct {
				Texts []string `xml:"text"`
			} `xml:"g"`
		}
		var out bytes.Buffer
		if err := SVG(&out, scenes, animate); err != nil {
			t.Fatal(err)
		}
		picture := out.Bytes()
		if err := xml.Unmarshal(picture, &svg); err != nil {
			t.Fatal(err)
		}
		for i, want := range []string{"3 throws, DRU|1|2|3", "throw 2 ('U') is illegal: the stone leaves the board|1|2!", "</text> |<script>&"} {
			if got := strings.Join(svg.Scenes[i].Texts, "|"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		if bytes.Contains(picture, []byte("<animate")) != animate || bytes.Contains(picture, []byte("NaN")) {
			t.Errorf("with animate %v:\n%s", animate, picture)
		}
	}
}
