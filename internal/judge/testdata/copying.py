"""A correct solution that gives each call a board of its own."""


def search(board, x, y, count):
    best = 11
    if count >= 10:
        return best
    for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
        nx, ny = x + dx, y + dy
        while 0 <= ny < h and 0 <= nx < w and board[ny][nx] in (0, 2):
            nx, ny = nx + dx, ny + dy
        if not (0 <= ny < h and 0 <= nx < w):
            continue
        if board[ny][nx] == 3:
            return count + 1
        if (nx - dx, ny - dy) != (x, y):
            after = [row[:] for row in board]
            after[ny][nx] = 0
            best = min(best, search(after, nx - dx, ny - dy, count + 1))
    return best


while True:
    w, h = map(int, input().split())
    if w == 0:
        break
    rows = [list(map(int, input().split())) for _ in range(h)]
    sy = [2 in row for row in rows].index(True)
    answer = search(rows, rows[sy].index(2), sy, 0)
    print(answer if answer <= 10 else -1)
