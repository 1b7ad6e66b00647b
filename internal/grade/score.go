package grade

import (
	"fmt"
	"math"
	"strconv"
)

// A Scale turns results into marks.
type Scale struct {
	Points  float64 // for a program with no wrong answer
	Partial int     // the percentage of those that any other can get
}

// score returns the mark to two decimals, or "" for a student who gets none.
func (scale Scale) score(r *Result) string {
	if r.unmarked {
		return ""
	}
	points := scale.Points
	if !r.isRight {
		most := scale.Points * float64(scale.Partial) / 100
		points = min(most, math.Round(100*most*r.share)/100)
	}
	return formatPoints(points)
}

func formatPoints(points float64) string { return strconv.FormatFloat(points, 'f', -1, 64) }

// rule is the scale in words for a student.
func (scale Scale) rule() string {
	return fmt.Sprintf("A program with no wrong answer gets all the points. Any other gets at most %d%% of them,\n"+
		"in proportion to the boards that it answers rightly. Each kind of answer counts the same,\n"+
		"and what printing one number would get right earns nothing.", scale.Partial)
}
