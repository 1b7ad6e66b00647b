package sandbox

import (
	"strings"
	"testing"
)

func TestNoMoreIsClaimedThanTheKernelHas(t *testing.T) {
	for _, c := range []struct {
		landlock int
		seccomp  bool
		want     string
	}{{6, true, ""}, {5, true, "send"}, {0, true, "read, send"}, {6, false, "use"}} {
		var verbs []string
		for _, gap := range gaps(c.landlock, c.seccomp) {
			verbs = append(verbs, strings.Fields(gap)[0])
		}
		if got := strings.Join(verbs, " "); got != c.want {
			t.Errorf("%+v: got %q", c, got)
		}
	}
}
