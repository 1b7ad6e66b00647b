//go:build unix

package judge

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

func TestUnrulyPrograms(t *testing.T) {
	for _, c := range []struct {
		script  string
		verdict Verdict
		says    string
	}{
		{"exit 0", Malformed, "freopen"},
		{"echo 1", Malformed, "too few lines: 1 for 2 boards"},
		{`printf 'depth\033[2J 1\n'`, Malformed, `"depth\x1b[2J" is not an answer`},
		{"yes 1", Malformed, "floods"},
		{"while :; do :; done", TimeLimit, "still running"},
		{"yes >&2", TimeLimit, "still running"},
		{"echo oops >&2; kill -SEGV $$", Crash, "SIGSEGV"},
		{"echo oops >&2; exit 3", Crash, "standard error:\noops"},
		{"awk -v n=$$ 'NF == 2 && !rows { rows = $2; if ($1) print n; next } { rows-- }'", WrongAnswer, "differently each time"},
	} {
		t.Run(c.script, func(t *testing.T) {
			t.Parallel()
			report := judged(t, time.Millisecond, time.Second, "sh", "-c", c.script)
			if text := report.Text(false); report.Verdict != c.verdict || !strings.Contains(text, c.says) || strings.Contains(text, "\x1b") || report.Mistake != nil {
				t.Error(text)
			}
		})
	}
}

// The child holds a named pipe open, so reading that to its end waits for the
// child's own. If the child survived, the test would hang.
func TestChildrenEndWithTheProgram(t *testing.T) {
	for _, then := range []string{"exit", "wait"} {
		pipe := filepath.Join(t.TempDir(), "pipe")
		if err := syscall.Mkfifo(pipe, 0o600); err != nil {
			t.Fatal(err)
		}
		ctx, interrupt := context.WithCancel(context.Background())
		ended := make(chan error)
		go func() {
			_, err := execute(ctx, []string{"sh", "-c", `exec 3>"$0"; sleep 1000 & echo >&3; ` + then, pipe}, make([]byte, 1<<20), time.Hour)
			ended <- err
		}()
		held, err := os.Open(pipe)
		if err != nil {
			t.Fatal(err)
		}
		if _, err := held.Read(make([]byte, 1)); err == nil && then == "wait" {
			interrupt()
		}
		if _, err := io.ReadAll(held); err != nil {
			t.Error(err)
		}
		if err := <-ended; errors.Is(err, context.Canceled) != (then == "wait") {
			t.Errorf("%s: got %v", then, err)
		}
		interrupt()
		held.Close()
	}
}
