// A correct solution that counts from 1 and frames the board. The tests put
// mistakes into it.
#include <cstdio>

const int N = 22;
int field[N][N], W, H, gx, gy;

int solve(int x, int y, int turn) {
  if (turn > 10) return 100;
  int best = 100;
  const int mx[] = {1, -1, 0, 0}, my[] = {0, 0, 1, -1};
  for (int d = 0; d < 4; d++) {
    int px = x, py = y;
    if (field[py + my[d]][px + mx[d]] == 1) continue;
    while (true) {
      int next = field[py + my[d]][px + mx[d]];
      if (next == -1) break;
      if (next == 3) return turn;
      if (next == 1) {
        field[py + my[d]][px + mx[d]] = 0;
        int t = solve(px, py, turn + 1);
        field[py + my[d]][px + mx[d]] = 1;
        if (t < best) best = t;
        break;
      }
      px += mx[d];
      py += my[d];
    }
  }
  return best;
}

int main() {
  while (scanf("%d%d", &W, &H) == 2 && W > 0) {
    for (int i = 0; i < N; i++)
      for (int j = 0; j < N; j++) field[i][j] = -1;
    int sx = 0, sy = 0;
    for (int y = 1; y <= H; y++)
      for (int x = 1; x <= W; x++) {
        scanf("%d", &field[y][x]);
        if (field[y][x] == 2) sx = x, sy = y;
        if (field[y][x] == 3) gx = x, gy = y;
      }
    int result = solve(sx, sy, 1);
    printf("%d\n", result == 100 ? -1 : result);
  }
}
