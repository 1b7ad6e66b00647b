package main

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/curling/curling"
)

// generate times requests with three seeds each, and solves what they give.
func (b *bench) generate() error {
	fmt.Fprintln(b.table, "curling generate --jobs 2\tthrows, for each seed\tseconds")
	for _, request := range []string{
		"--puzzle --size 9x9 --throws 14 --boards 100",
		"--puzzle --size 12x12 --throws 24",
		"--puzzle --size 16x16 --throws 40",
		"--size 20x20 --throws 10 --unique --boards 1000",
		"--size 8x8 --throws 25 --unique",
		"--size 20x20 --throws 50 --unique",
		"--size 8x8 --hardest --budget 10s",
		"--size 10x10 --hardest --budget 10s",
		"--size 20x20 --hardest --budget 10s",
	} {
		var times []string
		var throws []int
		for _, seed := range []string{"1", "2", "3"} {
			var boards []curling.Board
			t, err := b.once(os.DevNull, slices.Concat([]string{b.curling, "generate", "--jobs", "2", "--seed", seed}, strings.Fields(request)))
			if err == nil && len(t.output) > 0 { // there is none if the budget ran out
				boards, err = curling.ReadAll(bytes.NewReader(t.output))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", request, err)
			}
			answer, err := commonAnswer(boards, request)
			if err != nil {
				return fmt.Errorf("%s: %w", request, err)
			}
			throws, times = append(throws, answer), append(times, fmt.Sprintf("%.2f", t.Seconds()))
		}
		fmt.Fprintf(b.table, "%s\t%v\t%v\n", request, throws, times)
	}
	return nil
}

func commonAnswer(boards []curling.Board, request string) (throws int, err error) {
	unique, puzzle := strings.Contains(request, "--unique"), strings.Contains(request, "--puzzle")
	for _, board := range boards {
		r, err := curling.Rate(context.Background(), board, curling.Options{})
		if err != nil || throws != 0 && r.Throws != throws || unique && r.Routes != 1 || puzzle && !r.Puzzle {
			return 0, fmt.Errorf("the answer %+v is not as asked on\n%v", r, board)
		}
		throws = r.Throws
	}
	return throws, nil
}
