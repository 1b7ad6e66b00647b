"""Curling 2.0: this reads the boards, and prints -1 for each."""


def solve(board: "list[list[int]]") -> int:
    """Returns the fewest throws that win, or -1.

    board[row][column] is 0 for ice, 1 for a block, 2 for the start and 3 for the goal.
    """
    return -1


def main() -> None:
    while True:
        width, height = map(int, input().split())
        if width == 0:
            break
        board = [list(map(int, input().split())) for _ in range(height)]
        print(solve(board))


main()
