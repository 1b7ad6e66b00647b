// The game in words, for a screen reader.

import { cellAt, contains, directions, placeOf, placeText, sizeOf } from "./board.js";
import { count, find, keptInStep, say } from "./dom.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {import("./api.js").Played} Played */

/** @type {(board: string, played: Played) => string} the board without the blocks that were broken */
export function afterThrows(board, { throws }) {
  const [cells, stride] = [[...board], sizeOf(board).width + 1];
  for (const { gap } of throws) if (gap) cells[gap.Y * stride + gap.X] = ".";
  return cells.join("");
}

/** @type {(board: string, stone: Point) => string} what lies in each direction */
export function surroundings(board, stone) {
  return Object.values(directions).map(({ X, Y, name }) => {
    const way = name[0].toUpperCase() + name.slice(1);
    for (let steps = 1; ; steps++) {
      const p = { X: stone.X + steps * X, Y: stone.Y + steps * Y };
      if (!contains(board, p)) return `${way}: the edge.`;
      const thing = { "#": "a block", G: "the goal" }[cellAt(board, p)];
      if (thing) return `${way}: ${thing}, ${steps === 1 ? "touching" : `${steps} cells away`}.`;
    }
  }).join(" ");
}

/** @param {Played} played whose route is not empty */
export function lastThrow({ route, throws, state }) {
  const gap = throws.at(-1)?.gap;
  let outcome = gap ? `broke the block at ${placeText(gap)}` : "entered the goal";
  if (state === "lost") outcome = "left the board";
  return `The last throw went ${directions[route.slice(-1)].name}, and ${outcome}. ${count(route.length, "throw")} made.`;
}

/** @type {(board: string) => string} */
export const sizeText = (board) => `${count(sizeOf(board).height, "row")} by ${count(sizeOf(board).width, "column")}`;

/** @type {string[]} */
let rows = [];
let rowRead = -1;

/** @type {(rows: string[]) => void} */
const listRows = keptInStep(find("rows", HTMLElement), (/** @type {string} */ row) => row, (row) => {
  return { element: Object.assign(document.createElement("li"), { textContent: row }), refresh() {} };
});

/** @type {(board: string, stone: Point) => void} */
export function showRows(board, stone) {
  const goal = placeOf(board, "G");
  const next = board.trimEnd().split("\n").map((row, y) => {
    const blocks = [...row.matchAll(/#/g)].map(({ index }) => index + 1);
    const things = [
      stone.Y === y && `the stone in column ${stone.X + 1}`,
      goal.Y === y && `the goal in column ${goal.X + 1}`,
      blocks.length > 0 && `${blocks.length === 1 ? "a block in column" : "blocks in columns"} ${blocks.join(", ")}`,
    ];
    return `Row ${y + 1}: ${things.filter(Boolean).join("; ") || "ice"}.`;
  });
  if (String(next) === String(rows)) return;
  [rows, rowRead] = [next, -1];
  say("row", "");
  listRows(rows);
}

/** @param {1 | -1} by reads out the next row, or the one before */
export function readRow(by) {
  rowRead = (Math.max(rowRead + by, -1) + rows.length) % rows.length;
  say("row", rows[rowRead] ?? "");
}
