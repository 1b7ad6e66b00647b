// A breadth-first solution with a mistake: it visits each cell only once.
#include <cstdio>
#include <cstring>
#include <deque>

struct State {
  int x, y, moves;
  char map[20][20];
};

int w, h;
bool seen[20][20][4];

int bfs(State first) {
  const int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};
  memset(seen, 0, sizeof seen);
  seen[first.y][first.x][0] = true;
  for (std::deque<State> q{first}; !q.empty(); q.pop_front()) {
    if (q.front().moves == 10) break;
    for (int d = 0; d < 4; d++) {
      State s = q.front();
      s.moves++;
      for (int n = 0;; n++) {
        int x = s.x + dx[d], y = s.y + dy[d];
        if (x < 0 || y < 0 || x >= w || y >= h) break;
        if (s.map[y][x] == 3) return s.moves;
        if (s.map[y][x] == 1) {
          if (n == 0 || seen[s.y][s.x][0]) break;
          seen[s.y][s.x][0] = true;
          s.map[y][x] = 0;
          q.push_back(s);
          break;
        }
        s.x = x;
        s.y = y;
      }
    }
  }
  return -1;
}

int main() {
  while (scanf("%d%d", &w, &h) == 2 && w) {
    State s = {};
    for (int y = 0; y < h; y++)
      for (int x = 0, v; x < w; x++) {
        scanf("%d", &v);
        s.map[y][x] = v;
        if (v == 2) s.x = x, s.y = y;
      }
    printf("%d\n", bfs(s));
  }
}
