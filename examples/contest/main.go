// Contest solves the contest's task and nothing more: it reads boards until "0 0",
// and prints for each the least number of throws, or -1 if ten are not enough.
//
// It is a depth-first search with backtracking: make a throw, search on, and put the
// block back. It needs only the standard library, so this file can be handed in as it is.
package main

import (
	"bufio"
	"fmt"
	"os"
)

const limit = 10

// What a cell holds, as the input gives it.
const (
	ice = iota
	block
	start
	goal
	outside
)

type point struct{ x, y int }

func (p point) plus(step point) point { return point{p.x + step.x, p.y + step.y} }

var steps = []point{{0, 1}, {-1, 0}, {1, 0}, {0, -1}}

// A board is a list of rows.
type board [][]int

func (b board) at(p point) int {
	if p.y < 0 || p.y >= len(b) || p.x < 0 || p.x >= len(b[p.y]) {
		return outside
	}
	return b[p.y][p.x]
}

// search returns the fewest throws of any route that goes on from the stone, counting
// the throws made so far. It returns best if no such route has fewer than that.
func (b board) search(stone point, made, best int) int {
	for _, step := range steps {
		if made+1 >= best {
			break // one more throw could not improve on the best
		}
		stop := stone
		for b.at(stop.plus(step)) == ice {
			stop = stop.plus(step)
		}
		ahead := stop.plus(step)
		switch {
		case b.at(ahead) == goal:
			return made + 1
		case b.at(ahead) == block && stop != stone: // no throw at a block that the stone touches
			b[ahead.y][ahead.x] = ice
			best = b.search(stop, made+1, best)
			b[ahead.y][ahead.x] = block
		}
	}
	return best
}

// readNumber returns 0 at the end of the input.
func readNumber(in *bufio.Reader) (n int) {
	if _, err := fmt.Fscan(in, &n); err != nil {
		return 0
	}
	return n
}

func readBoard(in *bufio.Reader, width, height int) (b board, stone point) {
	b = make(board, height)
	for y := range b {
		b[y] = make([]int, width)
		for x := range b[y] {
			b[y][x] = readNumber(in)
			if b[y][x] == start {
				stone = point{x, y}
				b[y][x] = ice
			}
		}
	}
	return b, stone
}

func main() {
	in := bufio.NewReader(os.Stdin)
	for {
		width, height := readNumber(in), readNumber(in)
		if width == 0 {
			return
		}
		b, stone := readBoard(in, width, height)
		throws := b.search(stone, 0, limit+1)
		if throws > limit {
			throws = -1
		}
		fmt.Println(throws)
	}
}
