// What the designer can do: painting, resizing, undo and redo.

import { cellAt, clamped, contains, directions, painted, resized, sizeOf } from "./board.js";
import * as library from "./library.js";
import { level, state, update } from "./state.js";
import * as storage from "./storage.js";

/** @typedef {import("./api.js").Point} Point */

// The history of one board is cut to this, oldest first: about 100 steps at 64×64.
const [mostSteps, mostCharacters] = [1000, 400_000];

/** @type {(id: string) => {undo: string[], redo: string[]}} */
export const historyOf = (id) => ({ undo: [], redo: [], ...storage.get(`history/${id}`) });

/**
 * Stores the board first: if there is no room for both, it is undo steps that go.
 * @type {(board: string, history: {undo: string[], redo: string[]}) => void}
 */
function store(board, history) {
  library.changeLevel(level(), { board });
  storage.put(`history/${level().id}`, { ...history, time: Date.now() });
}

/**
 * Makes a step of the history. A built-in level is copied first.
 * @param {string} board
 */
function commit(board) {
  const before = level();
  if (board === before.board) return;
  if (before.pack.builtIn) update({ id: library.addLevels(library.ownPack, [{ title: `Copy of ${library.nameOf(before)}`, board: before.board }]) });
  const undo = [...historyOf(level().id).undo, before.board].slice(-mostSteps);
  for (let size = undo.join("").length; size > mostCharacters; ) size -= undo.shift()?.length ?? size;
  store(board, { undo, redo: [] });
}

/** @param {(board: string) => string} change */
export function edit(change) {
  endStroke();
  commit(change(level().board));
}

/** @type {(from: "undo" | "redo", to: "undo" | "redo") => void} */
function travel(from, to) {
  endStroke();
  const history = historyOf(level().id);
  const board = history[from].at(-1);
  if (board) store(board, { ...history, [from]: history[from].slice(0, -1), [to]: [...history[to], level().board] });
}

export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");
export const clear = () => edit((board) => board.replaceAll("#", "."));

/**
 * Reports false if the size would leave no room for both the start and the goal.
 * @param {{width?: number, height?: number}} change
 */
export function resize(change) {
  const { width, height } = { ...sizeOf(level().board), ...change };
  if (width * height < 2) return false;
  edit((board) => resized(board, width, height));
  return true;
}

export const cursor = () => clamped(level().board, state.cursor);

/** @param {string} way */
export function moveCursor(way) {
  update({ cursor: clamped(level().board, { X: cursor().X + directions[way].X, Y: cursor().Y + directions[way].Y }) });
}

/**
 * Returns what the tool puts down when it starts on a cell.
 * @param {Point} p
 */
function paintFor(p) {
  const cell = cellAt(level().board, p);
  if ("SG".includes(cell)) return cell;
  return { start: "S", goal: "G", block: undefined, pan: undefined }[state.tool] ?? (cell === "#" ? "." : "#");
}

/** @param {string} [cell] the tool's, if not given */
export const paintAtCursor = (cell) => edit((board) => painted(board, cursor(), cell ?? paintFor(cursor())));

/** @type {{cell: string, last: Point | undefined}} of the drag, while state.stroke is set */
let brush = { cell: "", last: undefined };

/** @param {Point} p */
export function beginStroke(p) {
  endStroke();
  if (!contains(level().board, p)) return;
  brush = { cell: paintFor(p), last: undefined };
  update({ stroke: level().board });
  dragTo(p);
}

/** @param {Point | undefined} p is undefined while the pointer is where no cell can be seen */
export function dragTo(p) {
  const { cell, last = p } = brush;
  brush.last = p;
  if (!state.stroke || !p || !last) return;
  // A moved start or goal leaves the blocks that it passes; paint fills the cells that a quick drag skips.
  const moves = "SG".includes(cell);
  const steps = moves ? 1 : Math.max(Math.abs(p.X - last.X), Math.abs(p.Y - last.Y), 1);
  let stroke = moves ? level().board : state.stroke;
  for (let i = 1; i <= steps; i++) {
    /** @type {(from: number, to: number) => number} */
    const along = (from, to) => Math.round(from + ((to - from) * i) / steps);
    stroke = painted(stroke, { X: along(last.X, p.X), Y: along(last.Y, p.Y) }, cell);
  }
  update({ stroke, cursor: p });
}

export function endStroke() {
  const { stroke } = state;
  cancelStroke();
  if (stroke) commit(stroke);
}

export const cancelStroke = () => update({ stroke: "" });
