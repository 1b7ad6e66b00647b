// Package repair looks for one small edit that makes a wrong program right.
package repair

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/mistake"
	"github.com/curling/curling/internal/judge/suite"
)

// A Repair is a line, and a change to it with which the program was right on all boards tried.
type Repair struct {
	File      string `json:"file"`
	Line      int    `json:"line"`
	Code      string `json:"code"`
	Fixed     string `json:"fixed,omitempty"`
	Boards    int    `json:"boards"`
	OnlyAlone bool   `json:"only_alone,omitempty"` // it is right only on boards given one at a time
}

// A Search says what to repair.
type Search struct {
	Program *language.Program
	Failing []grid.Grid // the shrunk input
	Suspect int         // a line of the first file near which to look first, or 0
	// Passes runs a built program on a file, under the user's limits.
	Passes   func(context.Context, *language.Program, []grid.Grid) (bool, error)
	Memory   int64
	Seed     uint64
	Jobs     int
	Progress func(tried, all int)

	stages  [][]grid.Grid // the failing input, single boards, and last a whole file
	files   func() [][]grid.Grid
	mu      sync.Mutex
	found   []Repair
	tried   int
	lastUse time.Time // of the screen, which leaves time to check what it has found
}

const mostRepairs, singleBoards = 3, 40

// Serves reports whether programs in a language can be repaired.
func Serves(l *language.Language) bool { return screeners[l.Name].copies > 0 }

// Find tries edits, the likeliest first, until a batch of them has a repair or the
// budget is spent. It returns up to three, each on a line of its own.
func (s *Search) Find(ctx context.Context, budget time.Duration) ([]Repair, error) {
	timed, cancel := context.WithTimeout(ctx, budget)
	defer cancel()
	s.lastUse = time.Now().Add(budget * 3 / 4)
	s.drawBoards()
	if err := s.preferOneBoard(timed); err != nil {
		return nil, ctx.Err()
	}
	edits := s.edits()
	var threads errgroup.Group
	threads.SetLimit(s.Jobs)
	for batch := range slices.Chunk(edits, screeners[s.Program.Name].copies) {
		threads.Go(func() error {
			if s.repairs() != nil || time.Now().After(s.lastUse) {
				return nil
			}
			err := s.try(timed, batch)
			if slices.ContainsFunc(s.repairs(), func(r Repair) bool { return !r.OnlyAlone }) {
				cancel() // the other batches are less likely
			}
			s.mu.Lock()
			defer s.mu.Unlock()
			s.tried += len(batch)
			s.Progress(s.tried, len(edits))
			return err
		})
	}
	err := threads.Wait()
	if timed.Err() != nil {
		err = ctx.Err()
	}
	found := s.found
	if whole := slices.DeleteFunc(slices.Clone(found), func(r Repair) bool { return r.OnlyAlone }); len(whole) > 0 {
		found = whole
	}
	slices.SortFunc(found, func(a, b Repair) int { return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line)) })
	return found[:min(len(found), mostRepairs)], err
}

func (s *Search) repairs() []Repair {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.found
}

func (s *Search) edits() (edits []Edit) {
	for i, f := range s.Program.Files {
		for _, e := range Edits(s.Program.Language, f.Text) {
			const near = 6 // lines
			if e.File = i; i == 0 && s.Suspect > 0 && e.Line <= s.Suspect+1 && e.Line >= s.Suspect-near {
				e.rank--
			}
			edits = append(edits, e)
		}
	}
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.rank, b.rank) })
	return edits
}

// drawBoards makes the stages, and prepares the files that a repair must pass: the
// light suite and fresh boards, in as few files as the contest's format allows.
func (s *Search) drawBoards() {
	m := suite.NewMaker(s.Seed, -300)
	m.Light, m.MaxSize = true, mistake.SmallSize
	s.stages = [][]grid.Grid{s.Failing}
	for len(s.stages) <= singleBoards {
		const little = 200 // throws
		if g := suite.MixedKinds[min(1, len(s.stages)%4)](m); mistake.Work(&g, grid.ContestLimit, little) < little {
			s.stages = append(s.stages, []grid.Grid{g})
		}
	}
	s.stages = append(s.stages, mistake.WitnessFiles()[0])
	failing := s.Failing
	s.files = sync.OnceValue(func() [][]grid.Grid {
		m.MaxSize = grid.ContestMaxSize
		boards := m.Several(2*grid.ContestBoards, (*suite.Maker).Long)
		for _, f := range suite.Files(s.Seed, true) {
			boards = append(boards, f.Boards...)
		}
		return slices.AppendSeq([][]grid.Grid{failing}, slices.Chunk(boards, grid.ContestBoards))
	})
}

// preferOneBoard replaces a failing input of several boards if the program also fails
// one alone. It then has two faults, and an edit may mend the one within a board.
func (s *Search) preferOneBoard(ctx context.Context) error {
	if len(s.Failing) == 1 {
		return nil
	}
	_, failed, err := s.passesAll(ctx, s.Program, s.stages[1:1+singleBoards])
	if failed != nil {
		s.Failing, s.stages[0] = failed, failed
	}
	return err
}

// try screens a batch of edits, and checks those that may be repairs.
func (s *Search) try(ctx context.Context, batch []Edit) error {
	original := s.Program.Files[0].Text
	copies := []string{original} // it shows whether the driver can run this program at all
	for _, e := range batch {
		if e.File == 0 {
			copies = append(copies, e.Apply(original))
		} else {
			copies = append(copies, original)
		}
	}
	passed, err := s.passed(ctx, copies, s.lastUse)
	if err != nil {
		return err
	}
	_, screened := passed[0]
	for _, wanted := range []int{len(s.stages), len(s.stages) - 1} {
		for i, e := range batch {
			unscreened := (!screened || e.File > 0) && wanted == len(s.stages) && s.repairs() == nil
			mayBeRightAlone := len(s.Failing) == 1 || wanted == len(s.stages)
			if (unscreened || passed[i+1] == wanted && mayBeRightAlone) && err == nil {
				err = s.check(ctx, e)
			}
		}
	}
	return cmp.Or(err, ctx.Err())
}

// check builds the program with an edit in the usual way, and keeps the edit if that is right.
func (s *Search) check(ctx context.Context, e Edit) error {
	files := slices.Clone(s.Program.Files)
	f := &files[e.File]
	r := Repair{File: f.Name, Line: e.Line, Code: f.Line(e.Line)}
	if found := s.repairs(); len(found) >= mostRepairs || slices.ContainsFunc(found, func(other Repair) bool {
		return other.File == r.File && other.Line == r.Line && !other.OnlyAlone
	}) {
		return nil
	}
	f.Text = e.Apply(f.Text)
	r.Fixed = f.Line(e.Line)
	edited, err := s.Program.Rebuild(ctx, files)
	if errors.As(err, new(*language.CompileError)) {
		return nil
	} else if err != nil {
		return err
	}
	defer edited.Remove()
	if ok, err := s.Passes(ctx, edited, s.Failing); !ok || err != nil {
		return err
	}
	var failed []grid.Grid
	r.Boards, failed, err = s.passesAll(ctx, edited, s.files())
	if failed != nil && len(s.Failing) == 1 && err == nil && s.repairs() == nil {
		r.OnlyAlone = true
		r.Boards, failed, err = s.passesAll(ctx, edited, s.alone(failed))
	}
	if failed == nil && err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.found = append(slices.DeleteFunc(slices.Clone(s.found), func(other Repair) bool { return other.File == r.File && other.Line == r.Line }), r)
	}
	return err
}

// alone returns a file for each board of a failed file, of the stages, and for one
// witness of each known mistake.
func (s *Search) alone(failed []grid.Grid) [][]grid.Grid {
	boards := slices.Concat(failed, slices.Concat(s.stages[:1+singleBoards]...))
	for _, m := range mistake.All() {
		boards = append(boards, m.Witnesses()[0]...)
	}
	return slices.Collect(slices.Chunk(boards, 1))
}

// passesAll returns how many boards there are, or else a file that the program fails.
func (s *Search) passesAll(ctx context.Context, p *language.Program, files [][]grid.Grid) (boards int, failed []grid.Grid, err error) {
	for some := range slices.Chunk(files, s.Jobs) {
		var threads errgroup.Group
		passed := make([]bool, len(some))
		for i, file := range some {
			boards += len(file)
			threads.Go(func() (err error) {
				passed[i], err = s.Passes(ctx, p, file)
				return err
			})
		}
		if err := threads.Wait(); slices.Contains(passed, false) {
			return 0, some[slices.Index(passed, false)], err
		}
	}
	return boards, nil, nil
}
