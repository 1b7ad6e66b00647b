// A correct depth-first solution. The tests put mistakes into it.
#include <cstdio>
#include <cstring>

int w, h, ans;
int a[25][25];
int vis[25][25][4];
int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};

bool in(int r, int c) { return r >= 0 && r < h && c >= 0 && c < w; }

void dfs(int r, int c, int cnt, int prev) {
  if (cnt >= 10 || cnt >= ans) return;
  for (int k = 0; k < 4; k++) {
    int nr = r + dr[k], nc = c + dc[k];
    if (in(nr, nc) && a[nr][nc] == 1) continue;
    while (in(nr, nc) && a[nr][nc] == 0) {
      nr += dr[k];
      nc += dc[k];
    }
    if (!in(nr, nc)) continue;
    if (a[nr][nc] == 3) {
      if (cnt + 1 < ans) ans = cnt + 1;
      return;
    }
    if (a[nr][nc] == 1) {
      a[nr][nc] = 0;
      dfs(nr - dr[k], nc - dc[k], cnt + 1, k);
      a[nr][nc] = 1;
    }
  }
}

int main() {
  while (scanf("%d %d", &w, &h) == 2 && w) {
    memset(a, 0, sizeof a);
    memset(vis, 0, sizeof vis);
    int sr = 0, sc = 0;
    for (int i = 0; i < h; i++)
      for (int j = 0; j < w; j++) {
        scanf("%d", &a[i][j]);
        if (a[i][j] == 2) sr = i, sc = j;
      }
    a[sr][sc] = 0;
    ans = 9999;
    dfs(sr, sc, 0, -1);
    printf("%d\n", ans == 9999 ? -1 : ans);
  }
}
