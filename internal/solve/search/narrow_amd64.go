//go:build !purego

package search

import "golang.org/x/sys/cpu"

// vectors says whether the processor runs the code in narrow_amd64.s.
var vectors = cpu.X86.HasAVX2

// A narrowPlane that uses n of its vectors has row y in lane y/n of vector y%n.
type narrowPlane [3][8]uint32

// A narrowLayer has a plane for each word of a wideRow.
type narrowLayer [directions + 3]narrowPlane

// narrowInput is what the layers are made from.
type narrowInput [17]narrowPlane

type narrowTable struct {
	input   *narrowInput  // allocated alone, and so aligned for vectors
	vectors uint          // that a plane uses
	layers  []narrowLayer // layer k is at emptyLayers+k-1
}

// loadNarrow is loadPortable for a narrow board.
//
//go:noescape
func loadNarrow(p *position, rows *[64]uint64, width, height int)

// The twins of wideTable.prepare and wideTable.grow, for planes of one, two and
// three vectors. The second makes the layer next and those after it.

//go:noescape
func prepareNarrow1(in *narrowInput, stops *plane, goal, stone, rows, columns uint64, layers []narrowLayer, built int) (kept int)

//go:noescape
func growNarrow1(in *narrowInput, next *narrowLayer, into []packedLayer, most int) (made, why int)

//go:noescape
func prepareNarrow2(in *narrowInput, stops *plane, goal, stone, rows, columns uint64, layers []narrowLayer, built int) (kept int)

//go:noescape
func growNarrow2(in *narrowInput, next *narrowLayer, into []packedLayer, most int) (made, why int)

//go:noescape
func prepareNarrow3(in *narrowInput, stops *plane, goal, stone, rows, columns uint64, layers []narrowLayer, built int) (kept int)

//go:noescape
func growNarrow3(in *narrowInput, next *narrowLayer, into []packedLayer, most int) (made, why int)

func (t *narrowTable) prepare(p *position, stone cell, l lines, built int) int {
	if t.input == nil {
		t.input = new(narrowInput)
	}
	t.vectors = uint(p.height+7) / 8
	switch t.vectors {
	case 1:
		return prepareNarrow1(t.input, &p.rows, uint64(p.goal), uint64(stone), l.rows, l.columns, t.layers, built)
	case 2:
		return prepareNarrow2(t.input, &p.rows, uint64(p.goal), uint64(stone), l.rows, l.columns, t.layers, built)
	}
	return prepareNarrow3(t.input, &p.rows, uint64(p.goal), uint64(stone), l.rows, l.columns, t.layers, built)
}

func (t *narrowTable) grow(k, most int, into []packedLayer) (made, why int) {
	t.layers, most = withRoom(t.layers, k, most)
	next := &t.layers[emptyLayers+k]
	switch t.vectors {
	case 1:
		return growNarrow1(t.input, next, into, most)
	case 2:
		return growNarrow2(t.input, next, into, most)
	}
	return growNarrow3(t.input, next, into, most)
}

func (t *narrowTable) within(k int, c cell) uint {
	y, n := uint8(c.y()), uint8(t.vectors)
	l, vector, lane, x := &t.layers[emptyLayers+k-1], y%n, y/n&7, c.x()&31
	return uint(l[down][vector][lane]>>x&1<<down | l[left][vector][lane]>>x&1<<left |
		l[right][vector][lane]>>x&1<<right | l[up][vector][lane]>>x&1<<up)
}
