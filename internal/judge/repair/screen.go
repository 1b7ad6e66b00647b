package repair

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/process"
	"github.com/curling/curling/internal/judge/suite"
)

// Screening. Building a program for each edit would take minutes, so a driver runs
// hundreds of edited copies on a few files, the stages. It prints each copy's number
// and how many stages it passed before it failed one. That only picks out what is
// worth building: a driver's word never counts as a repair.

//go:embed drivers
var drivers embed.FS

// A screen runs copies of a program's first file, in a scratch folder.
type screen struct {
	*Search
	dir string
}

// A screener has what differs between languages.
type screener struct {
	copies       int // in one batch
	milliseconds int // for a stage of one light board
	command      func(s *screen, ctx context.Context, copies []string) ([]string, error)
}

var screeners = map[string]screener{
	language.CPP: {250, 8, (*screen).linkC}, language.C: {250, 8, (*screen).linkC},
	language.Python: {150, 25, (*screen).python}, language.Java: {180, 80, (*screen).java},
}

// passed returns how many stages each copy passed, by its index. Those that did not
// compile may be missing.
func (s *Search) passed(ctx context.Context, copies []string, until time.Time) (map[int]int, error) {
	dir, err := os.MkdirTemp("", "curling-edits-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(dir)
	sc, kind := &screen{s, dir}, screeners[s.Program.Name]
	var times []string
	for i, boards := range s.stages {
		answers := strings.Trim(fmt.Sprint(new(suite.Maker).Answers(boards)), "[]")
		err = errors.Join(err, sc.write(fmt.Sprint(i, ".in"), string(grid.ContestFile(boards))), sc.write(fmt.Sprint(i, ".ans"), answers))
		times = append(times, fmt.Sprint(kind.milliseconds*(1+len(boards)/4)))
	}
	if err != nil {
		return nil, err
	}
	command, err := kind.command(sc, ctx, copies)
	if command == nil {
		return nil, err
	}
	// What it has printed by then still counts.
	soon, cancel := context.WithDeadline(ctx, until)
	defer cancel()
	o, _ := sc.run(soon, append(command, times...)...)
	passed := map[int]int{}
	for line := range strings.Lines(string(o.Output)) {
		var number, stages int
		if _, err := fmt.Sscanln(line, &number, &stages); err == nil {
			passed[number] = stages
		}
	}
	return passed, nil
}

func (s *screen) write(name, text string) error {
	return os.WriteFile(filepath.Join(s.dir, name), []byte(text), 0o666)
}

func (s *screen) run(ctx context.Context, command ...string) (process.Outcome, error) {
	return language.RunIn(ctx, s.dir, process.Job{Command: command, Tool: true, Time: time.Minute, Memory: s.Memory + 2<<30})
}

// writeWith writes a driver and the copies as files.
func (s *screen) writeWith(driver string, copies []string) error {
	text, err := drivers.ReadFile("drivers/" + driver)
	for i, copied := range copies {
		err = errors.Join(err, s.write(fmt.Sprint(i, ".copy"), copied))
	}
	return errors.Join(err, s.write(driver, string(text)))
}

func (s *screen) python(_ context.Context, copies []string) ([]string, error) {
	folder := filepath.Join(s.Program.Work, filepath.Dir(s.Program.Files[0].Name))
	return []string{"python3", "driver.py", folder, fmt.Sprint(len(copies))}, s.writeWith("driver.py", copies)
}
