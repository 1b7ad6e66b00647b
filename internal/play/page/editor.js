// What the designer can do: painting, resizing, undo and redo.

import { cellAt, clamped, contains, directions, painted, resized, sizeOf } from "./board.js";
import * as help from "./help.js";
import * as kept from "./kept.js";
import * as library from "./library.js";
import { progress } from "./progress.js";
import { changed, level, report, state, update } from "./state.js";
import { keepSteps, stepsOf } from "./steps.js";
import * as storage from "./storage.js";

/** @typedef {import("./api.js").Point} Point */

/** The level that edits go to. Those that wait in line follow it to its copy. */
let target = { id: "" };

/**
 * @param {(id: string) => string} action on the present level; it returns the id of the level that it changed
 * @param {() => void} [onDone]
 */
function actOnLevel(action, onDone) {
  if (target.id !== state.id) target = { id: state.id };
  const ours = target;
  const wasOpen = help.isOpen();
  return storage.act(() => {
    const before = library.existingLevel(ours.id);
    const staysOpen = wasOpen || progress(before).isRevealed;
    const id = action(ours.id);
    const after = library.existingLevel(id);
    if (staysOpen && after.board !== before.board) help.stayOpen(id);
    return { id, before, after };
  }, ({ id, before, after }) => {
    if (state.id === ours.id) kept.follow(before.board, after.board);
    if (id !== ours.id && state.id === ours.id) update({ id });
    ours.id = id;
    onDone?.();
  });
}

/**
 * Changes a board as one step, within an action. A built-in level is copied first, and the copy's id returned.
 * @type {(id: string, change: (board: string) => string) => string}
 */
export function changeBoard(id, change) {
  const shown = library.existingLevel(id);
  if (change(shown.board) === shown.board) return id;
  const before = library.editable(shown);
  library.changeLevel(before.id, { board: change(before.board) });
  keepSteps(before.id, { undo: [...stepsOf(before.id).undo, before.board], redo: [] });
  return before.id;
}

/**
 * @param {(board: string) => string} change
 * @param {() => void} [onDone]
 */
export function tryEdit(change, onDone) {
  endStroke();
  return actOnLevel((id) => changeBoard(id, change), onDone);
}

/** @param {(board: string) => string} change */
export const edit = (change) => void tryEdit(change).catch(report);

/** @type {(from: "undo" | "redo", to: "undo" | "redo") => void} */
function travel(from, to) {
  endStroke();
  actOnLevel((id) => {
    const now = library.existingLevel(id).board;
    const steps = stepsOf(id);
    const board = steps[from].at(-1);
    if (!board) return id;
    library.changeLevel(id, { board });
    keepSteps(id, { ...steps, [from]: steps[from].slice(0, -1), [to]: [...steps[to], now] });
    return id;
  }).catch(report);
}

export const undo = () => travel("undo", "redo");
export const redo = () => travel("redo", "undo");
export const clear = () => edit((board) => board.replaceAll("#", "."));

/** Asks for help with the level that is being edited, which may be on its way to become a copy. */
export function askToOpen() {
  if (help.isOpen()) return;
  actOnLevel((id) => {
    help.open(id);
    return id;
  }).catch(report);
}

let resizes = 0;
let resizedBoard = "";

/** Whether a new size is on its way to be saved. */
export const isResizing = () => resizes > 0;

/**
 * Reports false if the size would leave no room for both the start and the goal.
 * @param {{width?: number, height?: number}} change
 */
export function resize(change) {
  const { width, height } = { ...sizeOf(level().board), ...change };
  if (width * height < 2) return false;
  resizes++;
  resizedBoard = resized(level().board, width, height);
  tryEdit((board) => resized(board, change.width ?? sizeOf(board).width, change.height ?? sizeOf(board).height))
    .catch(report)
    .finally(() => {
      resizes--;
      changed();
    });
  return true;
}

export const cursor = () => clamped(level().board, state.cursor);

/** @param {string} way */
export function moveCursor(way) {
  const board = isResizing() ? resizedBoard : level().board;
  const { X, Y } = clamped(board, state.cursor);
  update({ cursor: clamped(board, { X: X + directions[way].X, Y: Y + directions[way].Y }) });
}

/**
 * Returns what a tool puts down when it starts on a cell.
 * @type {(tool: typeof state.tool, cell: string) => string}
 */
function paintFor(tool, cell) {
  if ("SG".includes(cell)) return cell;
  if (tool === "start") return "S";
  if (tool === "goal") return "G";
  return cell === "#" ? "." : "#";
}

/** @param {string} [cell] the tool's, if not given */
export function paintAtCursor(cell) {
  const { tool, cursor } = state;
  if (tool === "keep" && !cell) {
    const p = clamped(level().board, cursor);
    kept.mark([p], !kept.has(p));
    return;
  }
  edit((board) => {
    const p = clamped(board, cursor);
    return painted(board, p, cell ?? paintFor(tool, cellAt(board, p)));
  });
}

/**
 * What a drag puts down, and where. One that marks cells to keep puts down no cell.
 * @typedef {{cell: string, points: Point[], last?: Point, keeping?: {isKept: boolean, before: Point[]}}} Stroke
 */

/** @type {Stroke | undefined} */
let stroke;
/** @type {Stroke[]} those that have ended, and are on their way to be saved */
let unsaved = [];

/** @type {(board: string, stroke: Stroke) => string} */
function withStroke(board, { cell, points, keeping }) {
  if (keeping) return board;
  return points.filter((p) => contains(board, p)).reduce((next, p) => painted(next, p, cell), board);
}

/** Returns the present board with the strokes that are not saved yet. */
const preview = () => [...unsaved, ...(stroke ? [stroke] : [])].reduce(withStroke, level().board);

const showStrokes = () => update({ stroke: stroke || unsaved.length > 0 ? preview() : "" });

/** @param {Point} p */
export function beginStroke(p) {
  endStroke();
  // A cell beyond the board is one of a new size that is on its way.
  stroke = { cell: paintFor(state.tool, contains(preview(), p) ? cellAt(preview(), p) : "."), points: [] };
  if (state.tool === "keep") stroke.keeping = { isKept: !kept.has(p), before: state.kept };
  showStrokes();
  dragTo(p);
}

/** @param {Point | undefined} p is undefined while the pointer is where no cell can be seen */
export function dragTo(p) {
  if (!stroke || !state.stroke) return; // another level was opened meanwhile
  const { last = p } = stroke;
  stroke.last = p;
  if (!p || !last) return;
  // A moved start or goal leaves the blocks that it passes; paint fills the cells that a quick drag skips.
  const moves = "SG".includes(stroke.cell) && !stroke.keeping;
  const steps = moves ? 1 : Math.max(Math.abs(p.X - last.X), Math.abs(p.Y - last.Y), 1);
  if (moves) stroke.points = [];
  for (let i = 1; i <= steps; i++) {
    /** @type {(from: number, to: number) => number} */
    const along = (from, to) => Math.round(from + ((to - from) * i) / steps);
    const next = { X: along(last.X, p.X), Y: along(last.Y, p.Y) };
    if (!stroke.points.some(({ X, Y }) => X === next.X && Y === next.Y)) stroke.points.push(next);
  }
  if (stroke.keeping) kept.mark(stroke.points, stroke.keeping.isKept);
  update({ cursor: p });
  showStrokes();
}

export function endStroke() {
  const ended = stroke;
  stroke = undefined;
  if (!ended || !state.stroke) return;
  if (ended.keeping) {
    showStrokes();
    return;
  }
  unsaved.push(ended);
  const forget = () => {
    unsaved = unsaved.filter((other) => other !== ended);
    showStrokes();
  };
  tryEdit((board) => withStroke(board, ended), forget).catch((error) => {
    forget();
    report(error);
  });
}

export function cancelStroke() {
  if (stroke?.keeping && state.stroke) update({ kept: stroke.keeping.before });
  stroke = undefined;
  showStrokes();
}
