// The cells that the designer has marked to keep. Mend and What if leave them alone.
// The marks are not saved: they last while the level is open.

import { contains, flippedAcross, flippedDown, sizeOf, turned } from "./board.js";
import { board, state, update } from "./state.js";

/** @typedef {import("./api.js").Point} Point */

/** @param {Point} p */
const keyOf = ({ X, Y }) => `${X},${Y}`;

/** Those on the present board. A smaller size only hides the others, so that Undo brings them back. */
export const cells = () => state.kept.filter((p) => contains(board(), p));

/** @param {Point} p */
export const has = (p) => state.kept.some(({ X, Y }) => X === p.X && Y === p.Y);

/** @type {(points: Point[], isKept: boolean) => void} */
export function mark(points, isKept) {
  const keys = new Set(points.map(keyOf));
  const others = state.kept.filter((p) => !keys.has(keyOf(p)));
  update({ kept: isKept ? [...others, ...points] : others });
}

/**
 * Moves the marks with the board, if that was flipped or turned, or this was undone.
 * @type {(before: string, after: string) => void}
 */
export function follow(before, after) {
  if (before === after || state.kept.length === 0) return;
  const { width, height } = sizeOf(before);
  /** @type {[fits: boolean, move: (p: Point) => Point][]} */
  const moves = [
    [flippedAcross(before) === after, ({ X, Y }) => ({ X: width - 1 - X, Y })],
    [flippedDown(before) === after, ({ X, Y }) => ({ X, Y: height - 1 - Y })],
    [turned(before) === after, ({ X, Y }) => ({ X: height - 1 - Y, Y: X })],
    [turned(after) === before, ({ X, Y }) => ({ X: Y, Y: width - 1 - X })],
  ];
  const move = moves.find(([fits]) => fits)?.[1];
  if (move) update({ kept: state.kept.filter((p) => contains(before, p)).map(move) });
}
