package diagnose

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
				"this resembles a fault in the number that the count of throws starts from, or in what is added on reaching the goal.", c.words, boards)}
		}
	}
	return nil
}

// cellsCounted finds a program that gives the distance to the goal where one throw wins.
func (s *study) cellsCounted() []string {
	far := func(x sample) bool { return x.right == 1 && x.board.Start.Distance(x.board.Goal) > 2 }
	boards := count(s.all, far)
	if boards < leastWrong || count(s.all, func(x sample) bool { return far(x) && x.actual == x.board.Start.Distance(x.board.Goal) }) < boards {
		return nil
	}
	return []string{fmt.Sprintf("It answers as if a throw counted once for each cell that it passes (all %d boards that one long throw wins): the answer is throws, not cells.", boards)}
}

// constant finds a program that prints one number, whatever the board.
func (s *study) constant() []string {
	if len(s.wrong) < leastWrong || count(s.all, func(x sample) bool { return x.actual == s.all[0].actual }) < len(s.all) {
		return nil
	}
	return []string{fmt.Sprintf("It prints %d for every board (all %d that were tried).", s.all[0].actual, len(s.all))}
}
