package mistake

import (
	"cmp"
	"slices"

	"github.com/curling/curling/internal/board/grid"
)

// An Answered is a file, its right answers, and those that someone's program gave.
type Answered struct {
	Boards        []grid.Grid
	Right, Actual []int
}

// Evidence is files that one program answered. Put first those that it got wrong.
type Evidence []Answered

// A mistake is named only on this much evidence.
const leastAnswers, leastWrong = 100, 3

// fits reports whether the model gives every one of the answers, the wrong ones too.
func (e Evidence) fits(p Program) bool {
	answers, wrong := 0, 0
	for _, file := range e {
		run := p.Start()
		for i := range file.Boards {
			answer := run.Answer(&file.Boards[i])
			if answer == Undecided {
				continue
			}
			if answer != file.Actual[i] {
				return false
			}
			answers++
			if answer != file.Right[i] {
				wrong++
			}
		}
	}
	return answers >= leastAnswers && wrong >= leastWrong
}

// OneMistake returns the mistake that fits, or "". To choose between two would be a guess.
func (e Evidence) OneMistake() (name string) {
	for _, m := range All() {
		if !slices.ContainsFunc(m.Programs, e.fits) {
			continue
		}
		if name != "" {
			return ""
		}
		name = m.Name
	}
	return name
}

// TwoMistakes returns the only pair of mistakes that fits together, or nil. Those
// with thousands of forms are paired only with those that leave the search alone.
func (e Evidence) TwoMistakes() (names []string) {
	const fewForms = 20
	all := All()
	for i, a := range all {
		for _, b := range all[:i] {
			simple := func(m Mistake) bool { return len(m.Programs) <= fewForms }
			worthTrying := simple(a) && simple(b) || a.onlyLimitOrOutput() || b.onlyLimitOrOutput()
			if !worthTrying || !e.fitsPair(&a, &b) {
				continue
			}
			if names != nil {
				return nil
			}
			names = []string{b.Name, a.Name}
		}
	}
	return names
}

// onlyLimitOrOutput reports whether the mistake is only in the limit, or in what is printed.
func (m *Mistake) onlyLimitOrOutput() bool {
	p := &m.Programs[0]
	return p.extraThrows != 0 || p.print != nil || p.keepBest
}

func (e Evidence) fitsPair(a, b *Mistake) bool {
	first, second := e.candidates(a), e.candidates(b)
	for _, p := range first {
		for _, q := range second {
			if both, ok := combine(p, q); ok && e.fits(both) {
				return true
			}
		}
	}
	return false
}

// candidates leaves out the programs that print a value which was never seen.
func (e Evidence) candidates(m *Mistake) []Program {
	if m.Programs[0].print == nil {
		return m.Programs
	}
	return slices.DeleteFunc(slices.Clone(m.Programs), func(p Program) bool {
		return !slices.ContainsFunc(e, func(file Answered) bool { return slices.Contains(file.Actual, p.print(-1)) })
	})
}

// combine returns a program with the mistakes of both, unless they are in the same
// part of it, or one is in a part that the other's model leaves out.
func combine(p, q Program) (both Program, ok bool) {
	if p.unlimited || q.unlimited || !isZeroIn(p.reading, q.reading) || !isZeroIn(p.searching, q.searching) || !isZeroIn(p.extraThrows, q.extraThrows) {
		return both, false
	}
	both = p
	both.reading, both.searching = cmp.Or(p.reading, q.reading), cmp.Or(p.searching, q.searching)
	both.extraThrows, both.keepBest = p.extraThrows+q.extraThrows, p.keepBest || q.keepBest
	both.throwing = throwing{
		solid: p.solid || q.solid, touch: cmp.Or(p.touch, q.touch), edge: cmp.Or(p.edge, q.edge), goal: cmp.Or(p.goal, q.goal),
		start: cmp.Or(p.start, q.start), hammer: cmp.Or(p.hammer, q.hammer), noRepeat: p.noRepeat || q.noRepeat, noReverse: p.noReverse || q.noReverse,
	}
	if q.print != nil {
		both.print = q.print
	}
	return both, true
}

// isZeroIn reports whether one of two values is zero.
func isZeroIn[T comparable](a, b T) bool {
	var zero T
	return a == zero || b == zero
}
