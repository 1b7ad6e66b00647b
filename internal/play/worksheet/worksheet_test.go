package worksheet

import (
	"fmt"
	"slices"
	"testing"

	"github.com/curling/curling"
)

func TestLargerBoardsGetMoreOfTheSheet(t *testing.T) {
	var exercises []Exercise
	for _, side := range []int{6, 6, 7, 7, 8, 8, 8, 9, 12, 14, 14, 15, 6} {
		board, err := curling.NewBoard(side, side, curling.Point{}, curling.Point{X: 1})
		if err != nil {
			t.Fatal(err)
		}
		exercises = append(exercises, Exercise{Level: curling.Level{Board: board}})
	}
	var got []string
	for _, side := range sheets(exercises) {
		got = append(got, fmt.Sprint(len(side), " ", layoutOf(side).class))
	}
	if want := []string{"6 small", "4 medium", "1 medium", "1 large", "1 small"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
