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
	fmt.Fprintln(b.table, "curling generate --jobs 2\tboards\tthrows, for each seed\tslowest run")
	for _, request := range []string{
		"--size 20x20 --throws 10 --unique --boards 1000",
		"--size 8x8 --throws 25 --unique",
		"--size 20x20 --throws 50 --unique",
		"--size 8x8 --hardest --budget 10s",
		"--size 10x10 --hardest --budget 10s",
		"--size 20x20 --hardest --budget 10s",
	} {
		var slowest timing
		var throws []int
		var boards []curling.Board
		for _, seed := range []string{"1", "2", "3"} {
			t, err := b.once(os.DevNull, slices.Concat([]string{b.curling, "generate", "--jobs", "2", "--seed", seed}, strings.Fields(request)))
			if err == nil {
				boards, err = curling.ReadAll(bytes.NewReader(t.output))
			}
			if err != nil {
				return fmt.Errorf("%s: %w", request, err)
			}
			answer, err := commonAnswer(boards, strings.Contains(request, "--unique"))
			if err != nil {
				return fmt.Errorf("%s: %w", request, err)
			}
			throws, slowest.Duration = append(throws, answer), max(slowest.Duration, t.Duration)
		}
		fmt.Fprintf(b.table, "%s\t%d\t%v\t%v\n", request, len(boards), throws, slowest)
	}
	return nil
}

func commonAnswer(boards []curling.Board, unique bool) (throws int, err error) {
	for _, board := range boards {
		r, err := curling.Solve(context.Background(), board, curling.Options{CountRoutes: 2})
		if err != nil || throws != 0 && r.Throws != throws || unique && r.Routes != 1 {
			return 0, fmt.Errorf("the answer %+v is not as asked on\n%v", r, board)
		}
		throws = r.Throws
	}
	return throws, nil
}
