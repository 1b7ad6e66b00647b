/* A correct solution by iterative deepening, on one array with a frame. */
#include <stdio.h>

int cell[32 * 32];
const int step[4] = {-32, 1, 32, -1};

int wins(int from, int left) {
  if (left == 0) return 0;
  for (int d = 0; d < 4; d++) {
    int at = from, moved = 0;
    while (cell[at + step[d]] == 0 || cell[at + step[d]] == 2) { at += step[d]; moved++; }
    if (cell[at + step[d]] == 3) return 1;
    if (cell[at + step[d]] == 4 || moved < 1) continue;
    cell[at + step[d]] = 0;
    int won = wins(at, left - 1);
    cell[at + step[d]] = 1;
    if (won) return 1;
  }
  return 0;
}

int main(void) {
  int w, h;
  while (scanf("%d %d", &w, &h) == 2 && w > 0) {
    int start = 0, depth = 1;
    for (int i = 0; i < 32 * 32; i++) cell[i] = 4;
    for (int y = 1; y <= h; y++) {
      for (int x = 1; x <= w; x++) {
        scanf("%d", &cell[y * 32 + x]);
        if (cell[y * 32 + x] == 2) start = y * 32 + x;
      }
    }
    while (depth <= 10 && !wins(start, depth)) depth++;
    printf("%d\n", depth <= 10 ? depth : -1);
  }
  return 0;
}
