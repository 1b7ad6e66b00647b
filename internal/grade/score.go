package grade

import (
	"fmt"
	"math"
	"strconv"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/words"
)

// A Scale turns results into marks.
type Scale struct {
	Points  float64 // for a program with no wrong answer
	Partial int     // the percentage of those that any other can get
}

// score returns the mark to two decimals, or "" for a student who gets none.
func (scale Scale) score(r *Result) string {
	if r.Unmarked {
		return ""
	}
	points := scale.Points
	if !r.IsRight {
		most := scale.mostIfWrong()
		points = min(most, math.Round(100*most*r.Share)/100)
	}
	return formatPoints(points)
}

func (scale Scale) mostIfWrong() float64 { return scale.Points * float64(scale.Partial) / 100 }

func formatPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// account lets a student whose program is not right work the mark out. Without
// withMark it leaves out the sum, for a student whose gradebook has another mark.
func (scale Scale) account(r *Result, withMark bool) string {
	rows := [][]string{{"boards that take", "right", "of", "share"}}
	for throws, kind := range r.Tally.Kinds {
		if kind.All > 0 { // no board takes 0 throws
			share := fmt.Sprintf("%.4f", kind.Share())
			rows = append(rows, []string{kindName(throws), fmt.Sprint(kind.Right), fmt.Sprint(kind.All), share})
		}
	}
	text := inColumns(rows)
	if r.Tally.Unanswered > 0 {
		const sentence = "It had no time for %s, which count neither for it nor against it.\n"
		text += fmt.Sprintf(sentence, words.Count(r.Tally.Unanswered, "heavy board"))
	}
	if !withMark {
		return text
	}
	sum, kinds, byConstant := r.Tally.Parts()
	most := formatPoints(scale.mostIfWrong())
	text += fmt.Sprintf("\nA program with no wrong answer gets all the points, and any other at most %s.\n", most)
	text += fmt.Sprintf("The shares add up to %.4f of %v. Printing one number for every board would earn %v,\n",
		sum, kinds, byConstant)
	if sum <= byConstant {
		return text + "and only what is above that counts. So the mark is 0.\n"
	}
	const sentence = "and only what is above that counts. So the mark is %s × (%.4f − %v) / (%v − %[3]v) = %[5]s.\n"
	return text + fmt.Sprintf(sentence, most, sum, byConstant, kinds, scale.score(r))
}

func kindName(throws int) string {
	switch throws {
	case judge.NoRoute:
		return "more, or have no route"
	case judge.NeedsEleven:
		return "11 throws, so -1"
	}
	return words.Count(throws, "throw")
}
