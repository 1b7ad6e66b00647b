//go:build unix

package judge

import (
	"strings"
	"testing"
	"time"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run"
)

func TestUnrulyPrograms(t *testing.T) {
	for _, c := range []struct {
		script  string
		verdict trial.Verdict
		says    string
	}{
		{"exit 0", trial.Malformed, "freopen"},
		{"echo 1", trial.Malformed, "too few lines: 1 for 2 boards"},
		{`printf 'depth\033[2J 1\n'`, trial.Malformed, `"depth\x1b[2J" is not an answer`},
		{"yes 1", trial.Malformed, "floods"},
		{"while :; do :; done", trial.TimeLimit, "still running"},
		{"yes >&2", trial.TimeLimit, "a debug print"},
		{"echo oops >&2; kill -SEGV $$", trial.Crash, "SIGSEGV"},
		{"echo oops >&2; exit 3", trial.Crash, "standard error:\noops"},
		{
			"awk -v n=$$ 'NF == 2 && !rows { rows = $2; if ($1) print n; next } { rows-- }'",
			trial.WrongAnswer, "differently each time",
		},
	} {
		t.Run(c.script, func(t *testing.T) {
			t.Parallel()
			options := Options{Run: run.Options{Command: []string{"sh", "-c", c.script}}}
			if c.verdict == trial.TimeLimit {
				options.Run.TimeLimit = 50 * time.Millisecond // any limit is too short for these
			}
			report := reportOn(t, options)
			text := report.Text()
			isSafe := !strings.Contains(text, "\x1b")
			if report.Verdict != c.verdict || !strings.Contains(text, c.says) || !isSafe || report.Mistakes != nil {
				t.Error(text)
			}
		})
	}
}
