package clue

import (
	"fmt"
	"slices"
)

// A fit is how well a slip gives the program's answers.
type fit struct {
	asked, same  int // boards on which the slip is decided, and agrees
	wrong, alike int // the same for the boards that the program gets wrong
}

// fitOf gives up, with ok false, at more than so many misses.
func fitOf(s *slip, samples []sample, misses int) (f fit, ok bool) {
	for _, x := range samples {
		answer := s.answer(x.board)
		if answer == undecided {
			continue
		}
		f.asked++
		if x.isWrong() {
			f.wrong++
		}
		if answer != x.actual {
			if f.asked-f.same > misses {
				return f, false
			}
			continue
		}
		f.same++
		if x.isWrong() {
			f.alike++
		}
	}
	return f, true
}

// wrongFirst puts first the samples that rule out most slips.
func (s *study) wrongFirst() []sample {
	all := slices.Concat(s.aroundAFault, s.all)
	right := slices.DeleteFunc(slices.Clone(all), sample.isWrong)
	return slices.Concat(slices.DeleteFunc(all, func(x sample) bool { return !x.isWrong() }), right)
}

// exactSlip finds a slip that gives every answer.
func (s *study) exactSlip() []string {
	const leastAsked, leastAlike = 200, 5
	samples := s.wrongFirst()
	for _, slip := range slips() {
		if f, ok := fitOf(&slip, samples, 0); ok && f.asked >= leastAsked && f.alike >= leastAlike {
			return []string{fmt.Sprintf("It answers as if %s (the same answers on all %d boards, %d of them wrong): look at %s.", slip.asIf, f.asked, f.alike, slip.look)}
		}
	}
	return nil
}

// nearSlip finds the slip that gives most answers, if it misses few. The program
// may differ from it in details that it does not model.
func (s *study) nearSlip() (clues []string) {
	samples, misses := s.wrongFirst(), len(s.wrong)/10
	for _, slip := range slips() {
		f, ok := fitOf(&slip, samples, misses)
		if ok && f.alike >= leastWrong && 10*(f.asked-f.same) <= f.alike {
			misses = f.asked - f.same - 1
			clues = []string{fmt.Sprintf("It answers nearly as if %s (the same answers on %d of %d boards, and on %d of the %d wrong ones): look at %s.",
				slip.asIf, f.same, f.asked, f.alike, f.wrong, slip.look)}
		}
	}
	return clues
}
