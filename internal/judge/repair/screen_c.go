package repair

import (
	"context"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/judge/language"
)

// linkC compiles all copies into one program, each in a namespace, and drops those
// that the compiler faults. C is compiled as C++ too, for the namespaces.
func (s *screen) linkC(ctx context.Context, copies []string) ([]string, error) {
	if err := s.writeWith("driver.cpp", nil); err != nil {
		return nil, err
	}
	flags := slices.DeleteFunc(s.Program.Flags(), func(flag string) bool { return s.Program.Name == language.C && strings.HasPrefix(flag, "-std") })
	command := slices.Concat([]string{"g++", "-O0", "-w", "-fpermissive", "-pipe", "-o", "copies.exe", "copies.cpp", "driver.cpp"}, flags)
	faulted := regexp.MustCompile(`(?m)^copy(\d+):\d+:(?:\d+:)? +(?:error|required from)`)
	for {
		if err := s.write("copies.cpp", s.joined(copies)); err != nil {
			return nil, err
		}
		o, err := s.run(ctx, command...)
		if err != nil {
			return nil, err
		}
		if o.Succeeded() {
			return []string{filepath.Join(s.dir, "copies.exe")}, nil
		}
		faults := faulted.FindAllSubmatch(o.Output, -1)
		for _, match := range faults {
			number, _ := strconv.Atoi(string(match[1]))
			copies[min(number, len(copies)-1)] = ""
		}
		if len(faults) == 0 || copies[0] == "" {
			return nil, nil
		}
	}
}

// joined returns the copies that are not empty as one file, with the table that the driver reads.
func (s *screen) joined(copies []string) string {
	includes, defines := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*<.*`), regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)`)
	var code, mains, numbers strings.Builder
	for _, include := range includes.FindAllString(copies[0], -1) {
		fmt.Fprintln(&code, include)
	}
	if s.Program.Name == language.C {
		code.WriteString("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n")
		for word := range strings.FieldsSeq("new delete class this try catch template private public") {
			fmt.Fprintf(&code, "#define %s %[1]s_\n", word)
		}
	}
	for i, text := range copies {
		if text == "" {
			continue
		}
		fmt.Fprintf(&code, "namespace copy%d {\n#line 1 \"copy%[1]d\"\n%s\n}\n", i, s.withReturn(includes.ReplaceAllString(text, "")))
		for _, macro := range defines.FindAllStringSubmatch(text, -1) {
			fmt.Fprintln(&code, "#undef", macro[1])
		}
		fmt.Fprintf(&mains, "(Main)copy%d::main, ", i)
		fmt.Fprintf(&numbers, "%d, ", i)
	}
	return fmt.Sprintf("%s#line 1 \"table\"\ntypedef int (*Main)(int, char **);\nMain curling_mains[] = {%s0};\nint curling_numbers[] = {%s0};\n", &code, &mains, &numbers)
}

// withReturn ends main with a return, which it needs once it stands in a namespace.
func (s *screen) withReturn(text string) string {
	tokens := s.Program.Tokens(text)
	for _, f := range tokens.Functions() {
		if at := tokens[f.End].Start; f.Name == "main" {
			return text[:at] + "return 0;" + text[at:]
		}
	}
	return text
}
