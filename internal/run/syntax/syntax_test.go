package syntax

import (
	"strings"
	"testing"
)

func spelling(tokens Tokens) (text string) {
	for _, t := range tokens {
		text += t.Text + " "
	}
	return strings.TrimSpace(text)
}

func TestCommentsAndImportsAreNoTokens(t *testing.T) {
	tokens := Cut("#include <a>\n/* x\n*/ a[i]+=\"b;c\"; // d \\\n e\nf", false)
	if got := spelling(tokens); got != `a [ i ] += "b;c" ; f` || tokens[len(tokens)-1].Line != 5 {
		t.Errorf("got %s", got)
	}
}

func TestInactiveBranchesAreBlanked(t *testing.T) {
	const text = "a\n#ifdef X\nb\n#else\nc /*\n#if 0 */ d\n#endif\ne"
	got, err := WithoutInactive(text, func(marked string) (string, error) {
		before, rest, _ := strings.Cut(marked, "#ifdef X")
		_, after, _ := strings.Cut(rest, "#else")
		return before + after, nil
	})
	if spelling(Cut(got, false)) != "a c d e" || len(got) != len(text) || strings.Contains(got, "endif") || err != nil {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestUnusedFunctionsAreBlanked(t *testing.T) {
	got := WithoutUnused([]string{"#define N 1\nstatic int\nidle(int x) { idle(spare()); }\nint main() { far(); }", "int spare() {} void far() {}"}, false)
	if a, b := spelling(Cut(got[0], false)), spelling(Cut(got[1], false)); a != "# define N 1 int main ( ) { far ( ) ; }" || b != "void far ( ) { }" {
		t.Errorf("got %q", got)
	}
	got = WithoutUnused([]string{"def idle():\n    idle()\ndef used():\n    pass\nused()\n"}, true)
	if spelling(Cut(got[0], true)) != "def used ( ) : pass used ( )" {
		t.Errorf("got %q", got)
	}
}

func TestUndeclaredVariables(t *testing.T) {
	for code, want := range map[string]int{
		"let a = 1, b = f(1, 2)\nconst [c, d] = e\na = b; b = c; d = 1; x.y = 2": 0,
		"function f(a, b) {\n a = 1; g(v => v) }":                                0,
		"let a = 1\nfor (i = 0; i < a; i++) {}":                                  2,
		"const a = 1;\nlet b\nnx = a + b":                                        3,
	} {
		if got := Cut(code, false).UndeclaredVariable(); got != want {
			t.Errorf("%q: got line %d", code, got)
		}
	}
}
