package mistake

import (
	"cmp"
	"iter"
	"slices"
)

// Pairs yields the programs that make both mistakes. To save time, a mistake with hundreds of
// forms is paired only with those in the limit or in what is printed. The commonest, a block
// that is not put back, is also paired with all that have few forms. For a board with no
// route the programs print nothing but -1 or one of the given answers.
func Pairs(a, b *Mistake, answers []int) iter.Seq[Program] {
	const fewForms = 20
	isCheap := func(m *Mistake) bool { return len(m.Programs) <= fewForms || m.Name == NotPutBack }
	simple := isCheap(a) && isCheap(b)
	printsOther := func(p Program) bool { return p.print != nil && !slices.Contains(answers, p.print(-1)) }
	return func(yield func(Program) bool) {
		if !simple && !a.onlyLimitOrOutput() && !b.onlyLimitOrOutput() {
			return
		}
		others := slices.DeleteFunc(slices.Clone(b.Programs), printsOther)
		for _, p := range slices.DeleteFunc(slices.Clone(a.Programs), printsOther) {
			for _, q := range others {
				if both, ok := combine(p, q); ok && !yield(both) {
					return
				}
			}
		}
	}
}

// onlyLimitOrOutput reports whether the mistake is only in the limit, or in what is printed.
func (m *Mistake) onlyLimitOrOutput() bool {
	p := &m.Programs[0]
	return p.extraThrows != 0 || p.print != nil || p.keepBest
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
