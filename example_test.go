package curling_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"strings"
	"time"

	"github.com/curling/curling"
)

func ExampleSolve() {
	board, err := curling.NewReader(strings.NewReader("S.###G.\n......#\n#......")).Read()
	if err != nil {
		log.Fatal(err)
	}
	result, err := curling.Solve(context.Background(), board, curling.Options{Limit: curling.ContestLimit, CountRoutes: 2})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Status, result.Throws, result.Route, "unique:", result.Routes == 1)
	// Output: solved 3 DRU unique: true
}

func ExampleNewBoard() {
	board, err := curling.NewBoard(4, 2, curling.Point{X: 0, Y: 0}, curling.Point{X: 3, Y: 0}, curling.Point{X: 2, Y: 0})
	if err != nil {
		log.Fatal(err)
	}
	if err := curling.Write(os.Stdout, curling.Contest, board); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 4 2
	// 2 0 1 3
	// 0 0 0 0
	// 0 0
}

func ExampleBoard_Throw() {
	board, _ := curling.NewReader(strings.NewReader("S..#.G")).Read()
	next, throw, _ := board.Throw(curling.Right)
	fmt.Print(next)
	fmt.Println("gap at", throw.Gap)
	// Output:
	// ..S..G
	// gap at {3 0}
}

func ExampleBoard_Replay() {
	board, _ := curling.NewReader(strings.NewReader("S..#.G")).Read()
	_, _, err := board.Replay("RL")
	fmt.Println(err)
	fmt.Println(errors.Is(err, curling.ErrOffBoard))
	// Output:
	// throw 2 ('L') is illegal: the stone leaves the board
	// true
}

func ExampleReadAll() {
	boards, err := curling.ReadAll(strings.NewReader("2 1\n2 3\n3 2\n2 0 0\n1 3\n0 0\n"))
	fmt.Println(len(boards), err)
	// Output: 1 line 5, board 2: short row: row 2 has 2 cells, but the size line says 3
}

func ExampleGenerate() {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	boards, err := curling.Generate(ctx, curling.GenerateOptions{Width: 8, Height: 8, Throws: 12, Unique: true, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	result, _ := curling.Solve(ctx, boards[0], curling.Options{CountRoutes: curling.AllRoutes})
	fmt.Println(result.Throws, "throws,", result.Routes, "route")
	// Output: 12 throws, 1 route
}

func ExampleGame() {
	board, _ := curling.ParseBoard("S.###G.\n......#\n#......")
	game, _ := curling.NewGame(board, curling.ContestLimit)
	_, err := game.Throw(curling.Up)
	fmt.Println(err, game.Lost())
	game.Undo()
	fmt.Println(game.Legal())
	_ = game.Play("DR")
	saved, _ := json.Marshal(game)
	fmt.Println(string(saved))
	// Output:
	// the stone leaves the board true
	// [D R]
	// {"board":"S.###G.\n......#\n#......\n","limit":10,"route":"DR"}
}

func ExampleSolveAll() {
	for answer, err := range curling.SolveAll(context.Background(), strings.NewReader("Warm-up\nS.#G\n\nWalled in\nS#G\n"), curling.BatchOptions{}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(answer.Title, answer.Throws)
	}
	// Output:
	// Warm-up 2
	// Walled in -1
}

func ExampleScene() {
	board, _ := curling.ParseBoard("S..#.G")
	scene, _ := curling.NewScene(board, "RR", 0)
	fmt.Print(scene)
	// Output:
	// 2 throws, RR
	// S1> -   2>  x   -   G
}
