// A correct breadth-first solution, which keeps each position's gaps.
const numbers = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
const ways = [[0, 1], [0, -1], [1, 0], [-1, 0]];

function solve(w, h, cells) {
  const start = cells.indexOf(2);
  let level = [{ x: start % w, y: Math.floor(start / w), gaps: [] }];
  for (let made = 1; made <= 10; made++) {
    const next = [];
    for (const { x, y, gaps } of level) {
      for (const [dx, dy] of ways) {
        for (let n = 1; ; n++) {
          const nx = x + n * dx, ny = y + n * dy;
          if (nx < 0 || ny < 0 || nx >= w || ny >= h) break;
          const at = ny * w + nx;
          if (cells[at] == 3) return made;
          if (cells[at] != 1 || gaps.includes(at)) continue;
          if (n > 1) next.push({ x: nx - dx, y: ny - dy, gaps: [...gaps, at] });
          break;
        }
      }
    }
    level = next;
  }
  return -1;
}

for (let i = 0; numbers[i] > 0; i += 2 + numbers[i] * numbers[i + 1]) {
  console.log(solve(numbers[i], numbers[i + 1], numbers.slice(i + 2, i + 2 + numbers[i] * numbers[i + 1])));
}
