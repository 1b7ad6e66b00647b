package search

// The largest board that the vector code takes: three vectors of eight rows.
const narrowWidth, narrowHeight = 32, 24

// narrow reports whether the vector code serves this board.
func (p *position) narrow() bool {
	return vectors && p.width <= narrowWidth && p.height <= narrowHeight
}

// narrowInput is the vector code's counterpart of wideInput. The generator in
// tools/asm lays it out, and checks that it fits.
type narrowInput [108][8]uint32
