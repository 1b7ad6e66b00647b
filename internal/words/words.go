// Package words phrases what several parts of the project say.
package words

import "strconv"

// Count puts a number before a noun whose plural ends in s: "1 throw", "2 throws".
func Count(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return strconv.Itoa(n) + " " + noun + "s"
}
