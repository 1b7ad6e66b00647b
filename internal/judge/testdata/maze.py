"""Wrong: breadth-first on one shared board, as for a maze."""

from collections import deque


def fewest(rows, start):
    throws = {start: 0}
    queue = deque([start])
    while queue:
        y, x = cell = queue.popleft()
        for dy, dx in (-1, 0), (1, 0), (0, -1), (0, 1):
            ny, nx = y + dy, x + dx
            while throws[cell] < 10 and 0 <= ny < len(rows) and 0 <= nx < len(rows[0]):
                if rows[ny][nx] == 3:
                    return throws[cell] + 1
                if rows[ny][nx] == 1:
                    stop = (ny - dy, nx - dx)
                    if stop != cell:
                        rows[ny][nx] = 0
                    if stop not in throws:
                        throws[stop] = throws[cell] + 1
                        queue.append(stop)
                    break
                ny, nx = ny + dy, nx + dx
    return -1


while True:
    width, height = map(int, input().split())
    if width == 0:
        break
    board = [list(map(int, input().split())) for _ in range(height)]
    row = next(y for y in range(height) if 2 in board[y])
    print(fewest(board, (row, board[row].index(2))))
