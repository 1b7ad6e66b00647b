// Package repair looks for one small edit that makes a wrong program right.
package repair

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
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

// A Place is a line of one of the program's files.
type Place struct{ File, Line int }

// A Result is what a search found, and how far it got.
type Result struct {
	Repairs   []Repair // up to three, each on a line of its own
	Edits     int      // that there were to try
	OutOfTime bool
}

// A Search says what to repair.
type Search struct {
	*run.Runner
	Code     []language.File // the program's files, with spaces for what cannot run
	Failing  []grid.Grid     // the shrunk input
	Suspect  Place           // where to look first; its line is 0 for nowhere
	Seed     uint64
	Jobs     int
	Progress func(tried, all int)

	stages     [][]grid.Grid // the failing input, single boards, and last a whole file
	stageFiles []language.File
	files      func() [][]grid.Grid // that a repair must pass

	checking sync.Mutex // is held while an edit gets all the cores
	mu       sync.Mutex
	found    map[Place]Repair
	tried    int
}

const mostRepairs = 3

// Find tries edits, the likeliest first, until a batch of them has a repair or the budget is spent.
func (s *Search) Find(parent context.Context, budget time.Duration) (Result, error) {
	ctx, cancel := context.WithTimeout(parent, budget)
	defer cancel()
	screening, endScreening := context.WithTimeout(ctx, budget*3/4) // the rest is for checking what it has found
	defer endScreening()
	s.found = map[Place]Repair{}
	if err := s.drawBoards(ctx); err != nil && ctx.Err() == nil {
		return Result{}, err
	}
	edits := Edits(screening, s.Program.Language, s.Code, s.Suspect)

	var threads errgroup.Group
	threads.SetLimit(s.Jobs)
	for batch := range slices.Chunk(edits, s.batchSize()) {
		threads.Go(func() error {
			if screening.Err() != nil || len(s.repairs()) > 0 {
				return nil
			}
			err := s.try(ctx, screening, batch)
			if found := s.repairs(); len(found) > 0 && !found[0].OnlyAlone {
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
	if ctx.Err() != nil { // the budget is spent, or a repair has ended the search
		err = parent.Err()
	}
	return Result{Repairs: s.repairs(), Edits: len(edits), OutOfTime: screening.Err() != nil}, err
}

// repairs returns those found so far, in order. One that is right only alone gives way to any other.
func (s *Search) repairs() []Repair {
	s.mu.Lock()
	defer s.mu.Unlock()
	found := slices.SortedFunc(maps.Values(s.found), func(a, b Repair) int { return cmp.Or(cmp.Compare(a.File, b.File), a.Line-b.Line) })
	if whole := slices.DeleteFunc(slices.Clone(found), func(r Repair) bool { return r.OnlyAlone }); len(whole) > 0 {
		found = whole
	}
	return found[:min(len(found), mostRepairs)]
}

// try screens a batch of edits, and checks those that may be repairs.
func (s *Search) try(ctx, screening context.Context, batch []Edit) (err error) {
	passed, screenErr := s.screen(screening, batch)
	if screenErr != nil && screening.Err() == nil {
		// The copies cannot be run in bulk, so each is built in the usual way.
		for i := 0; i < len(batch) && err == nil && len(s.repairs()) == 0; i++ {
			err = s.check(ctx, batch[i])
		}
		return err
	}
	promising := []int{len(s.stages)}
	if len(s.Failing) == 1 { // to fail only the last stage is to be right on boards alone
		promising = append(promising, len(s.stages)-1)
	}
	for _, stages := range promising {
		for i, e := range batch {
			if passed[i] == stages && err == nil {
				err = s.check(ctx, e)
			}
		}
	}
	return err
}

// check builds the program with an edit in the usual way, and keeps the edit if that is right.
func (s *Search) check(ctx context.Context, e Edit) error {
	original := s.Program.Files[e.File]
	r := Repair{File: original.Name, Line: e.Line, Code: original.Line(e.Line)}
	found := s.repairs()
	if len(found) == mostRepairs || slices.ContainsFunc(found, func(o Repair) bool { return o.File == r.File && o.Line == r.Line && !o.OnlyAlone }) {
		return nil
	}
	files := e.Apply(s.Program.Files)
	r.Fixed = files[e.File].Line(e.Line)
	edited, err := s.Rebuilt(ctx, files)
	if errors.As(err, new(*language.CompileError)) {
		return nil
	} else if err != nil {
		return err
	}
	defer edited.Close()
	if t, err := trial.Run(ctx, edited, s.Failing); err != nil || t.Failed() {
		return err
	}
	s.checking.Lock()
	defer s.checking.Unlock()
	var failed []grid.Grid
	r.Boards, failed, err = s.passesAll(ctx, edited, s.files())
	if failed != nil && len(s.Failing) == 1 && err == nil && len(s.repairs()) == 0 {
		r.OnlyAlone = true
		r.Boards, failed, err = s.passesAll(ctx, edited, s.alone(failed))
	}
	if failed == nil && err == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.found[e.Place] = r
	}
	return err
}
