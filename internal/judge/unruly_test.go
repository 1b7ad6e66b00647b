//go:build unix

package judge

import (
	"strings"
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
		{"yes >&2", TimeLimit, "a debug print"},
		{"echo oops >&2; kill -SEGV $$", Crash, "SIGSEGV"},
		{"echo oops >&2; exit 3", Crash, "standard error:\noops"},
		{"awk -v n=$$ 'NF == 2 && !rows { rows = $2; if ($1) print n; next } { rows-- }'", WrongAnswer, "differently each time"},
	} {
		t.Run(c.script, func(t *testing.T) {
			t.Parallel()
			options := Options{Budget: time.Millisecond, Command: []string{"sh", "-c", c.script}}
			if c.verdict == TimeLimit {
				options.TimeLimit = 50 * time.Millisecond // any limit is too short for these
			}
			report := reportOn(t, options)
			if text := report.Text(false); report.Verdict != c.verdict || !strings.Contains(text, c.says) || strings.Contains(text, "\x1b") || report.Mistake != nil {
				t.Error(text)
			}
		})
	}
}
