package draw

import (
	"bytes"
	"context"
	"encoding/xml"
	"math"
	"strings"
	"testing"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/boardtest"
)

func TestTextListsEveryThrowFromACell(t *testing.T) {
	scene := Played(boardtest.Parse("#.\n#G\nS.\n..\n#."), "DUUR")
	if got, want := scene.Text(false), "x     .\nx4>   G\nS1v3^ .\n2^    .\nx     .\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestThrowsOverTheSameCellsGetLanes(t *testing.T) {
	boards, err := curling.Generate(context.Background(), curling.GenerateOptions{Width: 10, Height: 10, Throws: 20, Boards: 20})
	if err != nil {
		t.Fatal(err)
	}
	overlaps := 0
	for _, board := range boards {
		result, _ := curling.Solve(context.Background(), board, curling.Options{})
		throws := Played(board, result.Route).Throws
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
	board := boardtest.Parse("S.###G.\n......#\n#......")
	scenes := []Scene{Played(board, "DRU"), Played(board, "RU"), {Board: board, Caption: "<script>&"}}
	for _, animate := range []bool{false, true} {
		var svg struct {
			Scenes []struct {
				Texts []string `xml:"text"`
			} `xml:"g"`
		}
		picture := SVG(scenes, animate)
		if err := xml.Unmarshal(picture, &svg); err != nil {
			t.Fatal(err)
		}
		for i, want := range []string{"3 throws, DRU|1|2|3", "throw 2 ('U') is illegal: the stone leaves the board|1|2!", "<script>&"} {
			if got := strings.Join(svg.Scenes[i].Texts, "|"); got != want {
				t.Errorf("got %q, want %q", got, want)
			}
		}
		if bytes.Contains(picture, []byte("<animate")) != animate || bytes.Contains(picture, []byte("NaN")) {
			t.Errorf("with animate %v:\n%s", animate, picture)
		}
	}
}
