package syntax

import (
	"fmt"
	"strings"
)

// Shape returns the code with each name replaced by its number in order of first use, and each string by one sign.
func (ts Tokens) Shape() string {
	var shape strings.Builder
	numbers := map[string]int{}
	for _, t := range ts {
		switch {
		case t.IsName():
			if numbers[t.Text] == 0 {
				numbers[t.Text] = len(numbers) + 1
			}
			fmt.Fprintf(&shape, "@%d ", numbers[t.Text])
		case t.Text[0] == '"' || t.Text[0] == '\'':
			shape.WriteString(`" `)
		default:
			shape.WriteString(t.Text + " ")
		}
	}
	return shape.String()
}
