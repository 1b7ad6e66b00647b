package trace

import (
	"embed"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/syntax"
)

// Each recorder prints a line for a call, and "@cut" if it has to stop:
//
//	@call FUNCTION DEPTH FILE LINE ARGUMENT...
//
// The depth counts the same function's calls under way. The line is the caller's, or 0.
//
//go:embed recorders
var recorders embed.FS

func recorder(name string) string {
	text, _ := recorders.ReadFile("recorders/" + name) // it is embedded
	return string(text)
}

const mostFunctions = 100 // as record.c has it

const cDeclarations = `extern int curling_file, curling_line; int curling_enter(int); void curling_leave(int *);
void curling_argument(const volatile void *, unsigned long); void curling_entered(void);
#line 1
`

// Instrument returns a copy of a program that records its recursive calls, with
// every line where it was. It returns nil if there is nothing to record.
func Instrument(l *language.Language, files []language.File) (copies []language.File) {
	if l.Name == language.Python {
		runner := strings.Replace(recorder("record.py"), `"ENTRY"`, strconv.Quote(filepath.Base(files[0].Name)), 1)
		return append([]language.File{{Name: filepath.Join(filepath.Dir(files[0].Name), "curling_record.py"), Text: runner}}, files...)
	}
	if !l.IsC() && l.Name != language.Java {
		return nil
	}
	functions := 0
	for number, f := range files {
		before := functions
		f.Text = instrument(l, f.Text, number, &functions)
		if l.Name == language.Java && functions > before {
			f.Text = strings.ReplaceAll(f.Text+"\n"+recorder("CurlingRecorder.java"), "CurlingRecorder", fmt.Sprint("CurlingRecorder", number))
		} else if l.IsC() {
			f.Text = cDeclarations + f.Text
		}
		copies = append(copies, f)
	}
	if functions == 0 {
		return nil
	}
	if l.IsC() {
		copies = append(copies, language.File{Name: "curling_record.c", Text: recorder("record.c")})
	}
	return copies
}

// instrument numbers a file's recursive functions from next on, and inserts their records.
func instrument(l *language.Language, text string, file int, next *int) string {
	tokens := l.Tokens(text)
	functions := tokens.Functions()
	before, after := map[int]string{}, map[int]string{} // what to insert, by token
	mentions := syntax.Mentions{}
	for _, f := range functions {
		mentions.Add(f.Name, tokens[f.Body:f.Last])
	}
	for _, f := range functions {
		if isRecursive := mentions.From(f.Name)[f.Name]; !isRecursive || *next == mostFunctions {
			continue
		}
		names := parameterNames(tokens, f)
		if l.Name == language.Java {
			after[f.Body] = fmt.Sprintf(" CurlingRecorder.enter(%d, %d, new Object[] {%s});", *next, file, strings.Join(names, ", "))
		} else {
			after[f.Body] = fmt.Sprintf(" int curling_call __attribute__((cleanup(curling_leave))) = curling_enter(%d);", *next)
			for _, name := range names {
				after[f.Body] += fmt.Sprintf(" curling_argument(&%s, sizeof(__typeof__(%[1]s)));", name)
			}
			after[f.Body] += " curling_entered();"
			for _, i := range plainCalls(tokens, functions, f.Name) {
				before[i] = fmt.Sprintf("(curling_file = %d, curling_line = %d, ", file, tokens[i].Line)
				after[tokens.Closer(i+1)] = ")"
			}
		}
		*next++
	}
	for i := range tokens {
		if tokens.Is(i, "register") && l.IsC() { // such a parameter has no address
			before[i], after[i] = "/*", "*/"
		}
	}
	return tokens.Insert(text, before, after)
}

// plainCalls returns the tokens at which a function is called, by its name alone, from within a function.
func plainCalls(tokens syntax.Tokens, all []syntax.Function, name string) (found []int) {
	for i := range tokens {
		inside := func(f syntax.Function) bool { return f.Body < i && i < f.Last }
		declared := tokens.Is(i-1, "void", "int", "bool")
		if tokens.Is(i, name) && tokens.Is(i+1, "(") && !tokens.Is(i-1, ".", "->", "::") && !declared && slices.ContainsFunc(all, inside) {
			found = append(found, i)
		}
	}
	return found
}

// parameterNames leaves out arrays and whatever has no name.
func parameterNames(tokens syntax.Tokens, f syntax.Function) (names []string) {
	for _, parameter := range tokens.Items(f.Parameters) {
		if at := slices.IndexFunc(parameter, func(t syntax.Token) bool { return t.Text == "=" }); at > 0 {
			parameter = parameter[:at]
		}
		last := parameter[len(parameter)-1]
		text := ""
		for _, t := range parameter {
			text += t.Text
		}
		inTemplate := strings.Count(text, "<") > strings.Count(text, ">")
		if last.IsName() && len(parameter) > 1 && !inTemplate {
			names = append(names, last.Text)
		}
	}
	return names
}
