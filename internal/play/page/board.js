// A board is its picture: rows of . # S G, each with a line end.

/** @typedef {import("./api.js").Point} Point */

/** @param {string} board */
export function sizeOf(board) {
  const width = board.indexOf("\n");
  return { width, height: board.length / (width + 1) };
}

/** @type {(value: unknown) => boolean} whether stored text is a whole board */
export function isBoard(value) {
  if (typeof value !== "string" || !/^([.#SG]{1,64}\n){1,64}$/.test(value)) return false;
  const rows = value.trimEnd().split("\n");
  const ends = value.replace(/[^SG]/g, "");
  return rows.every((row) => row.length === rows[0].length) && (ends === "SG" || ends === "GS");
}

/** @type {(board: string, p: Point) => boolean} */
export const contains = (board, p) => p.X >= 0 && p.Y >= 0 && p.X < sizeOf(board).width && p.Y < sizeOf(board).height;

/**
 * Returns an SVG path with a square for each block, which leaves a margin in its cell.
 * @type {(board: string, margin: number) => string}
 */
export function blockPath(board, margin) {
  const [stride, side] = [sizeOf(board).width + 1, 1 - 2 * margin];
  return [...board.matchAll(/#/g)].map(({ index }) => `M${(index % stride) + margin} ${Math.floor(index / stride) + margin}h${side}v${side}h-${side}z`).join("");
}

/** @type {(board: string, p: Point) => number} */
const indexOf = (board, p) => p.Y * (sizeOf(board).width + 1) + p.X;

/** @type {(board: string, p: Point) => string} */
export const cellAt = (board, p) => board[indexOf(board, p)];

/** @type {(board: string, mark: string) => Point} */
export function placeOf(board, mark) {
  const at = board.indexOf(mark);
  const stride = sizeOf(board).width + 1;
  return { X: at % stride, Y: Math.floor(at / stride) };
}

/** @type {(board: string, p: Point) => Point} */
export function clamped(board, p) {
  const { width, height } = sizeOf(board);
  return { X: Math.max(0, Math.min(p.X, width - 1)), Y: Math.max(0, Math.min(p.Y, height - 1)) };
}

/**
 * Sets a cell. The start and the goal move, and are never painted over.
 * @type {(board: string, p: Point, cell: string) => string}
 */
export function painted(board, p, cell) {
  if ("SG".includes(cellAt(board, p))) return board;
  const rest = "SG".includes(cell) ? board.replace(cell, ".") : board;
  const at = indexOf(board, p);
  return rest.slice(0, at) + cell + rest.slice(at + 1);
}

/**
 * Crops or pads a board to a size of at least two cells. A start or goal that is cut
 * off moves to the nearest ice, and takes a block's place only if there is none.
 * @type {(board: string, width: number, height: number) => string}
 */
export function resized(board, width, height) {
  const rows = board.split("\n");
  let next = Array.from({ length: height }, (_, y) => `${(rows[y] ?? "").padEnd(width, ".").slice(0, width)}\n`).join("");
  for (const mark of "SG") {
    if (next.includes(mark)) continue;
    const was = placeOf(board, mark);
    const cells = [...next.matchAll(next.includes(".") ? /\./g : /#/g)].map(({ index }) => ({ X: index % (width + 1), Y: Math.floor(index / (width + 1)) }));
    /** @param {Point} p */
    const distance = (p) => Math.hypot(p.X - was.X, p.Y - was.Y);
    next = painted(next, cells.reduce((a, b) => (distance(b) < distance(a) ? b : a)), mark);
  }
  return next;
}

/** @type {(rows: string[][]) => string} */
const boardOf = (rows) => rows.map((row) => `${row.join("")}\n`).join("");

/** @param {string} board */
const rowsOf = (board) => board.trimEnd().split("\n").map((row) => [...row]);

/** @param {string} board */
export const flippedAcross = (board) => boardOf(rowsOf(board).map((row) => row.reverse()));

/** @param {string} board */
export const flippedDown = (board) => boardOf(rowsOf(board).reverse());

/** @param {string} board is turned clockwise by a quarter */
export function turned(board) {
  const bottomFirst = rowsOf(board).reverse();
  return boardOf(bottomFirst[0].map((_, x) => bottomFirst.map((row) => row[x])));
}

/** @type {Record<string, Point & {name: string}>} */
export const directions = {
  D: { X: 0, Y: 1, name: "down" },
  L: { X: -1, Y: 0, name: "left" },
  R: { X: 1, Y: 0, name: "right" },
  U: { X: 0, Y: -1, name: "up" },
};

/** @type {Record<string, string | undefined>} */
export const arrowKeys = { arrowdown: "D", arrowleft: "L", arrowright: "R", arrowup: "U" };

/** @param {Point} p */
export const placeText = (p) => `row ${p.Y + 1}, column ${p.X + 1}`;

/**
 * Returns a checksum: FNV-1a from each end, in base 36. Stored ids depend on it.
 * @param {string} text
 */
export function hash(text) {
  let [low, high] = [0x811c9dc5, 0x050c5d1f];
  for (let i = 0; i < text.length; i++) {
    low = Math.imul(low ^ text.charCodeAt(i), 0x01000193);
    high = Math.imul(high ^ text.charCodeAt(text.length - 1 - i), 0x01000193);
  }
  return `${(high >>> 0).toString(36)}-${(low >>> 0).toString(36)}`;
}
