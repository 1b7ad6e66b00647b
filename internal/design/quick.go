package design

import (
	"math"
	"time"

	"github.com/curling/curling/internal/board/grid"
)

// A Frame is what decides how long a puzzle can be.
type Frame struct {
	Width, Height int
	Symmetric     bool
}

// QuickThrows returns a number of throws up to which puzzles are quick to find.
// The figures come from trials, which a test repeats.
func (f Frame) QuickThrows() int {
	if f.Symmetric && f.isTiny() {
		return max(1, Frame{Width: f.Width, Height: f.Height}.QuickThrows()-1)
	}
	short, long := min(f.Width, f.Height), max(f.Width, f.Height)
	switch {
	case short < 3:
		return 1
	case short == 3:
		return min(5, max(2, long/2))
	case long == 4:
		return 3
	}
	return min(f.Width*f.Height/4, 3*short, 20)
}

// isTiny reports whether so few cells can be chosen that a search soon has seen all that it ever will.
func (f Frame) isTiny() bool {
	if f.Symmetric {
		return f.Width*f.Height <= 25
	}
	return f.Width*f.Height <= 20
}

// CrampedTime is as long as a cramped request is worth trying.
const CrampedTime = 3 * time.Second

// IsCramped reports whether puzzles are wanted beyond the reach of a board so small
// or so narrow that they are found at once or, to go by trials, never.
func (f Frame) IsCramped(throws int) bool {
	return throws > f.QuickThrows() && (min(f.Width, f.Height) <= 3 || f.isTiny())
}

// usualDifficulty is that of a typical puzzle of so many throws.
func usualDifficulty(throws int) float64 { return max(0, 3*math.Log2(float64(throws))-4) }

// UsualThrows returns the length at which puzzles usually reach a difficulty.
func UsualThrows(difficulty float64) int {
	throws := 1
	for usualDifficulty(throws) < difficulty && throws < grid.MaxSize*grid.MaxSize {
		throws++
	}
	return throws
}

// FittingThrows returns a length that suits puzzles of a size: 4 for 6×6, and 18 for 14×14.
func (f Frame) FittingThrows() int {
	return min(max(3, (f.Width+f.Height)*7/8-6), f.QuickThrows())
}
