package trace

import (
	"fmt"
	"slices"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
	"github.com/curling/curling/internal/judge/explain/picture"
	"github.com/curling/curling/internal/words"
)

// A Departure is where a search first leaves the rules or the right route.
type Departure struct {
	Sentence   string
	File, Line int // of a wrong call; otherwise the line is 0
	Near       int // that line, or else one on which the search calls itself
	Picture    string

	OnRoute    bool       // it says only that no departure was seen
	ShowsRoute bool       // the picture is of the route that the program believed in
	NotPutBack bool       // a block that one branch broke was missing in another
	OtherBoard *grid.Grid // on which it was seen, if that is not the failing one
}

func (s *style) name(p grid.Point) string {
	return fmt.Sprintf("row %d, column %d", p.Y+s.origin, p.X+s.origin)
}

// wrongCall returns the first call that no legal throw gives and that is not the
// program's style, or else one that miscounts the throws.
func (s *style) wrongCall(board grid.Grid, outermost []*Call) *Departure {
	if len(outermost) == 0 {
		return nil
	}
	if first := outermost[0]; s.cellOf(first) != board.Start {
		const deed = "begins the search at %s, but the start is at %s"
		return s.blame(board, move{Call: first, now: board},
			fmt.Sprintf(deed, s.name(s.cellOf(first)), s.name(board.Start)))
	}
	moves := s.moves(board, outermost)
	s.noteIllegalMoves(moves)
	first := slices.IndexFunc(moves, func(m move) bool { return m.fault == notPutBack && s.goesOnAfter[notPutBack] })
	if first < 0 {
		first = slices.IndexFunc(moves, func(m move) bool { return s.goesOnAfter[m.fault] })
	}
	if first < 0 {
		return s.miscount(board, moves)
	}
	return s.blame(board, moves[first], s.illegalDeed(moves[first]))
}

func (s *style) illegalDeed(m move) string {
	return fmt.Sprintf("takes the stone from %s to %s, %s", s.name(m.now.Start), s.name(s.cellOf(m.Call)), m.fault)
}

// miscount returns the miscounting call after the fewest throws, which is easiest to follow.
func (s *style) miscount(board grid.Grid, moves []move) *Departure {
	moves = slices.DeleteFunc(moves, func(m move) bool {
		return s.countStep == 0 || m.fault != legal || m.change(s.count) == s.countStep
	})
	if len(moves) == 0 {
		return nil
	}
	m := slices.MinFunc(moves, func(a, b move) int { return len(a.route) - len(b.route) })
	due := m.before.argument(s.count) + s.countStep
	return s.blame(board, m, fmt.Sprintf("passes %d after %s, where its count of throws should be %d",
		m.argument(s.count), words.Count(len(m.route)+1, "throw"), due))
}

func (s *style) blame(board grid.Grid, m move, deed string) *Departure {
	who := "A call"
	if m.Line > 0 {
		who = fmt.Sprint("Line ", m.Line)
	}
	frame := picture.Frame{Now: m.now, Mark: "!", Marked: s.cellOf(m.Call)}
	return &Departure{
		Sentence:   who + " " + deed + ".",
		File:       m.File,
		Line:       m.Line,
		Near:       m.Line,
		Picture:    s.draw(board, "where the call puts it", frame),
		NotPutBack: m.fault == notPutBack,
	}
}

// draw shows positions with the program's own numbers for rows and columns.
func (s *style) draw(board grid.Grid, markMeaning string, frames ...picture.Frame) string {
	strip := picture.Strip{Board: board, Frames: frames, MarkMeaning: markMeaning, Numbered: true, Origin: s.origin}
	return strip.String()
}

// missingThrow follows the right route through the calls. It returns the first throw
// that is never made or, failing that, the fact that there is none.
func (s *style) missingThrow(board grid.Grid, outermost []*Call, route string) *Departure {
	visits := s.visits(board, outermost)
	calls, g, cell := outermost, board, board.Start
	for made, t := range rules.Replay(&board, route) {
		next := slices.DeleteFunc(s.leaving(calls, cell), func(c *Call) bool { return !s.makes(c, t) })
		if len(next) > 0 && !t.Won {
			calls, cell = next, s.cellOf(next[0])
			t.Make(&g)
			continue
		}
		here := visit{position: g, throws: made, call: calls[0]}
		if d := s.takenForVisited(board, visits, here, t); d != nil {
			return d
		}
		if t.Won {
			break
		}
		return s.neverThrows(board, here, t, s.walk(board, outermost).broken)
	}
	return &Departure{
		Sentence: "Your search follows the right route up to the winning throw. " +
			"So the fault may lie in that throw, or in how the fewest throws of all routes are kept.",
		OnRoute: true,
	}
}

// neverThrows words a throw of the right route that has no call. Broken has the blocks that any branch broke.
func (s *style) neverThrows(board grid.Grid, here visit, t rules.Throw, broken cells) *Departure {
	how := "starts at " + s.name(t.From)
	if here.throws > 0 {
		how = fmt.Sprintf("reaches %s after %s", s.name(t.From), words.Count(here.throws, "throw"))
	}
	if s.goesOnAfter[notPutBack] && broken[t.Gap] {
		const sentence = "Your search %s, but the throw %s from there does not stop at the block at %s. " +
			"Another branch broke that block, and your search does not put blocks back."
		return &Departure{
			Sentence:   fmt.Sprintf(sentence, how, t.Direction.Name(), s.name(t.Gap)),
			Picture:    s.draw(board, "that block", picture.Frame{Now: here.position, Mark: "?", Marked: t.Gap}),
			NotPutBack: true,
		}
	}
	frame := picture.Frame{Now: here.position, Mark: "?", Marked: t.To}
	return &Departure{
		Sentence: fmt.Sprintf("Your search %s, and never throws %s from there.", how, t.Direction.Name()),
		Picture:  s.draw(board, "where that throw would stop it", frame),
	}
}
