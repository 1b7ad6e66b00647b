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
		{"yes >&2", TimeLimit, "still running"},
		{"echo oops >&2; kill -SEGV $$", Crash, "SIGSEGV"},
		{"echo oops >&2; exit 3", Crash, "standard error:\noops"},
		{"awk -v n=$$ 'NF == 2 && !rows { rows = $2; if ($1) print n; next } { rows-- }'", WrongAnswer, "differently each time"},
	} {
		t.Run(c.script, func(t *testing.T) {
			t.Parallel()
			report := reportOn(t, time.Millisecond, patience, "sh", "-c", c.script)
			if text := report.Text(false); report.Verdict != c.verdict || !strings.Contains(text, c.says) || strings.Contains(text, "\x1b") || report.Mistake != nil {
				t.Error(text)
			}
		})
	}
}

// Any two runs at once spoil each other here, as they would through a scratch file.
func TestAFaultIsConfirmedAlone(t *testing.T) {
	script := `mkdir "$1/lock" || exit 9; trap 'rmdir "$1/lock"' EXIT; sleep 0.2; "$0"`
	report := reportOn(t, time.Second, time.Minute, "sh", "-c", script, build(t, "dfs"), t.TempDir())
	if report.Verdict != NoFault || !strings.Contains(report.Detail, "alone") {
		t.Error(report.Text(false))
	}
}
