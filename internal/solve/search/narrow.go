package search

// The vector twin of wide.go. The generator in tools/asm lays out its types.

// The largest board that the vector code takes: three vectors of eight rows.
const narrowWidth, narrowHeight = 32, 24

// narrow reports whether the vector code serves this board.
func (p *position) narrow() bool {
	return vectors && p.width <= narrowWidth && p.height <= narrowHeight
}
