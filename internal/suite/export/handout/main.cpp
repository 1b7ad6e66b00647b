// Curling 2.0: this reads the boards, and prints -1 for each.
#include <iostream>
#include <vector>

// Returns the fewest throws that win, or -1.
// board[row][column] is 0 for ice, 1 for a block, 2 for the start and 3 for the goal.
int solve(std::vector<std::vector<int>> &board) {
  return -1;
}

int main() {
  int width, height;
  while (std::cin >> width >> height && width > 0) {
    std::vector<std::vector<int>> board(height, std::vector<int>(width));
    for (auto &row : board) {
      for (int &cell : row) std::cin >> cell;
    }
    std::cout << solve(board) << '\n';
  }
}
