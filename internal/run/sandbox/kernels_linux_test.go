package sandbox_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/board/boardtest"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/process"
	"github.com/curling/curling/internal/run/sandbox"
)

// onOlderKernels runs a test as on Ubuntu 22.04, Debian 12 and Ubuntu 24.04.
func onOlderKernels(t *testing.T, test func(*testing.T)) {
	for _, version := range []int{1, 2, 4} {
		t.Run(fmt.Sprint("Landlock ", version), func(t *testing.T) {
			sandbox.HoldLandlockTo(t, version)
			test(t)
		})
	}
}

func TestNoLandlockIsNoSandbox(t *testing.T) {
	sandbox.HoldLandlockTo(t, 0)
	if err := sandbox.Check(); err == nil {
		t.Error("a kernel with no Landlock is taken to confine")
	}
}

func TestWhatOlderKernelsLeaveOpenIsDenied(t *testing.T) {
	attempts := filepath.Join(t.TempDir(), "attempts")
	build := exec.Command(boardtest.Need(t, "gcc"), "-o", attempts, "testdata/attempts.c")
	if output, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	bystander := exec.CommandContext(t.Context(), "sleep", "60")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = bystander.Wait() })

	// try returns the attempts that worked, and what is left of a file that may only be read.
	try := func(t *testing.T, confined bool) (worked, left string) {
		file := filepath.Join(t.TempDir(), "readable")
		if err := os.WriteFile(file, []byte("kept"), 0o666); err != nil {
			t.Fatal(err)
		}
		job := process.Job{
			Command: []string{attempts, file, fmt.Sprint(bystander.Process.Pid)},
			Dir:     t.TempDir(),
			Time:    time.Minute,
			Memory:  1 << 30,
		}
		if confined {
			job.Sandbox = &sandbox.Rules{Read: append(sandbox.Toolchain(), attempts, file), Bytes: 1 << 20}
		}
		o, err := job.Run(t.Context())
		if err != nil || !o.Succeeded() {
			t.Fatalf("got %+v, %v", o, err)
		}
		text, _ := os.ReadFile(file)
		return strings.Join(strings.Fields(string(o.Output)), " "), string(text)
	}

	const harmless = "signal-self truncate-own"
	const harmful = "truncate truncate-mode-3 kill tkill tgkill setown setown-ex ioctl-setown"
	if worked, left := try(t, false); !strings.HasPrefix(worked, harmless+" "+harmful) || left != "" {
		t.Fatalf("with no sandbox only these work: %s; the file holds %q", worked, left)
	}
	onOlderKernels(t, func(t *testing.T) {
		if worked, left := try(t, true); worked != harmless || left != "kept" {
			t.Errorf("these work: %s; the file holds %q", worked, left)
		}
	})
}

func TestRightProgramsPassOnOlderKernels(t *testing.T) {
	boardtest.Slow(t)
	compilers := map[string]string{
		"branches.c": "gcc", "dfs.cpp": "g++", "Main.java": "javac",
		"correct.py": "python3", "queue.js": "node", "search.go": "go",
	}
	onOlderKernels(t, func(t *testing.T) {
		for name, compiler := range compilers {
			boardtest.Need(t, compiler)
			source, err := language.Find(filepath.Join("../../judge/testdata", name))
			if err != nil {
				t.Fatal(err)
			}
			program, err := source.Build(t.Context(), language.Setup{Sandbox: true})
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			job := process.Job{Input: []byte("4 1\n2 0 1 3\n0 0\n"), Time: time.Minute, Memory: 1 << 30}
			o, err := program.Run(t.Context(), job)
			program.Remove()
			if err != nil || !o.Succeeded() || string(o.Output) != "2\n" {
				t.Errorf("%s: got %+v, %v", name, o, err)
			}
		}
	})
}
