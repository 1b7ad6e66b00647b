package repair

import (
	"slices"
	"strings"
	"testing"

	"github.com/curling/curling/internal/run/language"
)

func TestEditsAreSmallAndSpareStringsAndImports(t *testing.T) {
	for name, c := range map[string]struct {
		spared, code string
		wanted       []string
	}{
		"a.cpp": {"#include <a1.h>\n// x < 1\nint s = f(\"x < 1\")", "; if (x < w) a[x][y] = go(x, y + 1);",
			[]string{"x <= w", "y < w", "a[y][x]", "go(y + 1, x)", "y - 1", "y + 2", "(x < w) ;"}},
		"a.py": {"from a import b, c\n# x < 1\nf(\"\"\"x < 1\n\"\"\")", "\nif x and y:\n    a[x] = 0\n", []string{"x or y", "a[y]", "    pass\n"}},
	} {
		var edited []string
		files := []language.File{{Name: name, Text: c.spared + c.code}}
		for _, e := range Edits(t.Context(), language.Of(name), files, Place{}) {
			text := e.Apply(files)[0].Text
			edited = append(edited, text)
			if strings.Count(text, "x < 1") < 2 || text[:20] != c.spared[:20] {
				t.Errorf("%s: got\n%s", name, text)
			}
		}
		for _, want := range c.wanted {
			if !slices.ContainsFunc(edited, func(text string) bool { return strings.Contains(text, want) }) {
				t.Errorf("%s: no edit gives %q", name, want)
			}
		}
	}
}
