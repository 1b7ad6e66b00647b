package suite

import "math/rand/v2"

// A Purpose says what a series of random files is for. Under one seed, each
// purpose has random numbers of its own.
type Purpose uint64

// The purposes.
const (
	forSuite Purpose = iota
	ForHunt
	ForNaming
	ForSanitizers
	ForRepairs
)

// NewMaker returns the Maker for one file of a seeded series.
func NewMaker(seed uint64, purpose Purpose, file int) *Maker {
	const filesPerPurpose = 1 << 32
	stream := uint64(purpose)*filesPerPurpose + uint64(file)
	return &Maker{Rand: rand.New(rand.NewPCG(seed, stream))}
}
