package design

import "time"

// QuickThrows returns a number of throws up to which puzzles of a size are quick to find.
// The figures come from trials, which a test repeats.
func QuickThrows(width, height int) int {
	short, long := min(width, height), max(width, height)
	switch {
	case short < 3:
		return 1
	case short == 3:
		return min(5, max(2, long/2))
	case long == 4:
		return 3
	}
	return min(width*height/4, 3*short, 20)
}

// CrampedTime is as long as a cramped request is worth trying.
const CrampedTime = 3 * time.Second

// IsCramped reports whether puzzles are wanted beyond the reach of a board so small
// or so narrow that they are found at once or, to go by trials, never.
func IsCramped(width, height, throws int) bool {
	return throws > QuickThrows(width, height) && (min(width, height) <= 3 || width*height <= 20)
}
