package repair

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/run/syntax"
)

// An Edit replaces some bytes of one line of a source file.
type Edit struct {
	Place
	start, end int
	with       string
	rank       int // likelier edits have less
}

// Apply returns the files with the edit made.
func (e Edit) Apply(files []language.File) []language.File {
	files = slices.Clone(files)
	text := files[e.File].Text
	files[e.File].Text = text[:e.start] + e.with + text[e.end:]
	return files
}

// How likely each kind of edit is.
const (
	usualSlip = iota
	structural
	unusualSlip
	nearbyName
	anyName
)

// operators gives, for each token, those that are usually meant instead, and after a bar others.
var operators = map[string]string{
	"<": "<= > | >= != ==", "<=": "< >= | > == !=", ">": ">= < | <= != ==", ">=": "> <= | < == !=",
	"==": "!= | < <= > >=", "!=": "== | < <= > >=", "=": "| == += -=", "+=": "-= | =", "-=": "+= | =",
	"+": "- | *", "-": "+ | *", "*": "| + -", "++": "--", "--": "++", "&&": "||", "||": "&&", "and": "or", "or": "and",
	"true": "false", "false": "true", "True": "False", "False": "True", "min": "max", "max": "min",
	"break": "continue return", "continue": "break return", "return": "| break continue", "if": "| while", "while": "| if",
}

type editor struct {
	syntax.Tokens
	file   int
	text   string
	python bool
	roles  []string // of each token
	edits  []Edit
}

// mostEdits is more than any budget could try.
const mostEdits = 200_000

// Edits returns small changes to the files: an operator, a constant or a name changed,
// two indices or arguments swapped, or a statement removed. None is in a string, an include
// or an import. The likeliest come first, and those nearest the suspect. It stops when ctx ends.
func Edits(ctx context.Context, l *language.Language, files []language.File, suspect Place) []Edit {
	e := &editor{python: l.Name == language.Python}
	for number, f := range files {
		e.file, e.text, e.Tokens, e.roles = number, f.Text, l.Tokens(f.Text), nil
		for i := range e.Tokens {
			e.roles = append(e.roles, e.role(i))
		}
		for i := 0; i < len(e.Tokens) && len(e.edits) < mostEdits && ctx.Err() == nil; i++ {
			e.changeOperator(e.Tokens[i])
			e.changeNumber(i)
			e.changeName(i)
			e.swap(i)
			e.removeStatement(i)
		}
	}
	// Each rank counts as much as lying so many lines further off.
	const linesPerRank, far = 8, 16
	order := func(e Edit) int {
		distance := far
		if e.File == suspect.File && suspect.Line > 0 {
			distance = min(far, max(e.Line-suspect.Line, suspect.Line-e.Line))
		}
		return e.rank*linesPerRank + distance
	}
	slices.SortStableFunc(e.edits, func(a, b Edit) int { return order(a) - order(b) })
	return e.edits
}

func (e *editor) add(rank int, first, last syntax.Token, with string) {
	if old := e.text[first.Start:last.End()]; first.Line == last.Line && old != with {
		e.edits = append(e.edits, Edit{Place{e.file, first.Line}, first.Start, last.End(), with, rank})
	}
}

func (e *editor) changeOperator(t syntax.Token) {
	rank := usualSlip
	for other := range strings.FieldsSeq(operators[t.Text]) {
		if other == "|" {
			rank = unusualSlip
		} else {
			e.add(rank, t, t, other)
		}
	}
	if t.Text == "!" || t.Text == "not" {
		e.add(usualSlip, t, t, "")
	}
}

func (e *editor) changeNumber(at int) {
	t := e.Tokens[at]
	n, err := strconv.Atoi(t.Text)
	if err != nil {
		return
	}
	others := []int{n + 1, n - 1}
	for _, other := range []int{0, 1, 2, 3, -1, 10, 11, 25} {
		// Small numbers are cells and steps, and larger ones limits and sizes.
		if (n <= 3) == (other <= 3) && !slices.Contains(others, other) {
			others = append(others, other)
		}
	}
	for i, other := range others {
		rank := unusualSlip
		if i < 2 {
			rank = usualSlip
		}
		if other >= 0 || !e.Is(at-1, "+", "-") { // where changing the sign is the plainer edit
			e.add(rank, t, t, strconv.Itoa(other))
		}
	}
}

// role tells arrays, fields and plain variables apart. It is "" for any other token.
func (e *editor) role(i int) string {
	switch {
	case !e.Tokens[i].IsName() || e.Is(i+1, "(", "::") || e.Is(i-1, "::") || i+1 < len(e.Tokens) && e.Tokens[i+1].IsName() && !e.python:
		return ""
	case e.Is(i-1, ".", "->"):
		return "field"
	case e.Is(i+1, "["):
		return "array"
	}
	return "variable"
}

// changeName tries the other names of the same role: first those that look alike, as x
// and y or nx and x do, and then those that stand near.
func (e *editor) changeName(i int) {
	t, role := e.Tokens[i], e.roles[i]
	if role == "" || e.Is(i-1, "int", "define") {
		return
	}
	ranks := map[string]int{}
	var names []string
	const inSight = 1000 // tokens either way
	for j := max(0, i-inSight); j < min(len(e.Tokens), i+inSight); j++ {
		other := e.Tokens[j]
		if other.Text == t.Text || e.roles[j] != role {
			continue
		}
		rank, apart := anyName, max(other.Line-t.Line, t.Line-other.Line)
		switch alike := looksAlike(t.Text, other.Text); {
		case arePartners(t.Text, other.Text):
			rank = usualSlip
		case alike && apart <= 12:
			rank = unusualSlip
		case alike || apart <= 3:
			rank = nearbyName
		}
		if _, seen := ranks[other.Text]; !seen {
			names, ranks[other.Text] = append(names, other.Text), rank
		}
		ranks[other.Text] = min(ranks[other.Text], rank)
	}
	for _, name := range names {
		e.add(ranks[name], t, t, name)
	}
}

// partners are the letters and words for the two axes.
var partners = [][2]string{{"x", "y"}, {"w", "h"}, {"r", "c"}, {"i", "j"}, {"n", "m"}, {"row", "col"}, {"width", "height"}}

// arePartners reports whether two names differ only in the axis, or in one letter in front.
func arePartners(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	return len(b) == 1 && a[1:] == b || len(a) == 1 && b[1:] == a || slices.ContainsFunc(partners, func(p [2]string) bool {
		return strings.Replace(a, p[0], p[1], 1) == b || strings.Replace(a, p[1], p[0], 1) == b
	})
}

func looksAlike(a, b string) bool {
	return a[1:] == b[1:] || a[:len(a)-1] == b[:len(b)-1] || strings.Contains(a, b) || strings.Contains(b, a)
}

// swap exchanges the indices in [a][b], and any two items of a list that token i opens.
func (e *editor) swap(i int) {
	if !e.Is(i, "(", "[", "{") {
		return
	}
	items := e.Items(i)
	if next := e.Closer(i) + 1; e.Is(i, "[") && e.Is(next, "[") {
		items = append(items, e.Items(next)...)
	}
	const mostItems = 8
	for second, b := range items[:min(len(items), mostItems)] {
		for first, a := range items[:second] {
			rank, aEnd, bEnd := structural, a[len(a)-1], b[len(b)-1]
			if first+1 < second {
				rank = nearbyName
			}
			e.add(rank, a[0], bEnd, e.text[b[0].Start:bEnd.End()]+e.text[aEnd.End():b[0].Start]+e.text[a[0].Start:aEnd.End()])
		}
	}
}

// removeStatement removes the simple statement that begins at token i, if one does.
func (e *editor) removeStatement(i int) {
	first := e.Tokens[i]
	begins, nothing := e.Is(i-1, ";", "{", "}", ")", "else"), ";"
	if e.python {
		begins, nothing = i == 0 || e.Tokens[i-1].Line < first.Line || e.Is(i-1, ":", ";"), "pass"
	}
	if !begins || !first.IsName() && !e.Is(i, "break", "continue", "return", "++", "--") {
		return
	}
	for last := i; last < len(e.Tokens) && !e.Is(last, "{", "}", ")"); last++ {
		if e.Is(last, "(", "[") {
			last = e.Closer(last)
		}
		endsLine := last+1 == len(e.Tokens) || e.Tokens[last+1].Line > e.Tokens[last].Line
		if e.Is(last, ";") && !e.python || e.python && (endsLine || e.Is(last+1, ";")) {
			e.add(structural, first, e.Tokens[last], nothing)
			return
		}
	}
}
