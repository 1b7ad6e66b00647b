package main

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/spf13/cobra"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"curling": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			for _, name := range []string{"XDG_CONFIG_HOME", "AppData"} { // macOS goes by HOME, which is no folder here
				env.Setenv(name, filepath.Join(env.WorkDir, ".config"))
			}
			return nil
		},
		// [unix] marks what needs a shell's pipes, paths or redirection.
		// [slow] marks what is slow by nature, as boardtest.Slow does.
		Condition: func(string) (bool, error) { return os.Getenv("CURLING_SLOW") != "", nil },
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// exits CODE COMMAND... is exec with an exact exit code.
			"exits": func(ts *testscript.TestScript, _ bool, args []string) {
				err, code := ts.Exec(args[1], args[2:]...), 0
				if exit, ok := errors.AsType[*exec.ExitError](err); ok {
					code = exit.ExitCode()
				} else {
					ts.Check(err)
				}
				if strconv.Itoa(code) != args[0] {
					ts.Fatalf("exit code %d, want %s", code, args[0])
				}
			},
		},
	})
}

func TestEveryCommandHasAnExample(t *testing.T) {
	var check func(*cobra.Command)
	check = func(cmd *cobra.Command) {
		if cmd.Example == "" {
			t.Errorf("%s has none", cmd.CommandPath())
		}
		for _, sub := range cmd.Commands() {
			check(sub)
		}
	}
	check(rootCommand())
}

// patient ends long after any test should have, so that a hang becomes a failure.
func patient(t *testing.T) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	t.Cleanup(cancel)
	return ctx
}

func TestBoardsAreAnsweredWhileTheInputStaysOpen(t *testing.T) {
	cmd := exec.CommandContext(patient(t), "curling")
	in, _ := cmd.StdinPipe()
	out, _ := cmd.StdoutPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	answers := bufio.NewReader(out)
	for _, step := range [][2]string{{"4 1\n2 0 1 3\n3 1\n", "2\n"}, {"2 1 3\n", "-1\n"}, {"SG\n\n", "1\n"}, {"0 0\n", ""}} {
		if _, err := io.WriteString(in, step[0]); err != nil {
			t.Fatal(err)
		}
		if got, _ := answers.ReadString('\n'); got != step[1] {
			t.Fatalf("after %q: got %q, want %q", step[0], got, step[1])
		}
	}
	if err := cmd.Wait(); err != nil {
		t.Error(err)
	}
}

// The input stays open, so only the closing of the output ends it.
func TestAClosedPipeEndsTheCommand(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("not every system reports a closed pipe before the next write")
	}
	cmd := exec.CommandContext(patient(t), "curling", "solve")
	in, _ := cmd.StdinPipe()
	defer in.Close()
	out, _ := cmd.StdoutPipe()
	if err := errors.Join(cmd.Start(), out.Close()); err != nil {
		t.Fatal(err)
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != 141 {
		t.Errorf("it ended with %v", err)
	}
}
