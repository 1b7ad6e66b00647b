//go:build unix

package process

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"
)

func shell(script string, args ...string) Job {
	return Job{Command: append([]string{"sh", "-c", script}, args...), Time: time.Minute, Memory: 1 << 30}
}

// The child holds a named pipe open, so reading that to its end waits for the
// child's own. If the child survived, it would write a last word.
func TestChildrenEndWithTheProgram(t *testing.T) {
	for _, then := range []string{"exit", "wait"} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(context.Background())
		ended := make(chan error)
		go func() {
			job := shell(`exec 3>"$0"; (sleep 30; echo survived >&3) & echo >&3; `+then, pipe)
			job.Input = make([]byte, 1<<20)
			_, err := job.Run(ctx)
			ended <- err
		}()
		held, err := os.Open(pipe)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := held.Read(make([]byte, 1)); err == nil && then == "wait" {
			interrupt()
		}
		if rest, err := io.ReadAll(held); err != nil || len(rest) > 0 {
			t.Errorf("%s: got %q, %v", then, rest, err)
		}
		if err := <-ended; errors.Is(err, context.Canceled) != (then == "wait") {
			t.Errorf("%s: got %v", then, err)
		}
		interrupt()
		held.Close()
	}
}

func TestCtrlZCannotStopAProgramOutOfReach(t *testing.T) {
	if o, err := shell("kill -TSTP $$; echo on").Run(t.Context()); err != nil || string(o.Output) != "on\n" {
		t.Errorf("got %+v, %v", o, err)
	}
}

func TestTheMemoryOfAChildCounts(t *testing.T) {
	job := shell(`awk 'BEGIN { for (;;) a[n++] = n }'; true`)
	job.Memory = 40 << 20
	if o, err := job.Run(t.Context()); err != nil || !o.OverMemory || o.TimedOut || o.Memory <= job.Memory {
		t.Errorf("got %+v, %v", o, err)
	}
}

func TestBothEndsOfStandardErrorAreKept(t *testing.T) {
	o, err := shell("exec >&2; echo first; yes middle | head -n 9999; echo last").Run(t.Context())
	if err != nil || !strings.HasPrefix(o.Errors, "first\n") || !strings.Contains(o.Errors, "middle\n[...]\nmiddle") || !strings.HasSuffix(o.Errors, "last\n") || len(o.Errors) > 6000 {
		t.Errorf("got %q, %v", o.Errors, err)
	}
}

func TestOnlyProcessorTimeCountsUntilAProgramSleepsTooLong(t *testing.T) {
	for script, want := range map[string]bool{"sleep 0.4": false, "sleep 50": true, "while :; do :; done & wait": true} {
		job := shell(script)
		job.Time = 200 * time.Millisecond
		if o, err := job.Run(t.Context()); err != nil || o.TimedOut != want {
			t.Errorf("%s: got %+v, %v", script, o, err)
		}
	}
}

func TestTheKernelLimitsProcessorTimeToo(t *testing.T) {
	if runtime.GOOS != "linux" {
		t.Skip("only Linux can set a limit on another process")
	}
	job := shell("read line; ulimit -t")
	if o, err := job.Run(t.Context()); err != nil || string(o.Output) != "62\n" {
		t.Errorf("got %q, %v", o.Output, err)
	}
}

func TestTheTimeOfAllChildrenIsAddedUp(t *testing.T) {
	o, err := shell(`spin() { awk 'BEGIN { for (; n < 4e6; n++); }'; }; spin & spin; wait; times`).Run(t.Context())
	var minutes, seconds float64
	_, _ = fmt.Sscanf(strings.Split(string(o.Output), "\n")[1], "%fm%fs", &minutes, &seconds)
	if err != nil || seconds == 0 || o.Time.Seconds() < seconds {
		t.Errorf("got %v for %q, %v", o.Time, o.Output, err)
	}
}
