// Tries every route of up to 10 throws. It prunes no more than a student is
// expected to, so a time limit derived from it is a fair one.
#include <iostream>
#include <vector>

namespace {

enum { Ice, Block, Start, Goal };
const int limit = 10;
const int dx[] = {0, -1, 1, 0}, dy[] = {1, 0, 0, -1};

int width, height, best;
std::vector<std::vector<int>> board;

bool inside(int x, int y) { return x >= 0 && x < width && y >= 0 && y < height; }

void search(int x, int y, int made) {
  if (made + 1 >= best) return;
  for (int d = 0; d < 4; d++) {
    int nx = x + dx[d], ny = y + dy[d], run = 0;
    for (; inside(nx, ny) && board[ny][nx] == Ice; run++) {
      nx += dx[d];
      ny += dy[d];
    }
    if (!inside(nx, ny)) continue;
    if (board[ny][nx] == Goal) {
      best = made + 1;
      return;
    }
    if (run == 0) continue;
    board[ny][nx] = Ice;
    search(nx - dx[d], ny - dy[d], made + 1);
    board[ny][nx] = Block;
  }
}

}  // namespace

int main() {
  while (std::cin >> width >> height && width > 0) {
    board.assign(height, std::vector<int>(width));
    int x0 = 0, y0 = 0;
    for (int y = 0; y < height; y++) {
      for (int x = 0; x < width; x++) {
        std::cin >> board[y][x];
        if (board[y][x] == Start) {
          board[y][x] = Ice;
          x0 = x;
          y0 = y;
        }
      }
    }
    best = limit + 1;
    search(x0, y0, 0);
    std::cout << (best > limit ? -1 : best) << '\n';
  }
}
