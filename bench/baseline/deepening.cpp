// The rival on tangled boards: iterative deepening with bit boards and a
// transposition table, as a good contestant would write it. It has no limit on
// throws, and prints ? for a board that takes more nodes than its argument allows.
// Build: g++ -O2 deepening.cpp
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <random>

using Bits = uint64_t;

const int never = 1 << 14, tableBits = 20;
Bits rows[64], columns[64];  // the blocks and the goal
Bits gapKeys[64][64], stoneKeys[64][64];  // for Zobrist hashing
int goalX, goalY;
long nodesLeft;

// An entry has the hash of a position, with a lower bound on its throws in the low bits.
Bits table[1 << tableBits];
const Bits boundBits = 2 * never - 1;

void flip(int x, int y) {
  rows[y] ^= Bits(1) << x;
  columns[x] ^= Bits(1) << y;
}

// Returns the length of a route within the depth, or else a lower bound beyond it.
int search(int x, int y, Bits gaps, int depth) {
  int least = x == goalX || y == goalY ? 1 : 2;
  if (depth < least) return least;
  if (--nodesLeft < 0) return never;
  Bits hash = gaps ^ stoneKeys[y][x], &entry = table[hash >> (64 - tableBits)];
  bool worthKeeping = depth > 3;  // nearer the horizon, a search costs less than a cache miss
  if (worthKeeping && (entry ^ hash) <= boundBits && int(entry & boundBits) > depth) return entry & boundBits;

  int best = never;
  auto hit = [&](int atX, int atY, int stopX, int stopY) {
    if (atX == goalX && atY == goalY) best = 1;
    if (best <= depth || (stopX == x && stopY == y)) return;
    flip(atX, atY);
    best = std::min(best, 1 + search(stopX, stopY, gaps ^ gapKeys[atY][atX], depth - 1));
    flip(atX, atY);
  };
  if (Bits ahead = columns[x] >> y) { int at = y + __builtin_ctzll(ahead); hit(x, at, x, at - 1); }
  if (Bits ahead = rows[y] << (63 - x)) { int at = x - __builtin_clzll(ahead); hit(at, y, at + 1, y); }
  if (Bits ahead = rows[y] >> x) { int at = x + __builtin_ctzll(ahead); hit(at, y, at - 1, y); }
  if (Bits ahead = columns[x] << (63 - y)) { int at = y - __builtin_clzll(ahead); hit(x, at, x, at + 1); }
  if (worthKeeping) entry = (hash & ~boundBits) | best;
  return best;
}

int main(int argc, char **argv) {
  std::mt19937_64 random;
  for (auto &row : gapKeys) for (Bits &key : row) key = random();
  for (auto &row : stoneKeys) for (Bits &key : row) key = random();
  for (int width, height; scanf("%d %d", &width, &height) == 2 && width > 0;) {
    int startX = 0, startY = 0;
    std::fill(rows, rows + 64, 0);
    std::fill(columns, columns + 64, 0);
    for (int y = 0; y < height; y++) {
      for (int x = 0, cell; x < width && scanf("%d", &cell) == 1; x++) {
        if (cell == 1 || cell == 3) flip(x, y);
        if (cell == 2) startX = x, startY = y;
        if (cell == 3) goalX = x, goalY = y;
      }
    }
    nodesLeft = argc > 1 ? atol(argv[1]) : 1L << 62;
    Bits board = random();  // so that the table need not be cleared
    int depth = 0, bound = 1;
    while (bound > depth && bound < never) {
      depth = bound;
      bound = search(startX, startY, board, depth);
    }
    if (nodesLeft < 0) puts("?");
    else printf("%d\n", bound < never ? bound : -1);
  }
}
