package language

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/curling/curling/internal/run/syntax"
)

// checkJavaMain returns an error for a main method of a form that only Java 25 and later can
// start, such as void main(), unless this machine's Java starts one.
func (s *Source) checkJavaMain(ctx context.Context, setup Setup) error {
	if s.Name != Java {
		return nil
	}
	f, err := s.read(s.home, s.files[0])
	if err != nil || !hasOnlyNewMain(s.Tokens(f.Text)) {
		return err
	}
	if s.tryKnownGood(ctx, setup, "void main() { System.out.println(1); }", compileMemory) == nil {
		return ctx.Err()
	}
	const sentence = "%s has a main method that needs Java 25, which this machine lacks; " +
		"older ones start only public static void main(String[] args)"
	return fmt.Errorf(sentence, s.Entry())
}

// hasOnlyNewMain reports whether there is a main method, and none that is public and static and takes arguments.
func hasOnlyNewMain(tokens syntax.Tokens) (hasMain bool) {
	for i := range tokens {
		if !tokens.Is(i, "main") || !tokens.Is(i-1, "void") || !tokens.Is(i+1, "(") {
			continue
		}
		var modifiers []string
		for at := i - 2; at >= 0 && !tokens.Is(at, ";", "{", "}"); at-- {
			modifiers = append(modifiers, tokens[at].Text)
		}
		if slices.Contains(modifiers, "public") && slices.Contains(modifiers, "static") && !tokens.Is(i+2, ")") {
			return false
		}
		hasMain = true
	}
	return hasMain
}

// mainClass returns the compiled class that has a main method: the one called Main, if there are several.
func mainClass(dir string) (string, error) {
	_, names, err := List(dir)
	names = slices.DeleteFunc(names, func(name string) bool {
		code, _ := os.ReadFile(filepath.Join(dir, name)) // then it is passed over
		return !strings.Contains(string(code), "\x00\x04main")
	})
	if err != nil || len(names) == 0 {
		return "", &CompileError{Words: "no class has a main method"}
	}
	name := names[max(0, slices.IndexFunc(names, isCalledMain))]
	if !isCalledMain(name) { // an inner class may merely mention the method
		name = slices.MinFunc(names, func(a, b string) int { return strings.Count(a, "$") - strings.Count(b, "$") })
	}
	return strings.ReplaceAll(strings.TrimSuffix(filepath.ToSlash(name), ".class"), "/", "."), nil
}
