package repair

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/curling/curling/internal/run/language"
)

// layOutJava puts each copy into a package of its own, and lists them for the compiler.
func layOutJava(p *language.Program, copies map[int][]language.File) (files []language.File) {
	heading := regexp.MustCompile(`\b(?:package\s[\w. ]+;|(import\s[\w.* ]+;))`)
	publicClass := regexp.MustCompile(`\bpublic\s+((?:final\s+|abstract\s+)?(?:class|interface|enum|record)\s)`)
	list := ""
	declaresMain := regexp.MustCompile(`\b(class|enum|record|interface)\s+` + regexp.QuoteMeta(p.Class[strings.LastIndex(p.Class, ".")+1:]) + `\b`)
	for _, number := range slices.Sorted(maps.Keys(copies)) {
		imports, body := "", ""
		for _, f := range copies[number] {
			for _, line := range heading.FindAllStringSubmatch(f.Text, -1) {
				imports += line[1]
			}
			body += stoppable(p, publicClass.ReplaceAllString(heading.ReplaceAllString(f.Text, ""), "$1")) + "\n"
		}
		if !declaresMain.MatchString(body) { // Java 25 takes a file with no class, but not in a package
			imports, body = imports+"import module java.base;", "class "+p.Class+" {"+body+"}"
		}
		name := fmt.Sprint("copy", number, ".java")
		files = append(files, language.File{Name: name, Text: fmt.Sprintf("package copy%d; %s\n%s", number, imports, body)})
		list += name + "\n"
	}
	return append(files, language.File{Name: "copies", Text: list})
}

// stoppable makes a Java program look at the driver's clock in every loop and method.
func stoppable(p *language.Program, text string) string {
	const tick = "curling.Driver.tick()"
	tokens, after := p.Tokens(text), map[int]string{}
	for _, f := range tokens.Functions() {
		if !tokens.Is(f.Body+1, "this", "super") {
			after[f.Body] = tick + ";"
		}
	}
	for i := range tokens {
		if !tokens.Is(i, "for", "while") || !tokens.Is(i+1, "(") {
			continue
		}
		// A body that is one statement becomes: if (tick()) statement, with the else kept apart.
		if end := tokens.Closer(i + 1); !tokens.Is(end+1, ";") {
			after[end] = " if (!" + tick + "); else"
		} else if tokens.Is(i, "while") && !tokens.Is(i+2, "true") {
			after[i+1] = tick + " && "
		}
	}
	return strings.ReplaceAll(tokens.Insert(text, nil, after), "System.exit(", "curling.Driver.exit(")
}
