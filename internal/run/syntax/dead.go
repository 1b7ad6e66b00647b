package syntax

import (
	"fmt"
	"regexp"
	"strings"
)

// Code that cannot run is overwritten with spaces, so that all else keeps its place.

func blank(text []byte) {
	for i := range text {
		if text[i] != '\n' {
			text[i] = ' '
		}
	}
}

// WithoutInactive blanks the branches of #if that are compiled out, and the directives
// themselves. It marks each branch with a word, and sees which the preprocessor keeps.
func WithoutInactive(text string, preprocess func(string) (string, error)) (string, error) {
	conditional := regexp.MustCompile(`^[ \t]*#[ \t]*(if|el|endif)`)
	var directives [][]int
	var marked strings.Builder
	copied := 0
	for _, at := range cLexer().FindAllStringIndex(text, -1) {
		if conditional.MatchString(text[at[0]:at[1]]) {
			fmt.Fprintf(&marked, "%s\ncurling_branch_%d_", text[copied:at[1]], len(directives))
			directives, copied = append(directives, at), at[1]
		}
	}
	if directives == nil {
		return text, nil
	}
	output, err := preprocess(marked.String() + text[copied:])
	kept := strings.Join(regexp.MustCompile(`curling_branch_\d+_`).FindAllString(output, -1), " ")
	active := []byte(text)
	for i, at := range directives {
		blank(active[at[0]:at[1]])
		if i+1 < len(directives) && !strings.Contains(kept, fmt.Sprintf("_%d_", i)) {
			blank(active[at[1]:directives[i+1][0]])
		}
	}
	return string(active), err
}

// calledUnseen are functions that a language or its library calls by itself.
var calledUnseen = strings.Fields("main run call compare compareTo equals hashCode toString iterator next hasNext begin end swap")

// WithoutUnused blanks the functions that nothing leads to, in the files of one program.
func WithoutUnused(texts []string, python bool) (used []string) {
	const outside = "" // stands for the code that is in no function
	mentions := Mentions{outside: calledUnseen}
	tokens, functions := make([]Tokens, len(texts)), make([][]Function, len(texts))
	for i, text := range texts {
		tokens[i] = Cut(text, python)
		all, next := tokens[i].Functions(), 0
		if python {
			all = tokens[i].pythonFunctions(text)
		}
		for _, f := range all {
			if f.First >= next { // it lies in no other
				mentions.Add(outside, tokens[i][next:f.First])
				mentions.Add(f.Name, tokens[i][f.Parameters:f.Last+1])
				functions[i], next = append(functions[i], f), f.Last+1
			}
		}
		mentions.Add(outside, tokens[i][next:])
	}
	reached := mentions.From(outside)
	for i, text := range texts {
		rest := []byte(text)
		for _, f := range functions[i] {
			if !reached[f.Name] {
				blank(rest[tokens[i][f.First].Start:tokens[i][f.Last].End()])
			}
		}
		used = append(used, string(rest))
	}
	return used
}
