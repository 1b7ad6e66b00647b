package syntax

// UndeclaredVariable returns the first line of JavaScript that assigns to a name which nothing declares, or 0.
func (ts Tokens) UndeclaredVariable() int {
	declared := map[string]bool{}
	for i := range ts {
		for _, t := range ts.declaredAt(i) {
			declared[t.Text] = true
		}
	}
	for i, t := range ts {
		if t.IsName() && ts.Is(i+1, "=") && !ts.Is(i+2, ">") && !ts.Is(i-1, ".") && !declared[t.Text] {
			return t.Line
		}
	}
	return 0
}

// declaredAt returns the tokens that a declaration or a list of parameters names, if one begins at token i.
func (ts Tokens) declaredAt(i int) (names Tokens) {
	if ts.Is(i, "(") && !ts.Is(i-1, "for", "while", "if") && ts.Is(ts.Closer(i)+1, "{", "=") {
		return ts[i:ts.Closer(i)]
	}
	if !ts.Is(i, "let", "const", "var") {
		return nil
	}
	for at := i + 1; at < len(ts) && !ts.Is(at, ";", ")"); at++ {
		beginsName := at == i+1 || ts.Is(at-1, ",")
		if !beginsName && ts[at].Line > ts[at-1].Line {
			break
		}
		end := at
		if ts.Is(at, "(", "[", "{") {
			end = ts.Closer(at)
		}
		if beginsName {
			names = append(names, ts[at:end+1]...)
		}
		at = end
	}
	return names
}
