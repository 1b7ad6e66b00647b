"""A correct solution."""


def fewest(rows, x, y, allowed):
    best = 11
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        nx, ny = x + dx, y + dy
        while 0 <= ny < len(rows) and 0 <= nx < len(rows[0]):
            if rows[ny][nx] == 3:
                return 1
            if rows[ny][nx] == 1:
                if allowed > 1 and (nx - dx, ny - dy) != (x, y):
                    rows[ny][nx] = 0
                    best = min(best, 1 + fewest(rows, nx - dx, ny - dy, allowed - 1))
                    rows[ny][nx] = 1
                break
            nx, ny = nx + dx, ny + dy
    return best


while True:
    width, height = map(int, input().split())
    if width == 0:
        break
    board = [list(map(int, input().split())) for _ in range(height)]
    row = next(y for y in range(height) if 2 in board[y])
    throws = fewest(board, board[row].index(2), row, 10)
    print(throws if throws <= 10 else -1)
