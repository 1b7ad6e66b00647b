package repair

import (
	"bytes"
	"cmp"
	"context"
	"embed"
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
// worth building: a driver's word never counts as a repair.

//go:embed drivers
var drivers embed.FS

// A screener has what differs between languages.
type screener struct {
	driver       string
	copies       int // in one batch
	milliseconds int // for a stage of one light board
	// layOut returns the files that the driver needs for the copies, which are by number.
	layOut func(p *language.Program, copies map[int][]language.File) []language.File
}

var screeners = map[string]screener{
	language.CPP: {"driver.cpp", 250, 8, layOutC}, language.C: {"driver.cpp", 250, 8, layOutC},
	language.Python: {"driver.py", 150, 25, layOutPython}, language.Java: {"Driver.java", 120, 80, layOutJava},
}

// batchSize is smaller for a long program, so that no batch takes long to lay out.
func (s *Search) batchSize() int {
	const mostBytes = 500_000
	size := 1
	for _, f := range withoutBlankLines(s.Code) {
		size += len(f.Text)
	}
	return max(1, min(screeners[s.Program.Name].copies, mostBytes/size))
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
	defer os.RemoveAll(dir)
	copies := map[int][]language.File{0: withoutBlankLines(s.Code)} // which shows whether the driver can run this program at all
	for i, e := range batch {
		copies[i+1] = withoutBlankLines(e.Apply(s.Code))
	}
	if err := s.build(ctx, dir, copies); err != nil {
		return passed, err
	}
	command := s.Program.Fill(s.Program.RunCopies, s.MemoryLimit)
	for _, boards := range s.stages {
		command = append(command, fmt.Sprint(screeners[s.Program.Name].milliseconds*(1+len(boards)/4)))
	}
	s.awaitCheck()
	o, err := s.Program.RunIn(ctx, dir, process.Job{Command: command, Tool: true, Time: 2 * time.Minute, Memory: s.MemoryLimit + 2<<30})
	if !bytes.Contains(o.Output, []byte("copy 0 ")) {
		return passed, cmp.Or(err, fmt.Errorf("their driver failed: %s", o.Output))
	}
	for line := range strings.Lines(string(o.Output)) {
		var number, stages int
		if _, err := fmt.Sscanf(line, "copy %d passed %d", &number, &stages); err == nil && copies[number] != nil {
			passed[number] = stages
		}
	}
	return passed[1:], nil
}

// build compiles all copies at once, drops those that the compiler faults, and begins again.
func (s *Search) build(ctx context.Context, dir string, copies map[int][]language.File) error {
	kind := screeners[s.Program.Name]
	driver, err := drivers.ReadFile("drivers/" + kind.driver)
	files := append(slices.Clone(s.stageFiles), language.File{Name: kind.driver, Text: string(driver)})
	command := s.Program.Fill(s.Program.BuildCopies, 0)
	if s.Program.Name == language.C { // it is compiled as C++
		command = slices.DeleteFunc(command, func(flag string) bool { return strings.HasPrefix(flag, "-std") })
	}
	faulted := regexp.MustCompile(`(?m)^copy(\d+)\S*:\d+: +(?:error|required from|note: in instantiation).*`)
	for ; ; files = nil {
		for _, f := range append(files, kind.layOut(s.Program, copies)...) {
			err = cmp.Or(err, language.Write(dir, f.Name, f.Text))
		}
		if err != nil || command == nil {
			return err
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
			return fmt.Errorf("the copies do not build together: %s", o.Output)
		}
		if bytes.Contains(o.Output, []byte("-ferror-limit")) { // clang stopped early, and gcc does not know this flag
			command = append(command, "-ferror-limit=0")
		}
	}
}

// awaitCheck waits until no edit is being checked.
func (s *Search) awaitCheck() {
	s.checking.Lock()
	defer s.checking.Unlock()
}

func layOutPython(_ *language.Program, copies map[int][]language.File) (files []language.File) {
	for number, copied := range copies {
		files = append(files, language.File{Name: fmt.Sprint(number, ".copy"), Text: copied[0].Text})
	}
	return files
}
