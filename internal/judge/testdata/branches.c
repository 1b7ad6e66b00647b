/* A correct solution with a branch for each direction. */
#include <stdio.h>

int map[20][20], w, h, best;

void go(int x, int y, int n) {
  int i;
  if (n >= best) return;
  if (x + 1 < w && map[y][x + 1] != 1) {
    for (i = x + 1; i < w && map[y][i] == 0; i++) {}
    if (i < w && map[y][i] == 3) best = n;
    if (i < w && map[y][i] == 1) { map[y][i] = 0; go(i - 1, y, n + 1); map[y][i] = 1; }
  }
  if (x - 1 >= 0 && map[y][x - 1] != 1) {
    for (i = x - 1; i >= 0 && map[y][i] == 0; i--) {}
    if (i >= 0 && map[y][i] == 3) best = n;
    if (i >= 0 && map[y][i] == 1) { map[y][i] = 0; go(i + 1, y, n + 1); map[y][i] = 1; }
  }
  if (y + 1 < h && map[y + 1][x] != 1) {
    for (i = y + 1; i < h && map[i][x] == 0; i++) {}
    if (i < h && map[i][x] == 3) best = n;
    if (i < h && map[i][x] == 1) { map[i][x] = 0; go(x, i - 1, n + 1); map[i][x] = 1; }
  }
  if (y - 1 >= 0 && map[y - 1][x] != 1) {
    for (i = y - 1; i >= 0 && map[i][x] == 0; i--) {}
    if (i >= 0 && map[i][x] == 3) best = n;
    if (i >= 0 && map[i][x] == 1) { map[i][x] = 0; go(x, i + 1, n + 1); map[i][x] = 1; }
  }
}

int main(void) {
  while (scanf("%d %d", &w, &h) == 2 && w != 0) {
    int sx = 0, sy = 0;
    for (int y = 0; y < h; y++) {
      for (int x = 0; x < w; x++) {
        scanf("%d", &map[y][x]);
        if (map[y][x] == 2) { sx = x; sy = y; map[y][x] = 0; }
      }
    }
    best = 11;
    go(sx, sy, 1);
    printf("%d\n", best > 10 ? -1 : best);
  }
  return 0;
}
