package repair

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"
)

func (s *screen) java(ctx context.Context, copies []string) ([]string, error) {
	for i := range copies {
		copies[i] = s.stoppable(copies[i])
	}
	if err := s.writeWith("Driver.java", copies); err != nil {
		return nil, err
	}
	_, err := s.run(ctx, "javac", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-d", ".", "Driver.java")
	return []string{
		"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:TieredStopAtLevel=1", "-Xmx512m", "-cp", ".", "curling.Driver",
		filepath.Join(s.Program.Work, "classes"), s.Program.Class(), fmt.Sprint(len(copies)),
	}, err
}

// stoppable makes a Java program look at the driver's clock in every loop and method.
func (s *screen) stoppable(text string) string {
	tokens, after := s.Program.Tokens(text), map[int]string{}
	for _, f := range tokens.Functions() {
		if !tokens.Is(f.Body+1, "this", "super") {
			after[f.Body] = "Driver.tick();"
		}
	}
	for i := range tokens {
		if !tokens.Is(i, "for", "while") || !tokens.Is(i+1, "(") {
			continue
		}
		// A body that is one statement becomes: if (tick()) statement, with the else kept apart.
		if end := tokens.Closer(i + 1); !tokens.Is(end+1, ";") {
			after[end] = " if (!Driver.tick()); else"
		} else if tokens.Is(i, "while") && !tokens.Is(i+2, "true") {
			after[i+1] = "Driver.tick() && "
		}
	}
	for i := len(tokens) - 1; i >= 0; i-- {
		if insert := after[i]; insert != "" {
			text = text[:tokens[i].End()] + insert + text[tokens[i].End():]
		}
	}
	return strings.NewReplacer("System.exit(", "curling.Driver.exit(", "Driver.tick()", "curling.Driver.tick()").Replace(text)
}
