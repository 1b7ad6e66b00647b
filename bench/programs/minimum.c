/* A right solution that counts from 1, and returns the least number of throws. */
#include <stdio.h>

#define FAIL 50

static int ice[22][22], wide, tall;
static const int vx[4] = {0, 0, -1, 1}, vy[4] = {-1, 1, 0, 0};

static int least(int px, int py, int spare) {
  int result = FAIL;
  if (spare == 0) return FAIL;
  for (int way = 0; way < 4; way++) {
    int tx = px + vx[way], ty = py + vy[way], steps = 0;
    for (; tx >= 1 && tx <= wide && ty >= 1 && ty <= tall; tx += vx[way], ty += vy[way]) {
      if (ice[ty][tx] == 3) return 1;
      if (ice[ty][tx] == 1) {
        if (steps > 0) {
          ice[ty][tx] = 0;
          int rest = least(tx - vx[way], ty - vy[way], spare - 1);
          ice[ty][tx] = 1;
          if (rest + 1 < result) result = rest + 1;
        }
        break;
      }
      steps++;
    }
  }
  return result;
}

int main(void) {
  while (scanf("%d%d", &wide, &tall) == 2 && wide + tall > 0) {
    int ox = 0, oy = 0;
    for (int y = 1; y <= tall; y++) {
      for (int x = 1; x <= wide; x++) {
        if (scanf("%d", &ice[y][x]) == 1 && ice[y][x] == 2) {
          ox = x;
          oy = y;
        }
      }
    }
    int result = least(ox, oy, 10);
    printf("%d\n", result < FAIL ? result : -1);
  }
  return 0;
}
