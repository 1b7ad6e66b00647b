"""A correct pruned solution, with a branch for each direction."""


def search(board, x, y, made, best):
    if made + 1 >= best:
        return best
    for nx in range(x + 1, len(board[0])):
        if board[y][nx] == 3:
            return made + 1
        if board[y][nx] == 1:
            if nx > x + 1:
                best = hit(board, nx, y, nx - 1, y, made, best)
            break
    for nx in range(x - 1, -1, -1):
        if board[y][nx] == 3:
            return made + 1
        if board[y][nx] == 1:
            if nx < x - 1:
                best = hit(board, nx, y, nx + 1, y, made, best)
            break
    for ny in range(y + 1, len(board)):
        if board[ny][x] == 3:
            return made + 1
        if board[ny][x] == 1:
            if ny > y + 1:
                best = hit(board, x, ny, x, ny - 1, made, best)
            break
    for ny in range(y - 1, -1, -1):
        if board[ny][x] == 3:
            return made + 1
        if board[ny][x] == 1:
            if ny < y - 1:
                best = hit(board, x, ny, x, ny + 1, made, best)
            break
    return best


def hit(board, bx, by, x, y, made, best):
    board[by][bx] = 0
    best = search(board, x, y, made + 1, best)
    board[by][bx] = 1
    return best


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    rows = [list(map(int, input().split())) for _ in range(h)]
    sy = [2 in row for row in rows].index(True)
    answer = search(rows, rows[sy].index(2), sy, 0, 11)
    print(answer if answer <= 10 else -1)
