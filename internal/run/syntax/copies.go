package syntax

// ShallowCopy returns the first line of Python, Java or JavaScript that copies a table
// without its rows, or 0. A table is a name that is indexed twice somewhere.
func (ts Tokens) ShallowCopy() int {
	isTable := map[string]bool{}
	for i, t := range ts {
		if t.IsName() && ts.Is(i+1, "[") && ts.Is(ts.Closer(i+1)+1, "[") {
			isTable[t.Text] = true
		}
	}
	for i, t := range ts {
		bySlice := ts.Is(i+1, "[") && ts.Is(i+2, ":") && ts.Is(i+3, "]")
		byMethod := ts.Is(i+1, ".") && ts.Is(i+2, "copy", "clone", "slice")
		byFunction := ts.Is(i-2, "list", "copy", "copyOf") && ts.Is(i-1, "(") && ts.Is(i+1, ")", ",")
		bySpread := ts.Is(i-1, ".", "*") && ts.Is(i-2, ".", "[") && ts.Is(i+1, "]")
		if isTable[t.Text] && (bySlice || byMethod || byFunction || bySpread) {
			return t.Line
		}
	}
	return 0
}
