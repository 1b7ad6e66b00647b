package repair

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
)

// Screening. Building a program for each edit would take minutes, so a driver runs
// hundreds of edited copies on a few files, the stages. It prints each copy's number
// and how many stages it passed before it failed one. That only picks out what is
// worth building: a driver's word never counts as a repair. docs/performance.md has what it gains.

//go:embed drivers
var drivers embed.FS

// layOut returns the files that the driver needs for the copies, which are given by number.
func layOut(p *language.Program, copies map[int][]language.File) []language.File {
	switch p.Name {
	case language.Java:
		return layOutJava(p, copies)
	case language.Python:
		return layOutPython(copies)
	}
	return layOutC(p, copies)
}

// batchSize is smaller for a long program, so that no batch takes long to lay out.
func (s *Search) batchSize() int {
	const mostBytes = 500_000
	size := 1
	for _, f := range withoutBlankLines(s.Code) {
		size += len(f.Text)
	}
	return max(1, min(s.Program.Copies.Batch, mostBytes/size))
}

func withoutBlankLines(files []language.File) (shorter []language.File) {
	for _, f := range files {
		lines := slices.DeleteFunc(strings.SplitAfter(f.Text, "\n"), func(line string) bool { return strings.TrimSpace(line) == "" })
		shorter = append(shorter, language.File{Name: f.Name, Text: strings.Join(lines, "")})
	}
	return shorter
}

// screen returns how many stages each edit passed, as far as it got before ctx ended.
func (s *Search) screen(ctx context.Context, batch []Edit) (passed []int, err error) {
	passed = make([]int, len(batch)+1)
	dir, err := os.MkdirTemp(s.Program.Work, "edits-")
	if err != nil {
		return passed, err
	}
	defer process.RemoveFolder(ctx, dir)
	copies := map[int][]language.File{0: withoutBlankLines(s.Code)} // which shows whether the driver can run this program at all
	for i, e := range batch {
		copies[i+1] = withoutBlankLines(e.Apply(s.Code))
	}
	if err := s.build(ctx, dir, copies); err != nil {
		return passed, err
	}
	command := s.Program.Fill(s.Program.Copies.Run, s.MemoryLimit)
	for _, boards := range s.stages {
		allowed := s.Program.Copies.BoardTime * time.Duration(1+len(boards)/4)
		command = append(command, fmt.Sprint(allowed.Milliseconds()))
	}
	s.awaitCheck()
	o, err := s.Program.RunIn(ctx, dir, process.Job{Command: command, Tool: true, Time: 2 * time.Minute, Memory: s.MemoryLimit + 2<<30})
	if !bytes.Contains(o.Output, []byte("copy 0 ")) {
		return passed, errors.Join(errNoBulk, err)
	}
	for line := range strings.Lines(string(o.Output)) {
		var number, stages int
		if _, err := fmt.Sscanf(line, "copy %d passed %d", &number, &stages); err == nil && copies[number] != nil {
			passed[number] = stages
		}
	}
	return passed[1:], nil
}

var errNoBulk = errors.New("the copies cannot be run together")

// build compiles all copies at once, drops those that the compiler faults, and begins again.
func (s *Search) build(ctx context.Context, dir string, copies map[int][]language.File) error {
	name := s.Program.Copies.Driver
	driver, err := drivers.ReadFile("drivers/" + name)
	if err != nil {
		return err
	}
	files := append(slices.Clone(s.stageFiles), language.File{Name: name, Text: string(driver)})
	if err := writeAll(dir, files); err != nil {
		return err
	}
	command := s.Program.Fill(s.Program.Copies.Build, 0)
	faulted := regexp.MustCompile(`(?m)^copy(\d+)\S*:\d+: +(?:error|required from|note: in instantiation).*`)
	for {
		if err := writeAll(dir, layOut(s.Program, copies)); err != nil {
			return err
		}
		if command == nil {
			return nil
		}
		s.awaitCheck()
		o, err := s.Program.Compile(ctx, dir, process.Job{Command: command, Tool: true})
		if err != nil || o.Succeeded() {
			return err
		}
		before := len(copies)
		for _, match := range faulted.FindAllSubmatch(o.Output, -1) {
			number, _ := strconv.Atoi(string(match[1]))
			delete(copies, number)
		}
		if len(copies) == before || copies[0] == nil {
			return errNoBulk
		}
	}
}

func writeAll(dir string, files []language.File) error {
	for _, f := range files {
		if err := language.Write(dir, f.Name, f.Text); err != nil {
			return err
		}
	}
	return nil
}

// awaitCheck waits until no edit is being checked.
func (s *Search) awaitCheck() {
	s.checking.Lock()
	defer s.checking.Unlock()
}

func layOutPython(copies map[int][]language.File) (files []language.File) {
	for number, copied := range copies {
		files = append(files, language.File{Name: fmt.Sprint(number, ".copy"), Text: copied[0].Text})
	}
	return files
}
