package judge

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/validate"
	"github.com/curling/curling/internal/judge/explain"
	"github.com/curling/curling/internal/judge/report"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/sandbox"
	"github.com/curling/curling/internal/suite"
)

// An edit replaces each occurrence of some text in a program.
type edit struct{ old, new string }

// edited returns a file of testdata after the edits.
func edited(t *testing.T, name string, edits ...edit) string {
	text, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	code := string(text)
	for _, e := range edits {
		if !strings.Contains(code, e.old) {
			t.Fatalf("%s has no %q", name, e.old)
		}
		code = strings.ReplaceAll(code, e.old, e.new)
	}
	return code
}

var tools = map[string]string{
	".c": "gcc", ".cpp": "g++", ".java": "javac", ".py": "python3", ".js": "node", ".go": "go", ".rs": "rustc",
}

// sourceIn returns the program in a new folder of the given files.
func sourceIn(t *testing.T, files map[string]string) *language.Source {
	dir := t.TempDir()
	for name, text := range files {
		if tool := tools[filepath.Ext(name)]; tool != "" {
			boardtest.Need(t, tool)
		}
		if err := language.Write(dir, name, text); err != nil {
			t.Fatal(err)
		}
	}
	source, err := language.Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	return source
}

// sourceOf returns a file of testdata, with edits, as if it were called mine.
func sourceOf(t *testing.T, name string, edits ...edit) *language.Source {
	return sourceIn(t, map[string]string{"mine" + filepath.Ext(name): edited(t, name, edits...)})
}

func fromSource(t *testing.T, options Options, name string, edits ...edit) *report.Report {
	options.Run.Source = sourceOf(t, name, edits...)
	r := reportOn(t, options)
	if left, _ := os.ReadDir(filepath.Dir(options.Run.Source.Paths()[0])); len(left) != 1 {
		t.Fatalf("it left %v", left)
	}
	return r
}

var (
	confined   = run.Options{Setup: language.Setup{Sandbox: sandbox.Check() == nil}}
	wholeSuite = sync.OnceValue(func() []suite.File { return suite.Runs(suite.DefaultSeed, false) })
)

// completed fills in the light suite and generous limits, where the options have none.
func completed(o Options) Options {
	if o.Files == nil {
		o.Files = suite.WithoutHeavy(wholeSuite())
	}
	o.Run.TimeLimit = cmp.Or(o.Run.TimeLimit, time.Minute)
	o.Run.MemoryLimit = 400 << 20
	o.Explain.Seed = 1
	o.Explain.Jobs = 2
	o.Explain.Depth = explain.Everything
	if o.Explain.Progress == nil {
		o.Explain.Progress = func(string) {}
	}
	return o
}

func reportOn(t *testing.T, o Options) *report.Report {
	r, err := Run(t.Context(), completed(o))
	if err != nil {
		t.Fatal(err)
	}
	if violations, _ := validate.File(strings.NewReader(r.Input)); r.Input != "" && len(violations) > 0 {
		t.Errorf("the input is not valid: %v", violations)
	}
	return r
}

// fileOf returns a file of the boards with the given sketches.
func fileOf(sketches ...string) suite.File {
	f := suite.File{Name: "own"}
	for _, sketch := range sketches {
		f.Boards = append(f.Boards, grid.FromSketch(sketch))
	}
	return f
}
