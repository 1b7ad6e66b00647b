// The page's one state. With the library's records it is all there is to know: the
// screen, the address and the requests for answers follow from it, through watch.

import * as library from "./library.js";
import * as storage from "./storage.js";

/** @typedef {import("./api.js").Point} Point */
/** @typedef {"" | "good" | "bad" | "busy"} Tone */
/**
 * @typedef {object} State
 * @property {string} id of the level
 * @property {string} anchor the level that ‹ and › count from: for a fresh copy, its original
 * @property {"play" | "edit"} mode
 * @property {boolean} hint is wanted for the position that is shown
 * @property {{made: number, running: boolean} | null} playback of the solution, in place of the game
 * @property {string} remark on a throw that could not be made
 * @property {string} problem stays until it is dismissed, or the level changes
 * @property {"block" | "start" | "goal" | "pan"} tool
 * @property {Point} cursor
 * @property {string} stroke the board while a drag is painting it, and otherwise ""
 */

/** What belongs to one position, and is dropped when another is shown. */
export const passing = { hint: false, playback: null, remark: "", stroke: "" };

const lastKey = `last/${library.gameId}`;
const last = storage.get(lastKey);

/** @type {Readonly<State>} */
export let state = {
  ...passing, problem: "", tool: "block", cursor: { X: 0, Y: 0 },
  id: String(last?.id), anchor: String(last?.anchor), mode: last?.mode === "edit" ? "edit" : "play",
};

/** The present level. One that was deleted gives way to the first. */
export const level = () => library.level(state.id) ?? library.levels()[0];

/** The board to draw. */
export const board = () => state.stroke || level().board;

/** @type {(() => void)[]} */
const watchers = [];
let due = false;

/** @param {() => void} watcher is called after any change, once that is whole */
export const watch = (watcher) => watchers.push(watcher);

export function changed() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    for (const watcher of watchers) watcher();
  });
}

/** @param {Partial<State>} change */
export function update(change) {
  state = { ...state, ...change };
  if ("id" in change || "mode" in change) storage.put(lastKey, { id: state.id, anchor: state.anchor, mode: state.mode });
  changed();
}

storage.watch(changed);

/** @type {(id: string, mode?: State["mode"]) => void} */
export const show = (id, mode = state.mode) => update({ ...passing, id, anchor: id, mode, problem: "" });

/**
 * Returns the level before or after the present one, if there is one.
 * @param {1 | -1} by
 */
export function neighbour(by) {
  const all = library.levels();
  return all[all.indexOf(library.level(state.anchor) ?? level()) + by];
}
