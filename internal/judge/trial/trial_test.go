package trial

import (
	"testing"
	"time"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/run/process"
)

func TestOutputIsJudgedAsAContestWouldAndReadAsAPersonWould(t *testing.T) {
	boards := []grid.Grid{grid.FromSketch("SG"), grid.FromSketch("S#G"), grid.FromSketch("S.#G")} // 1, -1, 2
	for _, c := range []struct {
		name, output string
		end          process.Outcome
		verdict      Verdict
		right        int // boards
		failed       bool
	}{
		{name: "plain", output: "1\n-1\n2\n", verdict: NoFault, right: 3},
		{name: "spaces and CR LF", output: "1 \r\n-1\r\n2", verdict: NoFault, right: 3},
		{name: "a wrong answer", output: "1\n-1\n3\n", verdict: WrongAnswer, right: 2, failed: true},
		{name: "a leading zero", output: "01\n-1\n2\n", verdict: Malformed, right: 3},
		{name: "one line", output: "1 -1 2\n", verdict: Malformed, right: 3},
		{name: "labels", output: "Case 1: 1\nCase 2: -1\nCase 3: 2\nBye\n", verdict: Malformed, right: 3},
		{name: "prompts", output: "0 0 ends\n1\n0 0 ends\n-1\n0 0 ends\n2\n0 0 ends\n", verdict: Malformed, right: 3},
		{name: "prompts and a wrong answer", output: "> 1\n> 5\n> 2\n> ", verdict: WrongAnswer, right: 2, failed: true},
		{name: "an answer for 0 0", output: "1\n-1\n2\n-1\n", verdict: Malformed, right: 3},
		{name: "a word for -1", output: "1\nnone\n2\n", verdict: Malformed, right: 2, failed: true},
		{name: "several guesses", output: "1\n2\n-1\n1\n2\n", verdict: Malformed, failed: true},
		{name: "exit code 1", output: "1\n-1\n2\n", end: process.Outcome{Code: 1}, verdict: Crash, right: 3},
		{name: "a crash", output: "1\n", end: process.Outcome{Code: 1}, verdict: Crash, right: 1, failed: true},
		{
			name: "a line cut off by the limit", output: "1\n-1\n2", end: process.Outcome{TimedOut: true},
			verdict: TimeLimit, right: 2, failed: true,
		},
		{
			name: "Java's heap", end: process.Outcome{Code: 1, Errors: "java.lang.OutOfMemoryError"},
			verdict: MemoryLimit, failed: true,
		},
	} {
		t.Run(c.name, func(t *testing.T) {
			c.end.Output = []byte(c.output)
			got := judged(c.end, boards, time.Second, 1<<30)
			right := 0
			for i := range boards {
				if got.IsRight(i) {
					right++
				}
			}
			if got.Verdict != c.verdict || right != c.right || got.Failed() != c.failed {
				t.Errorf("got %s (%s), %d right, failed: %v", got.Verdict, got.Detail, right, got.Failed())
			}
		})
	}
}
