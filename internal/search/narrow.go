package search

// The layout of the vector code, which serves boards up to narrowWidth by
// narrowHeight. A plane is three vectors of eight 32-bit rows, and row y is lane
// y/3 of vector y%3. A step up or down is then a change of register for two rows
// in three, and crosses lanes only for the third.

const narrowPlaneWords = narrowHeight / 2

var narrowRowBit = func() (at [64]uint16) {
	for y := range narrowHeight {
		at[y] = uint16(y%3*256 + y/3*32)
	}
	return at
}()

// narrowInput is the vector code's counterpart of wideInput. The generator in
// tools/asm lays it out, and checks that it fits.
type narrowInput [64][8]uint32
