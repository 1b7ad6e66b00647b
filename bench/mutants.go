package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strconv"
)

// swaps lists what a slip of the fingers, or of the mind, may put for a token.
var swaps = map[string][]string{
	"<": {"<=", ">"}, "<=": {"<"}, ">": {">=", "<"}, ">=": {">"}, "==": {"!="}, "!=": {"=="},
	"+": {"-"}, "-": {"+"}, "&&": {"||"}, "||": {"&&"}, "and": {"or"}, "+=": {"-="},
	"continue": {"break", "return"}, "break": {"continue"},
	"x": {"y"}, "y": {"x"}, "w": {"h"}, "h": {"w"}, "W": {"H"}, "H": {"W"}, "r": {"c"}, "c": {"r"},
	"nx": {"ny", "x"}, "ny": {"nx", "y"}, "nr": {"nc", "r"}, "nc": {"nr", "c"}, "px": {"py", "x"}, "py": {"px", "y"},
	"dx": {"dy"}, "dy": {"dx"}, "dr": {"dc"}, "dc": {"dr"}, "mx": {"my"}, "my": {"mx"}, "sx": {"sy"}, "sy": {"sx"}, "sr": {"sc"}, "sc": {"sr"},
	"row": {"col"}, "col": {"row"}, "rows": {"cols"}, "cols": {"rows"}, "tx": {"ty", "px"}, "ty": {"tx", "py"}, "vx": {"vy"}, "vy": {"vx"},
	"wide": {"tall"}, "tall": {"wide"}, "a": {"b", "i"}, "b": {"a", "j"}, "di": {"dj"}, "dj": {"di"}, "i": {"j"}, "j": {"i"},
}

// mutantsOf returns the source with each such change outside the comments, in a seeded order.
func mutantsOf(source string) (all []string) {
	tokens := regexp.MustCompile(`//.*|/\*.*|#.*|""".*|".*?"|\w+|[<>=!+-]=|&&|\|\||\+\+|--|\S`)
	for _, at := range tokens.FindAllStringIndex(source, -1) {
		before, token, after := source[:at[0]], source[at[0]:at[1]], source[at[1]:]
		others := swaps[token]
		if n, err := strconv.Atoi(token); err == nil {
			others = []string{fmt.Sprint(n + 1), fmt.Sprint(n - 1)}[:min(2, n+1)]
		}
		for _, other := range others {
			all = append(all, before+other+after)
		}
	}
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}
