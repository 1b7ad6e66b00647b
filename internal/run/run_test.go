package run

import (
	"os"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
)

func started(t *testing.T, code string) *Runner {
	boardtest.Need(t, "gcc")
	dir := t.TempDir()
	if err := language.Write(dir, "main.c", code); err != nil {
		t.Fatal(err)
	}
	source, err := language.Find(dir)
	if err != nil {
		t.Fatal(err)
	}
	r, err := Start(t.Context(), Options{Source: source, MemoryLimit: 1 << 30})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(r.Close)
	return r
}

func TestASourceIsBuiltRunAndRemoved(t *testing.T) {
	r := started(t, "#include <stdio.h>\nint main(void) { putchar(getchar() + 1); }")
	o, err := r.Execute(t.Context(), process.Job{Input: []byte("a"), Time: time.Minute})
	if err != nil || string(o.Output) != "b" || r.Peak() != o.Usage {
		t.Errorf("got %+v, %v", o, err)
	}
	r.Close()
	if _, err := os.Stat(r.Program.Work); err == nil {
		t.Error("the scratch folder is left")
	}
}

func TestACompileErrorIsTheProgramsFault(t *testing.T) {
	r := started(t, "int main( {")
	if r.CompileError == nil || !strings.Contains(r.CompileError.Words, "main.c:1") {
		t.Errorf("got %v", r.CompileError)
	}
}

func TestAMissingCommandIsNot(t *testing.T) {
	r := &Runner{Options: Options{Command: []string{"./missing"}}}
	if _, err := r.Execute(t.Context(), process.Job{}); err == nil || !strings.Contains(err.Error(), "no such program") {
		t.Errorf("got %v", err)
	}
}
