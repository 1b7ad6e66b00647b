// A correct solution.
package main

import (
	"bufio"
	"fmt"
	"os"
)

func search(rows [][]int, x, y, made, best int) int {
	for _, d := range [][2]int{{0, 1}, {1, 0}, {0, -1}, {-1, 0}} {
		for nx, ny := x+d[0], y+d[1]; made+1 < best && ny >= 0 && ny < len(rows) && nx >= 0 && nx < len(rows[0]); nx, ny = nx+d[0], ny+d[1] {
			if rows[ny][nx] == 3 {
				return made + 1
			}
			if rows[ny][nx] == 1 {
				if nx-d[0] != x || ny-d[1] != y {
					rows[ny][nx] = 0
					best = search(rows, nx-d[0], ny-d[1], made+1, best)
					rows[ny][nx] = 1
				}
				break
			}
		}
	}
	return best
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var w, h, x, y int
	for fmt.Fscan(in, &w, &h); w > 0; fmt.Fscan(in, &w, &h) {
		rows := make([][]int, h)
		for i := range rows {
			rows[i] = make([]int, w)
			for j := range rows[i] {
				if fmt.Fscan(in, &rows[i][j]); rows[i][j] == 2 {
					x, y = j, i
				}
			}
		}
		fmt.Println((search(rows, x, y, 0, 11)+1)%12 - 1)
	}
}
