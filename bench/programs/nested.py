"""A right solution with a nested search, which calls onto the goal."""

import sys


def solve(w, h, field):
    best = 11

    def move(i, j, count):
        nonlocal best
        if field[i][j] == 3:
            best = min(best, count)
            return
        if count + 1 >= best:
            return
        for di, dj in ((-1, 0), (1, 0), (0, -1), (0, 1)):
            a, b = i + di, j + dj
            while 0 <= a < h and 0 <= b < w and field[a][b] % 2 == 0:
                a += di
                b += dj
            if a < 0 or a >= h or b < 0 or b >= w:
                continue
            if field[a][b] == 3:
                move(a, b, count + 1)
            elif abs(a - i) + abs(b - j) > 1:
                field[a][b] = 0
                move(a - di, b - dj, count + 1)
                field[a][b] = 1

    for i in range(h):
        if 2 in field[i]:
            move(i, field[i].index(2), 0)
    return best if best < 11 else -1


numbers = map(int, sys.stdin.read().split())
for w in numbers:
    h = next(numbers)
    if w > 0:
        print(solve(w, h, [[next(numbers) for _ in range(w)] for _ in range(h)]))
