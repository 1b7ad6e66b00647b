package batch

import (
	"math"
	"strings"
	"testing"

	"github.com/curling/curling/internal/solve/search"
)

func TestCountsThatAreNotExactSaySo(t *testing.T) {
	huge := search.Answer{Status: search.Solved, Counted: true, Throws: 2, Route: []byte("RR"), Routes: math.MaxUint64}
	cut := search.Answer{Status: search.Solved, Throws: 2, Route: []byte("RR"), Routes: 7}
	for _, c := range []struct {
		answer search.Answer
		json   bool
		want   string
	}{
		{huge, false, "2 >=18446744073709551615\n"},
		{huge, true, `"routes_at_least":18446744073709551615}` + "\n"},
		{cut, false, "2 ?\n"},
		{cut, true, `"routes_at_least":7}` + "\n"},
	} {
		p := Printer{Count: true, JSON: c.json}
		if got := string(p.Format(nil, "", &c.answer)); !strings.HasSuffix(got, c.want) {
			t.Errorf("got %q, want it to end with %q", got, c.want)
		}
	}
}
