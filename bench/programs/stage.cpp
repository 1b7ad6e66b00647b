// A right solution that keeps the board in a class, and passes positions as pairs.
#include <iostream>
#include <utility>
#include <vector>
using namespace std;

struct Stage {
  int cols, rows, record;
  vector<vector<int>> cell;

  bool outside(int row, int col) { return row < 0 || rows <= row || col < 0 || cols <= col; }

  void play(pair<int, int> stone, int used) {
    static const int turn[] = {0, 1, 0, -1, 0};
    if (used == 10 || used + 1 >= record) return;
    for (int t = 0; t < 4; ++t) {
      int row = stone.first, col = stone.second, length = 0;
      while (!outside(row + turn[t], col + turn[t + 1]) && cell[row + turn[t]][col + turn[t + 1]] != 1) {
        row += turn[t];
        col += turn[t + 1];
        ++length;
        if (cell[row][col] == 3) record = min(record, used + 1);
      }
      if (length == 0 || outside(row + turn[t], col + turn[t + 1])) continue;
      cell[row + turn[t]][col + turn[t + 1]] = 0;
      play(make_pair(row, col), used + 1);
      cell[row + turn[t]][col + turn[t + 1]] = 1;
    }
  }
};

int main() {
  for (Stage s; cin >> s.cols >> s.rows && s.cols != 0;) {
    pair<int, int> from;
    s.cell.assign(s.rows, vector<int>(s.cols));
    for (int row = 0; row < s.rows; ++row) {
      for (int col = 0; col < s.cols; ++col) {
        cin >> s.cell[row][col];
        if (s.cell[row][col] == 2) from = make_pair(row, col);
      }
    }
    s.record = 99;
    s.play(from, 0);
    cout << (s.record == 99 ? -1 : s.record) << endl;
  }
}
