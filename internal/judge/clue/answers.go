package clue

import "fmt"

// Clues from the numbers alone.

const leastWrong = 20 // for a clue that rests on what all wrong answers share

// offset finds answers that are all off by the same amount. Those near the limit
// are left out, since the limit may be off with them.
func (s *study) offset() []string {
	short := func(x sample) bool { return x.right >= 1 && x.right <= 8 }
	boards := count(s.all, short)
	for _, c := range []struct {
		by    int
		words string
	}{{1, "one too high"}, {-1, "one too low"}, {2, "two too high"}, {-2, "two too low"}} {
		off := count(s.all, func(x sample) bool {
			return short(x) && (x.actual == x.right+c.by || x.right+c.by <= 0 && x.actual <= 0)
		})
		if off == boards && boards >= leastWrong {
			return []string{fmt.Sprintf("Every answer is %s (all %d boards that take up to 8 throws): "+
				"look at the number that the count of throws starts from, and at what is added on reaching the goal.", c.words, boards)}
		}
	}
	return nil
}

// lean says whether the wrong answers all err the same way.
func (s *study) lean() []string {
	n := len(s.wrong)
	high := count(s.wrong, sample.isTooHigh)
	switch {
	case n < leastWrong:
	case high == n:
		return []string{fmt.Sprintf("All %d wrong answers are too high or -1: the search misses routes that exist.", n)}
	case high == 0 && count(s.wrong, func(x sample) bool { return x.actual < 1 || x.actual > 10 }) == 0:
		return []string{fmt.Sprintf("All %d wrong answers are too low: the search takes throws that the rules forbid, or does not count some.", n)}
	}
	return nil
}

func (s sample) isTooHigh() bool { return s.right > 0 && (s.actual == -1 || s.actual > s.right) }
