package repair

import (
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/curling/curling/internal/run/language"
)

// layOutC joins all copies into one file, each in a namespace, with the table that the driver reads.
func layOutC(p *language.Program, copies map[int][]language.File) []language.File {
	systemIncludes := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*[<"].*`)
	defines := regexp.MustCompile(`(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)`)
	var code, mains, numbers strings.Builder
	fmt.Fprintln(&code, strings.Join(systemIncludes.FindAllString(inlined(p, copies[0]), -1), "\n"))
	if p.Name == language.C {
		code.WriteString("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n")
		for word := range strings.FieldsSeq("new delete class this try catch template private public") {
			fmt.Fprintf(&code, "#define %s %[1]s_\n", word)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(copies)) {
		text := withPlainMain(p, systemIncludes.ReplaceAllString(inlined(p, copies[number]), ""))
		fmt.Fprintf(&code, "namespace copy%d {\n#line 1 \"copy%[1]d\"\n%s\n}\n", number, text)
		for _, macro := range defines.FindAllStringSubmatch(text, -1) {
			fmt.Fprintln(&code, "#undef", macro[1])
		}
		fmt.Fprintf(&mains, "(Main)copy%d::main, ", number)
		fmt.Fprintf(&numbers, "%d, ", number)
	}
	code.WriteString("#line 1 \"table\"\ntypedef int (*Main)(int, char **);\n")
	fmt.Fprintf(&code, "Main curling_mains[] = {%s0};\nint curling_numbers[] = {%s0};\n", &mains, &numbers)
	return []language.File{{Name: "copies.cpp", Text: code.String()}}
}

var ownInclude = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^[ \t]*#[ \t]*include[ \t]*"(.*?)".*`) })

// inlined returns the files as one text, with each of the program's own headers where it is first included.
func inlined(p *language.Program, files []language.File) (whole string) {
	unread := map[string]string{}
	for _, f := range p.Others {
		unread[filepath.Base(f.Name)] = f.Text
	}
	var inline func(directive string) string
	inline = func(directive string) string {
		name := path.Base(ownInclude().FindStringSubmatch(directive)[1])
		text, isOwn := unread[name]
		if !isOwn {
			return directive
		}
		unread[name] = ""
		return ownInclude().ReplaceAllStringFunc(text, inline)
	}
	for _, f := range files {
		whole += ownInclude().ReplaceAllStringFunc(f.Text, inline) + "\n"
	}
	return whole
}

// withPlainMain gives main a type and a last return, which it needs once it stands in a namespace.
func withPlainMain(p *language.Program, text string) string {
	tokens := p.Tokens(text)
	for _, f := range tokens.Functions() {
		if f.Name == "main" {
			first, parameters, last := tokens[f.First].Start, tokens[f.Parameters].Start, tokens[f.Last].Start
			return text[:first] + "int main" + text[parameters:last] + "return 0;" + text[last:]
		}
	}
	return text
}
